import {
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import { compareForecasts, type Comparison } from '@hm/stats';
import { nameKey } from '@hm/table/internal';
import type { Sensor } from '../forecast/sensor.js';
import { hasResult } from '../history/events.js';
import type { Sources } from '../history/sources.js';
import { measureDuration } from '../link/clock.js';
import { horizonOf } from '../plan/plan.js';
import { partCheck } from '../plan/saved.js';
import { Replay } from './replay.js';

export interface CompareSensorsOptions extends Pick<ProgressOptions, 'signal'> {
  /** The same data for the candidate, if it reads it in another way or by other names. */
  candidateSources?: Sources;
}

/** `mae` is the candidate's error and `baselineMae` the current sensor's, so `better` favours the candidate. */
export interface SensorComparison extends Comparison {
  /** The times of the first and the last event that was compared. */
  from: number;
  to: number;
}

/** Whether two sensors forecast one target at one horizon, however those are written. */
export function isSameTask(...sensors: [Sensor, Sensor]): boolean {
  const [a, b] = sensors.map(({ state }) => state.plan);
  return (
    nameKey(a.target.column) === nameKey(b.target.column) &&
    a.clock === b.clock &&
    horizonOf(a) === horizonOf(b)
  );
}

function requireSameTask(...sensors: [Sensor, Sensor]): void {
  if (isSameTask(...sensors)) return;
  const tasks = sensors.map(
    ({ target: { column, horizon, clock } }) =>
      `${describeValue(column)} at a horizon of ${horizon}${clock === 'row' ? ' rows' : ''}`,
  );
  throw new HmError(
    'invalid-option',
    `One model forecasts ${tasks[0]}, and the other ${tasks[1]}. Compare models of one target and horizon.`,
  );
}

/** The model that takes results to come sooner would win by seeing more. */
function requireSameDelay(...sensors: [Sensor, Sensor]): void {
  const { clock } = sensors[0].target;
  const [a, b] = sensors.map(({ state }) => state.plan.target.delay ?? 0);
  if (measureDuration(a, clock) === measureDuration(b, clock)) return;
  throw new HmError(
    'invalid-option',
    `One model takes results to come after a delay of ${a}, and the other after ${b}, so they would not know the same. Train both with the plant's delay.`,
  );
}

/**
 * The forecasts of the results that a sensor has not learned from. Two sensors may read their events
 * from different rows and by different keys, so each goes by its time and its result.
 */
async function unseenBy(sensor: Sensor, sources: Sources, signal: AbortSignal | undefined) {
  const { history, forecaster } = await Replay.open(sensor, sources, { signal });
  const { issuedUntil } = forecaster.start;
  const events = history.log.rows.filter((event) => hasResult(event) && event.time > issuedUntil);
  const forecasts = forecaster.forecast(events);
  const seen = new Map<string, number>();
  return new Map(
    events.map(({ time, result }, i) => {
      const name = `${time} ${result}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [`${name} ${seen.get(name)}`, { ...forecasts[i], result }];
    }),
  );
}

/**
 * Whether a new sensor is better than the one in use: a paired test on the events that neither learned from.
 *
 * @example
 * const { verdict, sentence } = await compareSensors(current, candidate, { casts, historian });
 */
export async function compareSensors(
  current: Sensor,
  candidate: Sensor,
  sources: Sources,
  options: CompareSensorsOptions = {},
): Promise<SensorComparison> {
  const { signal, candidateSources = sources } = readOptions('compareSensors', options, {
    signal: progressChecks().signal,
    candidateSources: (value, path) => partCheck(value, path) as Sources,
  });
  requireSameTask(current, candidate);
  requireSameDelay(current, candidate);
  const old = await unseenBy(current, sources, signal);
  const pairs = [...(await unseenBy(candidate, candidateSources, signal))].flatMap(
    ([name, own]) => {
      const other = old.get(name);
      return other ? { ...own, other: other.value } : [];
    },
  );
  if (pairs.length === 0) {
    throw new HmError(
      'invalid-shape',
      `No result of ${describeValue(current.target.column)} is later than all that the two models learned from. Give newer data.`,
    );
  }
  const comparison = compareForecasts(
    pairs.map(({ result }) => result),
    pairs.map(({ value }) => value),
    pairs.map(({ other }) => other),
    { name: 'the current one' },
  );
  const sentence = comparison.sentence.replace(/\b(the) model/i, '$1 new model');
  return { ...comparison, sentence, from: pairs[0].time, to: pairs[pairs.length - 1].time };
}
