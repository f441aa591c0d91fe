import { dot, median, pick } from '@hm/core';
import { meanOf } from '@hm/stats/internal';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { valuesOf } from '../history/timeline.js';
import { DAY } from '../link/clock.js';
import { sideOf } from '../plan/outliers.js';
import { isMean, type Readings } from './plan.js';
import { runsOf } from './slots.js';
import type { Layout } from './state.js';

/** The plant's past in one layout: the slots of each unbroken run. */
export interface Arrangement {
  readonly layout: Layout;
  readonly runs: readonly (readonly Event[])[];
}

/** An arrangement's numbers, a slot each. */
export interface PlantRecord {
  readonly layout: Layout;
  readonly results: Float64Array;
  /** The controls and the other numeric columns by their signals' names, and whatever else the operator could go by. */
  readonly columns: Record<string, Float64Array>;
  /** By control that moves once a step, at a fixed point in it: the share of the step that has the new setting. */
  readonly phases: ReadonlyMap<string, number | undefined>;
  /** The slots that begin a run. */
  readonly breaks: readonly number[];
  /** How many slots late a result is usually known. */
  readonly delay: number;
}

/** The response is fitted on this many of the latest events, which bounds the time that it takes. */
const MAX_EVENTS = 8000;

/** Counting by time is tried if it adds this share of slots. */
const MIN_FILLED = 0.01;

/** A control that is blank in more than this share of the slots was left as it stood there. */
const MAX_BLANK = 0.4;

/** A control moves at a fixed point of a step if the point varies by less than this share of a step. At random it would be 0.29. */
const OFF_PHASE = 0.2;

/** A column of text gives a column of ones and zeros for each of its first levels. */
const MAX_LEVELS = 12;

/** The ways in which the steps of a response might be counted. Which of them holds is for the data to say. */
export function arrangementsOf({ log, plan, events: all }: History): Arrangement[] {
  const events = all.slice(-MAX_EVENTS);
  const arranged = (by: Layout['by'], spacing = plan.step, series = [events]): Arrangement => {
    const layout = { by, spacing, sparse: plan.sparse };
    return { layout, runs: series.flatMap((each) => runsOf(log, plan, each, layout)) };
  };
  const byTime = arranged('time');
  const hasGaps = byTime.runs.flat().length > (1 + MIN_FILLED) * events.length;
  const arrangements = [
    ...(plan.sparse ? [] : [arranged('event')]),
    ...(plan.sparse || hasGaps ? [byTime] : []),
  ];
  if (!plan.keysRepeat) return arrangements;
  const keys = new Map(events.map(({ key }) => [key, [] as Event[]]));
  for (const event of events) keys.get(event.key)?.push(event);
  const series = [...keys.values()];
  const spacing = median(
    series.flatMap((own) => own.slice(1).map(({ time }, i) => time - own[i].time)),
  );
  return spacing > 0 ? [...arrangements, arranged('key', spacing, series)] : arrangements;
}

/** A control's setting in each slot. */
function settingsOf([own, latest]: Float64Array[]): Float64Array {
  const isSparse = meanOf(own.map((value) => Number(Number.isNaN(value)))) > MAX_BLANK;
  if (!isSparse || (latest as Float64Array | undefined) === undefined) return own;
  return own.map((value, i) => (Number.isNaN(value) ? latest[i] : value));
}

/**
 * Where a control moves once a step, at a fixed point, its mean is a fixed mix of two latest samples.
 * Gives the later one's share. The means would then blur two moves, which the samples keep apart.
 */
function phaseOf([means, latest]: Float64Array[]): number | undefined {
  const slots = Int32Array.from(means.keys()).filter(
    (i) => i > 0 && !Number.isNaN(means[i] + latest[i] + latest[i - 1]),
  );
  const [toMean, toLatest] = [means, latest].map((values) =>
    Float64Array.from(slots, (i) => values[i] - latest[i - 1]),
  );
  const size = dot(toLatest, toLatest);
  const phase = dot(toMean, toLatest) / size;
  return dot(toMean, toMean) / size - phase ** 2 < OFF_PHASE ** 2 ? phase : undefined;
}

/** @param history - Of the fitting plan, with the signals of these slots worked out. */
export function recordOf(
  history: History,
  { layout, runs }: Arrangement,
  { controls, others }: Readings,
): PlantRecord {
  const { plan, log } = history;
  const all = runs.flat();
  const timeline = history.timeline(all, { events: 0 });
  const places = Int32Array.from(all.keys()).filter((place) => !timeline.stopped[place]);
  const slots = Array.from(places, (place) => all[place]);
  const firsts = new Set(runs.map(([first]) => first));
  const read = (name: string): Float64Array => pick(valuesOf(timeline, name), places);

  const columns: PlantRecord['columns'] = {};
  const phases = new Map<string, number | undefined>();
  for (const { tag, signals } of controls) {
    const values = signals.map(({ name }) => read(name));
    const phase = isMean(signals[0]) ? phaseOf(values) : undefined;
    phases.set(tag.name, phase);
    columns[tag.name] = phase === undefined ? settingsOf(values) : values[1];
  }
  for (const { tag } of others) {
    const values = read(tag.name);
    if (!tag.isText) columns[tag.name] = values;
    timeline.signals
      .get(tag.name)
      ?.levels?.slice(0, MAX_LEVELS)
      .forEach((_, level) => {
        columns[`${tag.name} ${level}`] = values.map((value) => Number(value === level));
      });
  }
  if (plan.clock === 'time' && layout.spacing < DAY / 2) {
    for (const wave of [Math.sin, Math.cos]) {
      columns[`the time of day\n${wave.name}`] = Float64Array.from(slots, ({ time }) =>
        wave((2 * Math.PI * time) / DAY),
      );
    }
  }
  return {
    layout,
    columns,
    phases,
    results: Float64Array.from(slots, ({ result }) =>
      sideOf(result, plan.target) === 0 ? result : NaN,
    ),
    breaks: slots.flatMap((slot, i) =>
      firsts.has(slot) || places[i] !== places[i - 1] + 1 ? i : [],
    ),
    delay: median(log.results.map((event) => log.arrivalOf(event) - event.time)) / layout.spacing,
  };
}
