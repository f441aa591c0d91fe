import { describeValue, HmError, readOptions } from '@hm/core';
import { measureLength } from './clock.js';
import { Events } from './events.js';
import { Linker, type Linked } from './linker.js';
import { isNamedWindow, linkChecks, type LinkOptions } from './options.js';
import { headerOf } from './plan.js';
import { fitsGrid, isReduced, type Reduced } from './stream/reduced.js';
import { toTable, type TableLike } from './tables.js';

export function requireEvents(events: Events): void {
  if (events instanceof Events) return;
  throw new HmError('invalid-shape', 'The events to link must come from defineEvents.');
}

function linkReduced(events: Events, reduced: Reduced, options: LinkOptions): Linked {
  const { time, tags, grid } = reduced;
  const header = headerOf([time, ...tags]);
  const linker = new Linker(events, header, { time: time.name, ...options });
  const unfit = linker.plans.find((plan) => !fitsGrid(plan, header, time.name, events, options));
  if (unfit || options.filter) {
    throw new HmError(
      'unsupported',
      'A reduced source has one time column, no keys and no available-at times, and its filters have run. Use linkSource.',
    );
  }
  for (const { window = 'all' } of options.aggregates ?? []) {
    if (!('every' in grid) || isNamedWindow(window)) continue;
    if (measureLength(window, events.history.clock, 'window') < grid.every) {
      throw new HmError(
        'invalid-option',
        `The window ${describeValue(window)} is shorter than the grid that the source was reduced to. Reduce it to a finer one.`,
      );
    }
  }
  linker.addReduced(reduced, linker.plans);
  return linker.finish();
}

/**
 * Makes one row an event from what a source held at each event's cut-off, and from nothing that
 * arrived later (the silicon paper's section 2.2.3). The source may be the events' own table, or a
 * reduced one, whose windows move back to the edges of its grid.
 *
 * The first event has no previous one, so its `sincePrevious` results are missing; within a key, it
 * looks back to the key's beginning. A source without times has the scope `latestKey`, or with a
 * window `anyKey`. Text and times have only `last`, `age` and `count`. A median, or a window of a
 * column with `availableAt`, takes time in proportion to its samples.
 *
 * @example
 * const inputs = link(events, historian, {
 *   time: 'Timestamp',
 *   aggregates: [{ statistics: ['mean', 'slope'], window: '2h' }],
 * });
 * inputs.column('Wind rate mean 2h');
 */
export function link(events: Events, data: TableLike | Reduced, options: LinkOptions = {}): Linked {
  requireEvents(events);
  return linkChecked(events, data, readOptions('link', options, linkChecks()), true);
}

/** {@link link} with checked options. It is quicker if nobody is to read its report. */
export function linkChecked(
  events: Events,
  data: TableLike | Reduced,
  given: LinkOptions,
  isReported: boolean,
): Linked {
  if (isReduced(data)) return linkReduced(events, data, given);
  const { history } = events;
  const table = data === history.data ? history.table : toTable(data, 'The source');
  const linker = new Linker(events, table, given, isReported);
  linker.addTable(table, linker.plans);
  return linker.finish();
}
