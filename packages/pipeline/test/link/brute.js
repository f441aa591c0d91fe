// The slow, obvious aggregates that the real ones are checked against.

const total = (list) => list.reduce((sum, value) => sum + value, 0);
const mean = (list) => total(list) / list.length;

/** Walks the window one unit at a time, so times must be whole numbers. */
function timeWeightedMean(known, from, to, maxHold = Infinity) {
  const held = [];
  for (let time = Math.max(from, known[0]?.time ?? to); time < to; time++) {
    const sample = known.findLast((candidate) => candidate.time <= time);
    if (sample.value !== null && time - sample.time < maxHold) held.push(sample.value);
  }
  return held.length > 0 ? mean(held) : (known.findLast(({ time }) => time > from)?.value ?? NaN);
}

/**
 * Every statistic of the window (from, to]. `samples` are those that may be used: `{ time, value }`,
 * with null for a status word.
 */
export function bruteStatistics(samples, { from, to, cutoff, maxHold, back = 0 }) {
  const known = samples.filter(({ time }) => time <= to).toSorted((a, b) => a.time - b.time);
  const inside = known.filter(({ time, value }) => time > from && value !== null);
  const values = inside.map(({ value }) => value);
  const sorted = values.toSorted((a, b) => a - b);
  const gaps = inside.map(({ time }) => time - mean(inside.map((sample) => sample.time)));
  const latest = known.at(-1 - back);
  const inForce =
    latest?.value != null && (maxHold ? to - latest.time <= maxHold : latest.time > from);
  return {
    count: values.length,
    sum: total(values),
    mean: mean(values),
    min: sorted[0] ?? NaN,
    max: sorted.at(-1) ?? NaN,
    median: (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2,
    sd: values.length
      ? Math.sqrt(total(values.map((v) => (v - mean(values)) ** 2)) / (values.length - 1))
      : NaN,
    slope: total(gaps.map((gap, i) => gap * values[i])) / total(gaps.map((gap) => gap * gap)),
    timeWeightedMean: timeWeightedMean(known, Math.min(from, to), to, maxHold),
    last: inForce ? latest.value : NaN,
    age: inForce ? cutoff - latest.time : NaN,
  };
}

export const ALL_STATISTICS = Object.keys(bruteStatistics([], { from: 0, to: 0 }));
