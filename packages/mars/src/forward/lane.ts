import type { Spans } from '../options.js';
import type { Lane, Side } from './sweep.js';
import type { Variable } from './variables.js';

/** A term of the forward pass, as something to multiply by a hinge. */
export interface Parent extends Spans {
  /** Its value in every row, times the root of the row's weight. */
  readonly column: Float64Array;
  /** In how many rows it is above 0. */
  readonly support: number;
}

/** Moves the pivot off the mean, where a knot of symmetric data would fall to either side by rounding. */
const PIVOT_NUDGE = 1 - Math.PI * 1e-7;

/** The most stops that a lane under this parent can have. */
export function mostStops({ support, minSpan, endSpan }: Parent): number {
  return Math.max(0, Math.ceil((support - 2 * endSpan) / minSpan)) + 2;
}

/** Copies the rows of `order` that have a 1 in `mask`, without a branch. `rows` has one spare place. */
export function selectRows(order: Int32Array, mask: Int32Array, rows: Int32Array): void {
  for (let i = 0, count = 0; i < order.length; i++) {
    const row = order[i];
    rows[count] = row;
    count += mask[row];
  }
}

/** Fills `sorted` with the input's values, and returns how far above the least one the pivot is. */
function gatherValues(
  rows: Int32Array,
  { column, support }: Parent,
  values: Float64Array,
  sorted: Float64Array,
): number {
  const least = values[rows[0]];
  let mass = 0;
  let moment = 0;
  for (let i = 0; i < support; i++) {
    const row = rows[i];
    const value = values[row];
    const weight = column[row] * column[row];
    sorted[i] = value;
    mass += weight;
    moment += weight * (value - least);
  }
  return (PIVOT_NUDGE * moment) / mass;
}

/** Fills `gaps`, and returns how many rows lie below the pivot. */
function fillGaps(
  gaps: Float64Array,
  sorted: Float64Array,
  count: number,
  pivot: number,
  scale: number,
): number {
  const least = sorted[0];
  let split = 0;
  for (; split < count - 1 && sorted[split] - least < pivot; split++) {
    gaps[split] = (sorted[split + 1] - sorted[split]) * scale;
  }
  if (split > 0) gaps[split - 1] = (pivot - (sorted[split - 1] - least)) * scale;
  gaps[split] = (sorted[split] - least - pivot) * scale;
  for (let i = split + 1; i < count; i++) gaps[i] = (sorted[i] - sorted[i - 1]) * scale;
  return split;
}

/**
 * Fills the gaps and stops of a lane whose rows are set, and returns its lower and upper side.
 *
 * Knots are the values at every `minSpan`-th rank that have `endSpan` rows strictly on each side,
 * so tied rows can come in any order. The pivot is the weighted mean. Each knot is represented by
 * the hinge that points away from it: the smaller of the two, which loses the least to cancellation.
 */
export function layOut(
  lane: Lane,
  parent: Parent,
  variable: Variable,
  sorted: Float64Array,
): [Side, Side] {
  const { support, minSpan } = parent;
  const endSpan = variable.isLinear ? support : parent.endSpan;
  const { stops } = lane;
  const pivot = gatherValues(lane.rows, parent, variable.values, sorted);
  const split = fillGaps(lane.gaps, sorted, support, pivot, variable.scale);

  const room = support - 2 * endSpan - 1;
  const margin = room < 0 ? support : endSpan + ((room % minSpan) >> 1);
  const top = room < 0 ? -1 : margin + room - (room % minSpan);
  const floor = sorted[Math.min(endSpan, support) - 1];
  const ceiling = sorted[Math.max(0, support - endSpan)];
  let count = 0;
  for (let at = margin, previous = floor; at < split && at <= top; at += minSpan) {
    const value = sorted[at];
    if (value > previous && value < ceiling) stops[count++] = at;
    previous = value;
  }
  const lower: Side = { first: 0, last: count, start: 0, step: 1 };
  stops[count++] = split;
  for (let at = top, previous = ceiling; at >= split && at >= margin; at -= minSpan) {
    const value = sorted[at];
    if (value < previous && value > floor) stops[count++] = at;
    previous = value;
  }
  stops[count] = split - 1;
  return [lower, { first: lower.last + 1, last: count, start: support - 1, step: -1 }];
}
