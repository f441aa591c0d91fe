import { columnsOver } from './column.js';
import { foursOver } from './fours.js';
import { layoutsOver, type Parent } from './lane.js';
import { sweepsOver, type Lane } from './sweep.js';

/** The workspace that all fits share has room for this many rows, in 52 MB that are touched only as needed. */
const SHARED_ROWS = 1 << 20;

function createWorkspace(capacity: number) {
  const input = new Float64Array(2 * capacity);
  const output = new Float64Array(2 * capacity + 4);
  const positions = new Int32Array(capacity);
  const lane: Lane = {
    rows: new Int32Array(capacity + 2),
    gaps: new Float64Array(capacity + 2),
    stops: new Int32Array(capacity + 2),
  };

  /** Copying a kept lane here costs a third of what its sweep then saves. */
  function loadLane(kept: Lane): void {
    if (kept === lane) return;
    lane.rows.set(kept.rows);
    lane.gaps.set(kept.gaps);
    lane.stops.set(kept.stops);
  }

  /** Loads the parent times a vector, on the parent's rows. */
  function loadOne({ rows, values }: Parent, vector: Float64Array): void {
    positions.set(rows);
    input.set(values);
    for (let k = 0, end = rows.length; k < end; k++) input[k] *= vector[positions[k]];
  }

  /** Loads the parent times each of two vectors, interleaved. */
  function loadTwo({ rows, values }: Parent, first: Float64Array, second: Float64Array): void {
    positions.set(rows);
    output.set(values);
    for (let k = 0, end = rows.length; k < end; k++) {
      const row = positions[k];
      const value = output[k];
      const a = value * first[row];
      const b = value * second[row];
      input[k << 1] = a;
      input[(k << 1) | 1] = b;
    }
  }

  return {
    input,
    output,
    lane,
    loadLane,
    loadOne,
    loadTwo,
    ...columnsOver(input, positions),
    ...foursOver(input, positions),
    ...sweepsOver(lane, input, output),
    ...layoutsOver(lane, input, output, positions),
  };
}

/**
 * The fit's scratch buffers, and its inner loops as closures over them. The engine compiles the
 * buffers of a closure that was made only once into its code, which makes the loops a third quicker.
 * Nothing in the buffers outlasts the update of one group or the adding of one term, so fits can
 * share them.
 */
export type Workspace = ReturnType<typeof createWorkspace>;

let shared: Workspace | undefined;

export function workspaceFor(rows: number): Workspace {
  return rows > SHARED_ROWS ? createWorkspace(rows) : (shared ??= createWorkspace(SHARED_ROWS));
}
