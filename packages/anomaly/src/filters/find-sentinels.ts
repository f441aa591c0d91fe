import { IndexSorter, median, presentValues, quantileSorted } from '@hm/core';
import { SLACK } from './watcher.js';

/** A value that occurs again and again. */
interface Heap {
  value: number;
  count: number;
}

const MIN_COUNT = 3;
/** With fewer other values than this, a tag is a switch or a set point, and has no distribution. */
const MIN_DISTINCT = 5;
const MAX_HEAPS = 8;

/** The most frequent values in the tails that do not just continue the sensor's own steps. */
function tailHeaps(sorted: Float64Array): Heap[] {
  const values = new Float64Array(sorted.length);
  const counts = new Int32Array(sorted.length);
  let distinct = 0;
  for (let i = 0; i < sorted.length; i++) {
    if (i === 0 || sorted[i] !== sorted[i - 1]) values[distinct++] = sorted[i];
    counts[distinct - 1]++;
  }
  if (distinct <= MIN_DISTINCT) return [];
  let step: number | undefined;
  const usualStep = (): number =>
    (step ??= median(values.subarray(1, distinct).map((value, i) => value - values[i])));
  const tail = Math.min(Math.max(3, distinct / 10), (distinct - 1) / 2);
  const heaps: Heap[] = [];
  const consider = (at: number, inner: number): void => {
    if (
      counts[at] >= MIN_COUNT &&
      Math.abs(values[at] - values[inner]) > 1.5 * SLACK * usualStep()
    ) {
      heaps.push({ value: values[at] + 0, count: counts[at] });
    }
  };
  for (let i = 0; i < tail; i++) {
    consider(i, i + 1);
    consider(distinct - 1 - i, distinct - 2 - i);
  }
  heaps.sort((a, b) => b.count - a.count);
  return heaps.slice(0, Math.min(MAX_HEAPS, distinct - MIN_DISTINCT));
}

/** Whether a value is a state of the plant, such as "off": the usual one, or common and lasting. */
function isState({ value, count }: Heap, series: Float64Array): boolean {
  let spells = 0;
  for (let i = 0; i < series.length; i++) {
    if (series[i] === value && (i === 0 || series[i - 1] !== value)) spells++;
  }
  const share = count / series.length;
  return share >= 0.5 || (share >= 0.1 && spells >= 3 && count >= 5 * spells);
}

/** Whether a heap stands clear of `body`, the sorted values that are in no heap. */
function isSentinel(heap: Heap, body: Float64Array, series: Float64Array): boolean {
  const { value, count } = heap;
  const [low, middle, high] = [0.01, 0.5, 0.99].map((q) => quantileSorted(body, q));
  const edge = value < middle ? low : high;
  const gap = value < middle ? low - value : value - high;
  if (gap <= 0.15 * Math.abs(middle - edge)) return false;

  // A real level is approached: a flow passes through small values on its way to zero.
  let approaching = 0;
  for (let i = 0; i < body.length; i++) if (Math.abs(body[i] - value) < gap / 2) approaching++;
  if (approaching > count / 10) return false;

  const wrongSign = (value < 0 && low >= 0) || (value > 0 && high <= 0);
  const outOfScale = Math.abs(value) > 5 * Math.max(-low, high);
  if (wrongSign || (outOfScale && count < 0.95 * series.length)) return true;
  return (value === 0 || gap > high - low) && !isState(heap, series);
}

/** The values of a series, such as 0, −200 or 9999, that pile up apart from its distribution. */
export function findSentinels(values: Float64Array): number[] {
  const series = presentValues(values);
  const order = new IndexSorter().argsort(series);
  const sorted = new Float64Array(series.length);
  for (let i = 0; i < sorted.length; i++) sorted[i] = series[order[i]];
  const heaps = tailHeaps(sorted);
  if (heaps.length === 0) return [];
  for (const { value, count } of heaps) {
    const start = sorted.indexOf(value);
    sorted.fill(NaN, start, start + count);
  }
  const body = presentValues(sorted);
  return heaps.filter((heap) => isSentinel(heap, body, series)).map(({ value }) => value);
}
