import { median, pick } from '@hm/core';
import { meanOf } from '@hm/stats/internal';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { valuesOf } from '../history/timeline.js';
import { DAY } from '../link/clock.js';
import { sideOf } from '../plan/outliers.js';
import type { Readings } from './plan.js';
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

/** A column of text gives a column of ones and zeros for each of its first levels. */
const MAX_LEVELS = 12;

/** The ways in which the steps of a response might be counted. Which of them holds is for the data to say. */
export function arrangementsOf({ log, plan, events: all }: History): Arrangement[] {
  const events = all.slice(-MAX_EVENTS);
  const arranged = (layout: Layout, series: readonly Event[][] = [events]): Arrangement => ({
    layout,
    runs: series.flatMap((each) => runsOf(log, plan, each, layout)),
  });
  const byTime = arranged({ by: 'time', spacing: plan.step });
  const hasGaps = byTime.runs.flat().length > (1 + MIN_FILLED) * events.length;
  const arrangements = [
    ...(plan.sparse ? [] : [arranged({ by: 'event', spacing: plan.step })]),
    ...(plan.sparse || hasGaps ? [byTime] : []),
  ];
  if (!plan.keysRepeat) return arrangements;
  const keys = new Map(events.map(({ key }) => [key, [] as Event[]]));
  for (const event of events) keys.get(event.key)?.push(event);
  const series = [...keys.values()];
  const spacing = median(
    series.flatMap((own) => own.slice(1).map(({ time }, i) => time - own[i].time)),
  );
  return spacing > 0 ? [...arrangements, arranged({ by: 'key', spacing }, series)] : arrangements;
}

/** A control's setting in each slot. */
function settingsOf([own, latest]: Float64Array[]): Float64Array {
  const isSparse = meanOf(own.map((value) => Number(Number.isNaN(value)))) > MAX_BLANK;
  if (!isSparse || (latest as Float64Array | undefined) === undefined) return own;
  return own.map((value, i) => (Number.isNaN(value) ? latest[i] : value));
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
  for (const { tag, signals } of controls)
    columns[tag.name] = settingsOf(signals.map(({ name }) => read(name)));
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
    results: Float64Array.from(slots, ({ result }) =>
      sideOf(result, plan.target) === 0 ? result : NaN,
    ),
    breaks: slots.flatMap((slot, i) =>
      firsts.has(slot) || places[i] !== places[i - 1] + 1 ? i : [],
    ),
    delay: median(log.results.map((event) => log.arrivalOf(event) - event.time)) / layout.spacing,
  };
}
