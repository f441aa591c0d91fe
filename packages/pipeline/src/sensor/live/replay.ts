import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import type { MonitorOptions, MonitorReport } from '@hm/stats';
import { readConfig } from '../config/read.js';
import type { ForecastRun } from '../evaluation.js';
import { Bands } from '../model/bands.js';
import type { Sensor } from '../sensor.js';
import { dataRows, type Sources } from '../signals/history.js';
import { measuredEvents } from '../signals/timeline.js';
import { watchedInputs } from '../train/assemble.js';
import { performanceOf } from '../train/performance.js';
import { timeCheck } from './options.js';
import { relink } from './relink.js';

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

export const replayChecks = ({ target }: Sensor) => ({
  signal: progressChecks().signal,
  from: timeCheck(target.clock),
});

async function replay(
  sensor: Sensor,
  sources: Sources,
  { from, signal }: { from?: number; signal?: AbortSignal },
) {
  const { plan, config, intervals } = sensor.state;
  const { timeline, history, rows, arrivals, isSeen } = await relink(sensor, sources, { signal });
  const events = measuredEvents(timeline).filter((event) =>
    from === undefined ? !isSeen(event) : timeline.times[event] >= from,
  );
  if (events.length === 0) {
    const advice =
      from === undefined
        ? 'after those that the sensor learned from. Give newer data, or set from'
        : 'from that time on';
    throw new HmError(
      'invalid-shape',
      `No event has a value of ${describeValue(plan.target.column)} ${advice}.`,
    );
  }
  const bands = new Bands(intervals);
  const { target, seed } = readConfig(config);
  const replayed = {
    ...sensor.outlook(timeline, events),
    arrivals,
    rows: dataRows(history, rows, events),
  };
  const backtest: Backtest = {
    ...performanceOf(replayed, bands, { tolerance: target.tolerance, seed }),
    seenInTraining: events.filter(isSeen).length,
    sensor: sensor.withBands(bands),
  };
  return { backtest, timeline, events };
}

/** Forecasts past events with a sensor as it is, with no refit: what `predict` would have given at each cut-off. */
export async function backtestSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions = {},
): Promise<Backtest> {
  const given = readOptions('backtestSensor', options, replayChecks(sensor));
  return (await replay(sensor, sources, given)).backtest;
}

/** Replays past events through the sensor's monitor, and says whether it is time to retrain. */
export async function monitorSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions & MonitorOptions = {},
): Promise<{ report: MonitorReport; backtest: Backtest }> {
  const { window, ...rest } = readOptions('monitorSensor', options, {
    ...replayChecks(sensor),
    window: check.integer(),
  });
  const monitor = sensor.monitor({ window });
  const { backtest, timeline, events } = await replay(sensor, sources, rest);
  const { actual, predicted, lower, upper, last } = backtest.predictions;
  monitor.observe(
    actual.map((value, i) => ({
      actual: value,
      predicted: predicted[i],
      baseline: last[i],
      lower: lower[i],
      upper: upper[i],
    })),
  );
  const { design } = sensor.state;
  const running = events.filter((event) => !timeline.stopped[event]);
  if (design.watched.length > 0) monitor.observeInputs(watchedInputs(design, timeline, running));
  return { report: monitor.report(), backtest };
}
