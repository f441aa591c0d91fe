import {
  check,
  createRandom,
  HmError,
  quantilesInPlace,
  readOptions,
  readVector,
  seedCheck,
  type Random,
  type Target,
} from '@hm/core';
import { autoregressiveTime, correlationTime } from '../numeric/autocorrelation.js';
import { meanOf } from '../numeric/moments.js';
import { percent, rounded } from './words.js';

export interface CompareOptions {
  /** The baseline's name in the sentence. Default: "the baseline". */
  name?: string;
  /** The interval's confidence. Default: 0.95. */
  level?: number;
  /** Default: 2000. */
  resamples?: number;
  /** The rows resampled together. Default: from how long the gains stay correlated. */
  blockLength?: number;
  /** Default: 0. */
  seed?: number;
}

export interface Comparison {
  /** The rows with an actual value and both forecasts. */
  count: number;
  mae: number;
  baselineMae: number;
  /** The baseline's MAE less the model's: above 0 where the model is better. */
  gain: number;
  /** The gain as a share of the baseline's MAE. `null` where that is 0. */
  relativeGain: number | null;
  /** The interval on `gain`, in the target's units. */
  lower: number;
  upper: number;
  level: number;
  blockLength: number;
  /** `unclear` where the interval holds 0, or the test is too short to tell. */
  verdict: 'better' | 'worse' | 'unclear';
  sentence: string;
}

const MIN_ROWS = 20;

/**
 * How many independent rows the test must be worth. Chosen on simulated errors with an
 * autocorrelation of 0.97, where it keeps false verdicts near 5% on 20 to 100 rows.
 */
const MIN_INDEPENDENT = 6;

/** Means of resamples made of blocks that start anywhere and wrap round (Politis and Romano, 1992). */
function resampledMeans(
  values: number[],
  blockLength: number,
  resamples: number,
  random: Random,
): Float64Array {
  const count = values.length;
  const sums = new Float64Array(2 * count + 1);
  for (let i = 0; i < 2 * count; i++) sums[i + 1] = sums[i] + values[i % count];
  return new Float64Array(resamples).map(() => {
    let sum = 0;
    for (let left = count; left > 0; left -= blockLength) {
      const start = random.below(count);
      sum += sums[start + Math.min(left, blockLength)] - sums[start];
    }
    return sum / count;
  });
}

/** Why a test of gains with this correlation time is too short for any verdict, if it is. */
function shortfallOf(count: number, time: number): string | undefined {
  if (count < MIN_ROWS) return `there are too few forecasts (${count})`;
  if (count / time >= MIN_INDEPENDENT) return undefined;
  return `the errors run in streaks so long that ${count} forecasts are worth fewer than ${MIN_INDEPENDENT} independent ones`;
}

function sentenceOf(
  result: Omit<Comparison, 'sentence'>,
  name: string,
  shortfall?: string,
): string {
  const { mae, baselineMae, gain, relativeGain, lower, upper, level, verdict } = result;
  const errors = `a mean error of ${rounded(mae)} against ${rounded(baselineMae)}`;
  if (shortfall) {
    return `The test cannot tell the model from ${name}, as ${shortfall}: it has ${errors}.`;
  }
  const change = relativeGain
    ? `, ${percent(Math.abs(relativeGain))} ${gain > 0 ? 'lower' : 'higher'}`
    : '';
  const figures = `${errors}${change} (${percent(level)} interval on the gain: ${rounded(lower)} to ${rounded(upper)})`;
  if (verdict === 'better') return `The model beats ${name}, with ${figures}.`;
  if (verdict === 'worse') return `The model is worse than ${name}, with ${figures}.`;
  return gain > 0
    ? `The model shows no clear gain over ${name}: it has ${figures}, which could be chance.`
    : `The model shows no gain over ${name}: it has ${figures}.`;
}

/**
 * The gain in mean absolute error over a baseline, with a block-bootstrap interval that allows
 * for errors that run in streaks. Rows are in time order.
 *
 * @example
 * compareForecasts(actual, predicted, last, { name: 'repeating the last value' }).sentence;
 */
export function compareForecasts(
  actual: Target,
  predicted: Target,
  baseline: Target,
  options: CompareOptions = {},
): Comparison {
  const given = readOptions<CompareOptions>('compareForecasts', options, {
    name: check.string,
    level: check.number({ above: 0, below: 1 }),
    resamples: check.integer({ min: 100, max: 1_000_000 }),
    blockLength: check.integer({ min: 1 }),
    seed: seedCheck,
  });
  const { name = 'the baseline', level = 0.95, resamples = 2000, seed = 0 } = given;
  const truth = readVector(actual, 'actual', { missing: true });
  const sizesOf = (forecasts: Target, label: string): Float64Array =>
    readVector(forecasts, label, { rows: truth.length, missing: true }).map((value, i) =>
      Math.abs(value - truth[i]),
    );
  const [ours, theirs] = [sizesOf(predicted, 'predicted'), sizesOf(baseline, 'baseline')];
  const rows = [...truth.keys()].filter((i) => !Number.isNaN(ours[i] + theirs[i]));
  const count = rows.length;
  if (count === 0) {
    throw new HmError('missing-value', 'No row has an actual value, a forecast and a baseline.');
  }
  const gains = rows.map((i) => theirs[i] - ours[i]);
  const gain = meanOf(gains);
  const time = Math.max(correlationTime(gains), autoregressiveTime(gains));
  const wanted = given.blockLength ?? Math.max(Math.cbrt(count), 4 * time);
  const blockLength = Math.ceil(Math.min(wanted, count / 4));
  const means = resampledMeans(gains, blockLength, resamples, createRandom(seed));
  // Few blocks understate the spread. This is about what Student's t and n − 1 would add.
  const widening = 1 + (2 * Math.ceil(wanted)) / count;
  const [lower, upper] = quantilesInPlace(means, [(1 - level) / 2, (1 + level) / 2]).map(
    (mean) => gain + widening * (mean - gain),
  );
  const [mae, baselineMae] = [ours, theirs].map((sizes) => meanOf(rows.map((i) => sizes[i])));
  const rounding = 1e-9 * baselineMae;
  const shortfall = shortfallOf(count, time);
  const isClear = !shortfall && (lower > rounding || upper < -rounding);
  const result: Omit<Comparison, 'sentence'> = {
    count,
    mae,
    baselineMae,
    gain,
    relativeGain: baselineMae > 0 ? gain / baselineMae : null,
    lower,
    upper,
    level,
    blockLength,
    verdict: !isClear ? 'unclear' : gain > 0 ? 'better' : 'worse',
  };
  return { ...result, sentence: sentenceOf(result, name, shortfall) };
}
