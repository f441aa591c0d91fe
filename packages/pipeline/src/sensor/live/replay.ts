import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import type { MonitorOptions, MonitorReport } from '../../monitor/monitor.js';
import { readConfig } from '../config/read.js';
import type { ForecastRun } from '../evaluation.js';
import { Bands } from '../model/bands.js';
import { judge } from '../model/status.js';
import { Sensor } from '../sensor.js';
import {
  allEvents,
  dataRows,
  eventRows,
  linkSignals,
  openHistory,
  withTimeline,
  type History,
  type Linked,
  type Sources,
} from '../signals/history.js';
import { arrivalsOf, measuredEvents, type Arrivals } from '../signals/timeline.js';
import { openingOf, watchedInputs } from '../train/assemble.js';
import { performanceOf } from '../train/performance.js';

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

/** Links whole sources by a sensor's own plan. */
export async function relink(
  { state: { plan } }: Sensor,
  sources: Sources,
  signal?: AbortSignal,
): Promise<Linked & { history: History; arrivals: Arrivals }> {
  const history = await openHistory(sources, plan.sources, plan.target.source);
  const all = allEvents(history, plan.target, plan.sources);
  const rows = eventRows(all, plan.sparse);
  const linked = withTimeline(
    plan,
    all,
    rows,
    await linkSignals(plan, history, all, rows, { signal }),
  );
  return { ...linked, history, arrivals: arrivalsOf(linked.events, rows) };
}

const replayChecks = () => ({
  signal: progressChecks().signal,
  from: (value: unknown, path: string) =>
    check.number()(value instanceof Date ? value.getTime() : value, path),
});

async function replay(
  sensor: Sensor,
  sources: Sources,
  { from, signal }: { from?: number; signal?: AbortSignal },
) {
  const { plan, design, trainedUntil, opening, config, intervals } = sensor.state;
  const { timeline: linked, history, rows, arrivals } = await relink(sensor, sources, signal);
  const { times } = linked;
  // Row numbers start anew in every file.
  const isNew = plan.clock === 'row' && openingOf(linked).some((value, i) => value !== opening[i]);
  const isSeen = (event: number): boolean => !isNew && times[event] <= trainedUntil;
  const events = measuredEvents(linked).filter((event) =>
    from === undefined ? !isSeen(event) : times[event] >= from,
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
  const { timeline, forecasts, last, fallbacks } = sensor.forecastEvents(linked, events);
  const statuses = Array.from(events, (event) => judge(plan, design, timeline, event).status);
  const bands = new Bands(intervals);
  const { target, seed } = readConfig(config);
  const replayed = {
    timeline,
    arrivals,
    events,
    rows: dataRows(history, rows, events),
    forecasts,
    last,
    statuses,
    fallbacks,
  };
  const backtest: Backtest = {
    ...performanceOf(replayed, bands, { tolerance: target.tolerance, seed }),
    seenInTraining: events.filter(isSeen).length,
    sensor: new Sensor({ ...sensor.state, intervals: bands.toJSON() }),
  };
  return { backtest, timeline: linked, events };
}

/** Forecasts past events with a sensor as it is, with no refit: what `predict` would have given at each cut-off. */
export async function backtestSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions = {},
): Promise<Backtest> {
  return (await replay(sensor, sources, readOptions('backtestSensor', options, replayChecks())))
    .backtest;
}

/** Replays past events through the sensor's monitor, and says whether it is time to retrain. */
export async function monitorSensor(
  sensor: Sensor,
  sources: Sources,
  options: ReplayOptions & MonitorOptions = {},
): Promise<{ report: MonitorReport; backtest: Backtest }> {
  const { window, ...rest } = readOptions('monitorSensor', options, {
    ...replayChecks(),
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
