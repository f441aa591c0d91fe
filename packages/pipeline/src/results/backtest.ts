import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import type { MonitorOptions, MonitorReport } from '@hm/stats';
import { readConfig, settingsOf } from '../config/read.js';
import { watchedInputs } from '../fit/data.js';
import type { Explanation } from '../forecast/explain.js';
import type { Forecast } from '../forecast/forecaster.js';
import type { Sensor } from '../forecast/sensor.js';
import { hasResult, type Event } from '../history/events.js';
import type { Sources } from '../history/sources.js';
import { firstEvents } from '../history/timeline.js';
import { timeCheck } from '../link/clock.js';
import type { ForecastRun } from './evaluation.js';
import { performanceOf } from './performance.js';
import { Replay } from './replay.js';

export interface ReplayOptions extends Pick<ProgressOptions, 'signal'> {
  /** The time of the first event to forecast. Default: after the last that the sensor learned from. */
  from?: Date | number;
}

export interface Backtest extends ForecastRun {
  /** How many of the events the sensor was trained on. Their errors flatter it. */
  seenInTraining: number;
  /** The sensor, with its intervals adapted to these results. */
  sensor: Sensor;
}

export interface PredictRowsOptions extends Pick<ProgressOptions, 'signal'> {
  /** Whether the rows that have a target are forecast too. Default: false. */
  all?: boolean;
  /** Whether each forecast comes with its explanation. Default: false. */
  explain?: boolean;
  /** The time of the first row to forecast. Default: that of the first row. */
  from?: Date | number;
}

export interface RowForecast extends Forecast {
  /** The data row of the target's source, from 1. */
  row: number;
  /** Whether the sensor learned from this row's target, which flatters the forecast. */
  seenInTraining: boolean;
  explanation?: Explanation;
}

export interface AdaptOptions extends Pick<ProgressOptions, 'signal'> {
  /** The cut-off: results that come in after it do not count. Default: as for `predict`. */
  at?: Date | number;
}

const replayChecks = ({ target }: Sensor) => ({
  signal: progressChecks().signal,
  from: timeCheck(target.clock),
});

function backtestOf(replay: Replay, from: number | undefined) {
  const { sensor, history, forecaster } = replay;
  const events = history.log.rows.filter(
    (event) =>
      hasResult(event) && (from === undefined ? !replay.isSeen(event) : event.time >= from),
  );
  if (events.length === 0) {
    const none = `No event has a value of ${describeValue(sensor.target.column)}`;
    if (from !== undefined) throw new HmError('invalid-shape', `${none} from that time on.`);
    throw new HmError(
      'invalid-shape',
      `${none} after those that the sensor learned from. Give newer data, or set from.`,
      { remedy: { option: 'from' } },
    );
  }
  const settings = settingsOf(readConfig(sensor.state.config));
  const forecasts = forecaster.forecast(events);
  const backtest: Backtest = {
    ...performanceOf(history, { events, forecasts }, settings, replay.strays),
    seenInTraining: events.filter((event) => replay.isSeen(event)).length,
    sensor: replay.adapted(),
  };
  return { backtest, events, forecasts };
}

/** Forecasts past events with a sensor as it is, with no refit: what `predict` would have given at each cut-off. */
export async function backtestSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions = {},
): Promise<Backtest> {
  const { from, signal } = readOptions('backtestSensor', options, replayChecks(sensor));
  return backtestOf(await Replay.open(sensor, sources, { signal }), from).backtest;
}

/** Replays past events through the sensor's monitor, and says whether it is time to retrain. */
export async function monitorSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions & MonitorOptions = {},
): Promise<{ report: MonitorReport; backtest: Backtest }> {
  const checks = { ...replayChecks(sensor), window: check.integer() };
  const { window, from, signal } = readOptions('monitorSensor', options, checks);
  const monitor = sensor.monitor({ window });
  const replay = await Replay.open(sensor, sources, { signal });
  const { backtest, events, forecasts } = backtestOf(replay, from);
  monitor.observe(forecasts.map((forecast, i) => ({ ...forecast, actual: events[i].result })));
  const timeline = replay.history.timeline(events, { events: 0 });
  const running = firstEvents(events.length).filter((event) => !timeline.stopped[event]);
  monitor.observeInputs(watchedInputs(sensor.state.guard, timeline, running));
  return { report: monitor.report(), backtest };
}

/**
 * Forecasts the rows of the target's source that have a time and no target, in order of time, each
 * as `predict` would from its own cut-off.
 *
 * @example
 * for (const { row, value } of await predictRows(sensor, { casts, historian })) console.log(row, value);
 */
export async function predictRows(
  sensor: Sensor,
  sources: Sources,
  options: PredictRowsOptions = {},
): Promise<RowForecast[]> {
  const checks = { ...replayChecks(sensor), all: check.boolean, explain: check.boolean };
  const {
    all = false,
    from = -Infinity,
    explain,
    signal,
  } = readOptions('predictRows', options, checks);
  const isWanted = (row: Event): boolean => row.time >= from && (all || !hasResult(row));
  const replay = await Replay.open(sensor, sources, { signal, isWanted, explains: explain });
  const { history, forecaster } = replay;
  const rows = history.log.rows.filter(isWanted);
  const forecasts = explain
    ? rows
        .map((row) => sensor.engine.explain(history, forecaster, row))
        .map((explanation) => ({ ...explanation.forecast, explanation }))
    : forecaster.forecast(rows);
  return forecasts.map((forecast, i) => ({
    ...forecast,
    row: rows[i].row + 1,
    seenInTraining: hasResult(rows[i]) && replay.isSeen(rows[i]),
  }));
}

/** The sensor with each result taken in that is known at a cut-off, so that later tables need not hold them. */
export async function adaptSensor(
  sensor: Sensor,
  sources: Sources,
  options: AdaptOptions = {},
): Promise<Sensor> {
  const { signal: signalCheck, from } = replayChecks(sensor);
  const { at, signal } = readOptions('adaptSensor', options, { signal: signalCheck, at: from });
  const replay = await Replay.open(sensor, sources, { signal });
  const { rows, horizon } = replay.history.log;
  return replay.adapted((at ?? rows.at(-1)?.time ?? 0) + horizon);
}
