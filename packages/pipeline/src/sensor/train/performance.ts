import { pick } from '@hm/core';
import { compareForecasts, scoreForecasts } from '@hm/stats';
import type { ForecastRun, Status } from '../evaluation.js';
import type { Bands } from '../model/bands.js';
import { issueAll, type Outlook } from '../model/issue.js';
import { MEMORY, type Arrivals } from '../signals/timeline.js';

/** The temperature paper's best moving average. */
const AVERAGE_OF = 5;

/** The outlook on some past events that have a target. */
interface Replayed extends Outlook {
  readonly arrivals: Arrivals;
  /** Each event's data row in the target's source, from 1. */
  readonly rows: number[];
}

function movingAverages({ timeline: { known, targets }, events, last }: Outlook): Float64Array {
  return last.map((fallback, i) => {
    const first = events[i] * MEMORY;
    let sum = 0;
    let count = 0;
    while (count < AVERAGE_OF && known[first + count] >= 0) sum += targets[known[first + count++]];
    return count > 0 ? sum / count : fallback;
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
  const issued = issueAll(replayed, replayed.arrivals, bands);
  const predicted = issued.map(({ forecast }) => forecast);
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
      predicted,
      lower: issued.map(({ lower }) => lower),
      upper: issued.map(({ upper }) => upper),
      last: [...last],
      status: statuses,
    },
  };
}
