import { progressChecks, readOptions, type ProgressOptions } from '@hm/core';
import { Bands } from '../model/bands.js';
import { issueAll } from '../model/issue.js';
import type { Sensor } from '../sensor.js';
import type { Sources } from '../signals/history.js';
import { knownAt, measuredEvents, type Moment } from '../signals/timeline.js';
import { timeCheck } from './options.js';
import { relink, type Relinked } from './relink.js';

export interface AdaptOptions extends Pick<ProgressOptions, 'signal'> {
  /** The cut-off: results that come in after it do not count. Default: as for `predict`. */
  at?: Date | number;
}

/** Intervals take in this many of the latest results, by when they have forgotten earlier ones. */
export const MOST_RESULTS = 2000;

/** A sensor whose intervals have taken in the results since its training (those known at a moment, if one is given). */
export function adapted(
  sensor: Sensor,
  { timeline, arrivals, isSeen }: Relinked,
  moment?: Moment,
): Sensor {
  const known = moment ? knownAt(arrivals, moment) : measuredEvents(timeline);
  const events = known.filter((event) => !isSeen(event)).subarray(-MOST_RESULTS);
  const bands = new Bands(sensor.state.intervals);
  issueAll(sensor.outlook(timeline, events), arrivals, bands);
  return sensor.withBands(bands);
}

/** The sensor as it would be had `observe` been given each result since its training that is known at a cut-off. */
export async function adaptSensor(
  sensor: Sensor,
  sources: Sources,
  options: AdaptOptions = {},
): Promise<Sensor> {
  const { at, signal } = readOptions('adaptSensor', options, {
    signal: progressChecks().signal,
    at: timeCheck(sensor.target.clock),
  });
  const linked = await relink(sensor, sources, { signal });
  const { times, horizon } = linked.events.history;
  const cutoff = at ?? times.at(-1) ?? 0;
  return adapted(sensor, linked, { time: cutoff + horizon, cutoff });
}
