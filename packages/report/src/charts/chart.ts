import { check, readOptions, type Check, type OptionShape } from '@hm/core';
import type { Clock } from '@hm/pipeline';
import { grid, nothing, toSvg, type Part } from '../svg/layout.js';
import { drawTimeline, type Timeline } from '../svg/timeline.js';
import { withUnit } from '../text/format.js';
import { zoneCheck } from '../text/zone.js';

/** What every chart takes. */
export interface ChartOptions {
  /** What is drawn or forecast, for the axes. @defaultValue 'Value' */
  name?: string;
  /** Its unit, such as `°C`. */
  unit?: string;
  /** What times are: epoch milliseconds, plain numbers, or row indices from 0. @defaultValue 'time' where times are given */
  clock?: Clock;
  /** The zone that times are shown in, such as `Europe/Berlin` or `UTC+2`. @defaultValue 'UTC' */
  timeZone?: string;
  /** In pixels, from 240 to 4,000. The chart shrinks to fit a narrower page. @defaultValue 720 */
  width?: number;
  /** The height of one panel in pixels, from 120 to 4,000. @defaultValue what suits the chart */
  height?: number;
  /** A CSS colour behind the chart. @defaultValue none */
  background?: string;
}

export interface Settings extends ChartOptions {
  name: string;
  clock: Clock;
  width: number;
  /** The name with its unit. */
  title: string;
}

export function settingsOf(options: ChartOptions): Settings {
  const { name = 'Value', clock = 'time', width = 720, unit } = options;
  return { ...options, name, clock, width, title: withUnit(name, unit) };
}

export const clockCheck: Check<Clock> = /* @__PURE__ */ check.oneOf('time', 'number', 'row');

const optionShape = (): OptionShape<ChartOptions> => ({
  name: check.string,
  unit: check.string,
  clock: clockCheck,
  timeZone: zoneCheck,
  width: check.number({ min: 240, max: 4000 }),
  height: check.number({ min: 120, max: 4000 }),
  background: check.matching(
    'a colour such as "white" or "#fff"',
    (value): value is string => typeof value === 'string' && /^#?\w+$/.test(value),
  ),
});

interface Recipe<T> {
  /** The function's name, for errors. */
  owner: string;
  /** What the chart shows, before the name of what it is about. */
  shows: string;
  check: Check<T>;
  /** `undefined` where there is nothing to draw. */
  draw: (data: T, settings: Settings) => Part | undefined;
}

/** Checks a chart's data and options, draws it, and gives the SVG. */
export function chart<T>(data: unknown, options: ChartOptions, recipe: Recipe<T>): string {
  const given = readOptions(recipe.owner, options, optionShape());
  const settings = settingsOf(given);
  const checked = check.validate('invalid-value', recipe.owner, () => recipe.check(data, 'data'));
  const part = recipe.draw(checked, settings) ?? nothing(settings.width);
  return toSvg(part, descriptionOf(recipe.shows, given), given.background);
}

export const descriptionOf = (shows: string, { name }: ChartOptions): string =>
  name === undefined ? shows : `${shows}: ${name}`;

/** A chart over time. A page takes its `timeline`, to let the reader zoom in. */
export interface TimeRecipe<T> extends Omit<Recipe<T>, 'draw'> {
  timeline: (data: T, settings: Settings) => Timeline | undefined;
}

export function timeChart<T>(data: unknown, options: ChartOptions, recipe: TimeRecipe<T>): string {
  return chart(data, options, {
    ...recipe,
    draw(checked, settings) {
      const timeline = recipe.timeline(checked, settings);
      return timeline && drawTimeline(timeline, settings.width);
    },
  });
}

/** A small panel for each of the first 24 items, as many abreast as fit. */
export function multiples<T>(
  items: readonly T[],
  width: number,
  draw: (item: T, width: number) => Part,
): Part | undefined {
  if (items.length === 0) return undefined;
  const columns = Math.max(1, Math.floor(width / 230));
  return grid(
    items.slice(0, 24).map((item) => draw(item, Math.floor(width / columns))),
    columns,
  );
}
