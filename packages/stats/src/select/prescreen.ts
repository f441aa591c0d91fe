import { pairFit } from '../numeric/pairs.js';

/** A long table is first judged on this many stretches of rows, spread evenly over it. */
const STRETCHES = 32;
const STRETCH = 64;

/** A sample rules a column out if it has this many moves, and shows less than this share of what is asked. */
const MIN_MOVES = 1000;
const SAMPLE_MARGIN = 0.6;

/** Whether `x` correlates with `y`, or their changes agree in sign. True if under `minMoves` changes show. */
function isAssociated(x: Float64Array, y: Float64Array, share: number, minMoves: number): boolean {
  let agreeing = 0;
  let moves = 0;
  let lastX = NaN;
  let lastY = NaN;
  for (let i = 0; i < y.length; i++) {
    if (Number.isNaN(x[i] + y[i])) continue;
    const product = (x[i] - lastX) * (y[i] - lastY);
    agreeing += Number(product > 0) - Number(product < 0);
    moves += Number(Math.abs(product) > 0);
    lastX = x[i];
    lastY = y[i];
  }
  if (moves < minMoves || Math.abs(agreeing) > (share / 3) * moves) return true;
  return Math.abs(pairFit(x, y).correlation) > share;
}

function sampleOf(values: Float64Array, sample: Float64Array): Float64Array {
  for (let k = 0; k < STRETCHES; k++) {
    const from = Math.floor((k * values.length) / STRETCHES);
    sample.set(values.subarray(from, from + STRETCH), k * STRETCH);
  }
  return sample;
}

/** A quick test that rules out most columns: could one explain the share `share` of `y`? */
export function prescreen(y: Float64Array, share: number): (x: Float64Array) => boolean {
  const size = STRETCHES * STRETCH;
  if (y.length < 2 * size) return (x) => isAssociated(x, y, share, 0);
  const [sampleY, room] = [sampleOf(y, new Float64Array(size)), new Float64Array(size)];
  return (x) =>
    isAssociated(sampleOf(x, room), sampleY, SAMPLE_MARGIN * share, MIN_MOVES) &&
    isAssociated(x, y, share, 0);
}
