import type { Spans } from '../options.js';
import type { Lane, Side } from './sweep.js';
import type { Variable } from './variables.js';

/** A term of the forward pass, as something to multiply by a hinge. */
export interface Parent extends Spans {
  /** Its value in every row, times the root of the row's weight. */
  readonly column: Float64Array;
  /** The rows where it is above 0, rising, and how many they are. */
  readonly rows: Int32Array;
  readonly support: number;
  /** Its value in those rows. */
  readonly values: Float64Array;
}

/** Moves the pivot off the mean, where a knot of symmetric data would fall to either side by rounding. */
const PIVOT_NUDGE = 1 - Math.PI * 1e-7;

/** The most stops that a lane under this parent can have. */
export function mostStops({ support, minSpan, endSpan }: Parent): number {
  return Math.max(0, Math.ceil((support - 2 * endSpan) / minSpan)) + 2;
}

/**
 * Lays out the given lane. `input` must hold the parent's b² at its even places; `values` and
 * `positions` are scratch.
 */
export function layoutsOver(
  { rows, gaps, stops }: Lane,
  input: Float64Array,
  values: Float64Array,
  positions: Int32Array,
) {
  /** Notes each row's position under the parent, or −1, for {@link selectRows}. */
  function markRows({ rows: marked, column }: Parent): void {
    positions.fill(-1, 0, column.length);
    for (let k = 0; k < marked.length; k++) positions[marked[k]] = k;
  }

  /** Sets the lane's rows to the marked rows' positions in this order, as `findSupport` does. */
  // prettier-ignore
  function selectRows(order: Int32Array): void {
    let count = 0;
    let i = 0;
    for (; i + 3 < order.length; i += 4) {
      const a = positions[order[i]], b = positions[order[i + 1]];
      const c = positions[order[i + 2]], d = positions[order[i + 3]];
      rows[count] = a; count = (count + 1 + (a >> 31)) | 0;
      rows[count] = b; count = (count + 1 + (b >> 31)) | 0;
      rows[count] = c; count = (count + 1 + (c >> 31)) | 0;
      rows[count] = d; count = (count + 1 + (d >> 31)) | 0;
    }
    for (; i < order.length; i++) if (positions[order[i]] >= 0) rows[count++] = positions[order[i]];
  }

  /** Fills `values` with the input on the parent's rows, and returns how far above `least` the pivot is. */
  function gatherValues(taken: Int32Array, all: Float64Array, least: number): number {
    const count = taken.length;
    if (count === all.length) values.set(all);
    else for (let k = 0; k < count; k++) values[k] = all[taken[k]];
    let mass = 0;
    let moment = 0;
    for (let k = 0; k < count; k++) {
      const weight = input[k << 1];
      mass += weight;
      moment += weight * (values[k] - least);
    }
    return (PIVOT_NUDGE * moment) / mass;
  }

  /** Fills `gaps`, and returns how many rows lie below the pivot. */
  function fillGaps(count: number, pivot: number, scale: number): number {
    const least = values[rows[0]];
    let split = 0;
    let value = least;
    for (; split < count - 1 && value - least < pivot; split++) {
      const next = values[rows[split + 1]];
      gaps[split] = (next - value) * scale;
      value = next;
    }
    if (split > 0) gaps[split - 1] = (pivot - (values[rows[split - 1]] - least)) * scale;
    gaps[split] = (value - least - pivot) * scale;
    for (let i = split + 1; i < count; i++) {
      const next = values[rows[i]];
      gaps[i] = (next - value) * scale;
      value = next;
    }
    return split;
  }

  /**
   * Fills the gaps and stops once the rows are set, and returns the lower and upper side.
   *
   * Knots are the values at every `minSpan`-th rank that have `endSpan` rows strictly on each side,
   * so tied rows can come in any order. The pivot is the weighted mean. Each knot is represented by
   * the hinge that points away from it: the smaller of the two, which loses the least to cancellation.
   */
  function layOut(parent: Parent, variable: Variable): [Side, Side] {
    const { support, minSpan } = parent;
    const endSpan = variable.isLinear ? support : parent.endSpan;
    const pivot = gatherValues(parent.rows, variable.values, variable.values[parent.rows[rows[0]]]);
    const split = fillGaps(support, pivot, variable.scale);

    const room = support - 2 * endSpan - 1;
    const margin = room < 0 ? support : endSpan + ((room % minSpan) >> 1);
    const top = room < 0 ? -1 : margin + room - (room % minSpan);
    const floor = values[rows[Math.min(endSpan, support) - 1]];
    const ceiling = values[rows[Math.max(0, support - endSpan)]];
    let count = 0;
    for (let at = margin, previous = floor; at < split && at <= top; at += minSpan) {
      const value = values[rows[at]];
      if (value > previous && value < ceiling) stops[count++] = at;
      previous = value;
    }
    const lower: Side = { first: 0, last: count, start: 0, step: 1 };
    stops[count++] = split;
    for (let at = top, previous = ceiling; at >= split && at >= margin; at -= minSpan) {
      const value = values[rows[at]];
      if (value < previous && value > floor) stops[count++] = at;
      previous = value;
    }
    stops[count] = split - 1;
    return [lower, { first: lower.last + 1, last: count, start: support - 1, step: -1 }];
  }

  return { markRows, selectRows, layOut };
}
