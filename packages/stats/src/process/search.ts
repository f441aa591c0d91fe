import { median, pick, quantiles } from '@hm/core';
import type { ProcessData } from './data.js';
import type { ProcessSettings } from './kernel.js';
import { likelihoodOf, roomFor } from './likelihood.js';
import { toPoints } from './scaling.js';

/** A run's cost grows with the cube of its rows. Longer runs and more steps did no better on the benchmark's tasks. */
const RUN_ROWS = 112;
const STEPS = 12;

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

/** All rows if they are few; else the latest, which show the drifts, and short stretches from all over, which show the inputs. */
function runsOf(count: number): Int32Array[] {
  if (count <= 1.6 * RUN_ROWS) return [new Int32Array(count).map((_, i) => i)];
  const earlier = count - RUN_ROWS;
  const length = Math.min(earlier, RUN_ROWS);
  const stretch = 4;
  const spread = (i: number): number =>
    Math.floor(((i - (i % stretch)) * earlier) / length) + (i % stretch);
  return [
    new Int32Array(RUN_ROWS).map((_, i) => earlier + i),
    new Int32Array(length).map((_, i) => spread(i)),
  ];
}

/**
 * The settings of highest marginal likelihood under a weak log-normal prior, by resilient
 * backpropagation (Igel and Hüsken 2000), which needs only the gradient's signs and no line search.
 */
export function searchSettings(data: ProcessData, period: number | undefined): ProcessSettings {
  const start = startOf(data, period);
  // A few wild targets would otherwise be put down to noise in all rows.
  const [low, high] = quantiles(data.target, [0.01, 0.99]);
  const runs = runsOf(data.target.length).map((rows) => ({
    columns: data.columns.map((column) => pick(column, rows)),
    target: pick(data.target, rows).map((value) => Math.min(high, Math.max(low, value))),
    times: data.times && pick(data.times, rows),
    room: roomFor(rows.length),
  }));
  const centre = flatten(start).map(Math.log);
  const logs = [...centre];
  const strides = logs.map(() => 0.3);
  const signs = logs.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const settings = unflatten(logs.map(Math.exp), start);
    const gradients = runs.map(({ columns, room, ...run }) => {
      const points = toPoints(columns, run.target.length, data.scaling, settings.relevance);
      return flatten(likelihoodOf({ ...run, points }, settings, room).gradient);
    });
    logs.forEach((log, j) => {
      const pull = (centre[j] - log) / PRIOR_SPREAD ** 2;
      const sign = Math.sign(gradients.reduce((sum, gradient) => sum + gradient[j], pull));
      const hasTurned = sign * signs[j] < 0;
      strides[j] = hasTurned ? strides[j] / 2 : Math.min(0.7, strides[j] * (signs[j] ? 1.2 : 1));
      signs[j] = hasTurned ? 0 : sign;
      // Within e⁶ of the prior's centre, a target without noise still leaves a matrix that can be factored.
      logs[j] = Math.min(centre[j] + 6, Math.max(centre[j] - 6, log + signs[j] * strides[j]));
    });
  }
  return unflatten(logs.map(Math.exp), start);
}
