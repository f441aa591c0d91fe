import { compareForecasts } from '../../evaluate/compare.js';
import { scoreForecasts } from '../../evaluate/score.js';
import { isKnown } from '../../link/cutoff.js';
import { pick } from '../../link/order.js';
import type { ForecastRun, Status } from '../evaluation.js';
import { groupOf, type Band, type Bands } from '../model/bands.js';
import { withFallback, type Fallback } from '../model/fallback.js';
import { MEMORY, momentOf, type Arrivals, type Timeline } from '../signals/timeline.js';

/** The temperature paper's best moving average. */
const AVERAGE_OF = 5;

/** Forecasts of some past events that have a target, before abstentions. */
export interface Replayed {
  readonly timeline: Timeline;
  readonly arrivals: Arrivals;
  readonly events: Int32Array;
  /** Each event's data row in the target's source, from 1. */
  readonly rows: number[];
  readonly forecasts: Float64Array;
  readonly last: Float64Array;
  readonly statuses: Status[];
  readonly fallbacks: (Fallback | undefined)[];
}

/** Each forecast's interval, from the results known at its cut-off. In the end `bands` has learned from all. */
function bandsAlong(
  { timeline, arrivals, events, statuses, fallbacks }: Replayed,
  predicted: Float64Array,
  bands: Bands,
): Band[] {
  const { times, rule } = arrivals;
  const issued: Band[] = [];
  let waiting: number[] = [];
  const learn = (i: number): void => {
    bands.learn(timeline.targets[events[i]], issued[i]);
  };
  events.forEach((event, i) => {
    const now = momentOf(arrivals, event);
    waiting = waiting.filter((earlier) => {
      const result = {
        stamp: times[events[earlier]],
        availableAt: arrivals.availableAt?.[events[earlier]],
      };
      if (!isKnown(rule, result, now)) return true;
      learn(earlier);
      return false;
    });
    issued.push(bands.around(predicted[i], groupOf(timeline, event), fallbacks[i]));
    if (statuses[i] !== 'abstained') waiting.push(i);
  });
  waiting.forEach(learn);
  return issued;
}

function movingAverages({ timeline: { known, targets }, events, last }: Replayed): Float64Array {
  return last.map((fallback, i) => {
    const earlier = known
      .subarray(events[i] * MEMORY, events[i] * MEMORY + AVERAGE_OF)
      .filter((event) => event >= 0);
    return earlier.length > 0
      ? pick(targets, earlier).reduce((a, b) => a + b) / earlier.length
      : fallback;
  });
}

/** Scores a run of forecasts as production would have issued them. */
export function performanceOf(
  replayed: Replayed,
  bands: Bands,
  { tolerance, seed }: { tolerance?: number; seed?: number },
): ForecastRun {
  const { timeline, events, rows, last, statuses } = replayed;
  const actual = pick(timeline.targets, events);
  const predicted = replayed.forecasts.map((value, i) =>
    statuses[i] === 'abstained' ? last[i] : withFallback(value, replayed.fallbacks[i]),
  );
  const issued = bandsAlong(replayed, predicted, bands);
  const baselines = {
    'the last value': last,
    [`the mean of the last ${AVERAGE_OF}`]: movingAverages(replayed),
  };
  const count = (status: Status): number => statuses.filter((each) => each === status).length;
  return {
    score: scoreForecasts(actual, predicted, { band: tolerance, last }),
    baselines: Object.entries(baselines).map(([name, baseline]) => ({
      name,
      ...compareForecasts(actual, predicted, baseline, { name, seed }),
    })),
    level: bands.level,
    coverage:
      issued.filter(({ lower, upper }, i) => lower <= actual[i] && actual[i] <= upper).length /
      events.length,
    meanWidth: issued.reduce((sum, { lower, upper }) => sum + upper - lower, 0) / events.length,
    degraded: count('degraded'),
    abstained: count('abstained'),
    predictions: {
      row: rows,
      time: [...pick(timeline.times, events)],
      actual: [...actual],
      predicted: [...predicted],
      lower: issued.map(({ lower }) => lower),
      upper: issued.map(({ upper }) => upper),
      last: [...last],
      status: statuses,
    },
  };
}
