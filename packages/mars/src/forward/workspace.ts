import { layoutsOver, type Parent } from './lane.js';
import { sweepsOver } from './sweep.js';

/** The workspace that all fits share has room for this many rows, in 9 MB that are touched only as needed. */
const SHARED_ROWS = 1 << 18;

function createWorkspace(capacity: number) {
  const input = new Float64Array(2 * capacity);
  const output = new Float64Array(2 * capacity + 4);

  /** Loads the parent times a vector, on the parent's rows. */
  function loadOne({ rows, column }: Parent, vector: Float64Array): void {
    for (let k = 0; k < rows.length; k++) {
      const row = rows[k];
      input[k] = column[row] * vector[row];
    }
  }

  /** Loads the parent times each of two vectors, interleaved. */
  function loadTwo({ rows, column }: Parent, first: Float64Array, second: Float64Array): void {
    for (let k = 0; k < rows.length; k++) {
      const row = rows[k];
      const value = column[row];
      input[k << 1] = value * first[row];
      input[(k << 1) | 1] = value * second[row];
    }
  }

  return {
    input,
    output,
    loadOne,
    loadTwo,
    ...sweepsOver(input, output),
    ...layoutsOver(input, output, new Int32Array(capacity)),
  };
}

/**
 * The search's scratch buffers, and its inner loops as closures over them. The engine compiles the
 * buffers of a closure that was made only once into its code, which makes the loops a third quicker.
 * Nothing in the buffers outlasts the update of one group, so fits can share them.
 */
export type Workspace = ReturnType<typeof createWorkspace>;

let shared: Workspace | undefined;

export function workspaceFor(rows: number): Workspace {
  return rows > SHARED_ROWS ? createWorkspace(rows) : (shared ??= createWorkspace(SHARED_ROWS));
}
