import { median, pick, quantiles } from '@hm/core';
import type { ProcessData } from './data.js';
import type { ProcessSettings } from './kernel.js';
import { likelihoodOf, roomFor } from './likelihood.js';
import { toPoints } from './scaling.js';

/** These were chosen on the benchmark's tasks. A run's cost grows with the cube of its rows. */
const RUN_ROWS = 112;
const STRETCH = 4;
const STEPS = 12;

/** The strides fall from this, so no setting moves so far that a target without noise cannot be factored. */
const FIRST_STRIDE = 0.6;

/** Against the prior, a step's rows stand for all rows, up to this many times their number. */
const MOST_SEEN = 4;

/** The prior's standard deviation, for the logarithm of each setting. */
const PRIOR_SPREAD = 1;

/** The settings that are searched, as one list. */
const flatten = ({
  relevance,
  linear,
  smooth,
  noise,
  drifts,
  cycle,
}: ProcessSettings): number[] => [
  linear,
  smooth,
  noise,
  cycle?.size ?? 1,
  ...drifts.flatMap(({ size, time }) => [size, time]),
  ...relevance,
];

function unflatten(
  [linear, smooth, noise, size, ...rest]: number[],
  like: ProcessSettings,
): ProcessSettings {
  return {
    relevance: rest.slice(2 * like.drifts.length),
    linear,
    smooth,
    noise,
    drifts: like.drifts.map((_, d) => ({ size: rest[2 * d], time: rest[2 * d + 1] })),
    cycle: like.cycle && { size, period: like.cycle.period },
  };
}

/** The prior's centre: the inputs share one length scale, and the drifts last for 3 and for 50 rows. */
function startOf({ columns, times }: ProcessData, period: number | undefined): ProcessSettings {
  const gaps = times?.subarray(1).map((time, i) => Math.abs(time - times[i]) || NaN);
  const step = (gaps && median(gaps)) || 1;
  return {
    relevance: columns.map(() => 0.7 / Math.sqrt(columns.length)),
    linear: 0.5,
    smooth: 0.5,
    noise: 0.3,
    drifts: times ? [3, 50].map((rows) => ({ size: 0.25, time: rows * step })) : [],
    cycle: times && period !== undefined ? { size: 0.1, period } : undefined,
  };
}

/**
 * The rows of one step: all if they are few; else an unbroken run, which shows the drifts, and short
 * stretches from all over, which show the inputs. Each step has others, and the last has the latest.
 */
function runsOf(count: number, step: number): Int32Array[] {
  if (count <= 1.6 * RUN_ROWS) return [new Int32Array(count).map((_, i) => i)];
  // 5 and the number of steps have no common factor, so each share comes once, far from the one before.
  const share = 1 - ((5 * (STEPS - 1 - step)) % STEPS) / STEPS;
  const first = Math.floor(share * (count - RUN_ROWS));
  const gap = (count - STRETCH) / (RUN_ROWS / STRETCH);
  return [
    new Int32Array(RUN_ROWS).map((_, i) => first + i),
    new Int32Array(RUN_ROWS).map(
      (_, i) => Math.floor((Math.floor(i / STRETCH) + share) * gap) + (i % STRETCH),
    ),
  ];
}

/**
 * The settings of highest marginal likelihood under a weak log-normal prior, by Adam (Kingma and Ba 2015)
 * on a few rows at a time (Chen, Zheng, Al Kontar and Raskutti 2020).
 */
export function searchSettings(data: ProcessData, period: number | undefined): ProcessSettings {
  const start = startOf(data, period);
  // A few wild targets would otherwise be put down to noise in all rows.
  const [low, high] = quantiles(data.target, [0.01, 0.99]);
  const target = data.target.map((value) => Math.min(high, Math.max(low, value)));
  const room = roomFor(runsOf(target.length, 0)[0].length);
  const gradientOn = (rows: Int32Array, settings: ProcessSettings): number[] => {
    const columns = data.columns.map((column) => pick(column, rows));
    const points = toPoints(columns, rows.length, data.scaling, settings.relevance);
    const run = { points, target: pick(target, rows), times: data.times && pick(data.times, rows) };
    return flatten(likelihoodOf(run, settings, room).gradient);
  };
  const seen = Math.min(MOST_SEEN, Math.max(1, target.length / (2 * RUN_ROWS)));
  const centre = flatten(start).map(Math.log);
  const logs = [...centre];
  const [means, squares] = [logs.map(() => 0), logs.map(() => 0)];
  for (let step = 0; step < STEPS; step++) {
    const settings = unflatten(logs.map(Math.exp), start);
    const gradients = runsOf(target.length, step).map((rows) => gradientOn(rows, settings));
    const stride = FIRST_STRIDE * (1 - step / (STEPS + 1));
    logs.forEach((log, j) => {
      const pull = (centre[j] - log) / PRIOR_SPREAD ** 2 / seen;
      const slope = gradients.reduce((sum, gradient) => sum + gradient[j], pull);
      means[j] += (slope - means[j]) / Math.min(step + 1, 2);
      squares[j] += (slope ** 2 - squares[j]) / Math.min(step + 1, 4);
      logs[j] = log + ((stride * means[j]) / Math.sqrt(squares[j]) || 0);
    });
  }
  return unflatten(logs.map(Math.exp), start);
}
