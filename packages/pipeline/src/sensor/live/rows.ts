import { check, readOptions, type ProgressOptions } from '@hm/core';
import { Bands } from '../model/bands.js';
import { issueAll } from '../model/issue.js';
import { forecastAt, type Forecast, type Sensor } from '../sensor.js';
import { dataRows, type Sources } from '../signals/history.js';
import { indicesWhere } from '../signals/indices.js';
import { MOST_RESULTS } from './adapt.js';
import { relink } from './relink.js';
import { replayChecks } from './replay.js';

export interface PredictRowsOptions extends Pick<ProgressOptions, 'signal'> {
  /** Whether the rows that have a target are forecast too. Default: false. */
  all?: boolean;
  /** The time of the first row to forecast. Default: that of the first row. */
  from?: Date | number;
}

export interface RowForecast extends Forecast {
  /** The data row of the target's source, from 1. */
  row: number;
  /** Whether the sensor learned from this row's target, which flatters the forecast. */
  seenInTraining: boolean;
}

/**
 * Forecasts the rows of the target's source that have a time and no target, in order of time, each
 * from its own cut-off. The values are those of `predict`, but the sources are linked only once.
 * Each interval has taken in the results since training that were known at its cut-off.
 *
 * @example
 * for (const { row, value } of await predictRows(sensor, { casts, historian })) console.log(row, value);
 */
export async function predictRows(
  sensor: Sensor,
  sources: Sources,
  options: PredictRowsOptions = {},
): Promise<RowForecast[]> {
  const given = readOptions('predictRows', options, {
    ...replayChecks(sensor),
    all: check.boolean,
  });
  const { all = false, from = -Infinity, signal } = given;
  const linked = await relink(sensor, sources, { signal, everyRow: true });
  const { timeline, history, arrivals, isSeen } = linked;
  const { times, targets } = timeline;
  const hasResult = (event: number): boolean => !Number.isNaN(targets[event]);
  const isWanted = (event: number): boolean => times[event] >= from && (all || !hasResult(event));
  const wanted = indicesWhere(times.length, isWanted);
  if (wanted.length === 0) return [];
  const isNewResult = (event: number): boolean => hasResult(event) && !isSeen(event);
  const start = indicesWhere(wanted[0], isNewResult).at(-MOST_RESULTS) ?? 0;
  const events = indicesWhere(
    wanted[wanted.length - 1] + 1,
    (event) => isWanted(event) || (event >= start && isNewResult(event)),
  );
  const outlook = sensor.outlook(timeline, events);
  const issued = issueAll(outlook, arrivals, new Bands(sensor.state.intervals), isSeen);
  const rows = dataRows(history, linked.rows, events);
  const forecasts: RowForecast[] = [];
  events.forEach((event, i) => {
    if (!isWanted(event)) return;
    const seenInTraining = hasResult(event) && isSeen(event);
    forecasts.push(
      Object.assign(forecastAt(outlook, i, issued[i]), { row: rows[i], seenInTraining }),
    );
  });
  return forecasts;
}
