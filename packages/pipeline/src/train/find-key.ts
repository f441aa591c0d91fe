import { median } from '@hm/core';
import { columnConfigOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { EventLog } from '../history/events.js';
import { labelsIn } from '../history/labels.js';
import type { Rows } from '../history/rows.js';
import { splitInTime } from './split.js';

/** A column is the key if the last result of its level errs by less than this share of what one without a key does. */
const MAX_ERROR_SHARE = 0.7;

/** The column, such as `Furnace`, by which the results are several series that take turns. */
export function findKey(settings: Settings, log: EventLog, rows: Rows): string | undefined {
  const { source, column, weight } = log.plan.target;
  const { early } = splitInTime(log, settings.test.share);
  const places = new Map(log.rows.map((row, place) => [row, place]));
  const errorBy = (levelAt: (place: number) => number): number => {
    const last = new Map<number, number>();
    let previous = early[0].result;
    return early.reduce((sum, event) => {
      const level = levelAt(places.get(event) as number);
      const error = Math.abs(event.result - (last.get(level) ?? previous));
      last.set(level, (previous = event.result));
      return sum + error;
    }, 0);
  };
  const middle = median(early.map(({ result }) => result));
  const spread = early.reduce((sum, { result }) => sum + Math.abs(result - middle), 0);
  const best = labelsIn(rows)
    .filter(({ name }) => {
      // A column with settings of its own may be late, or not to be used.
      const { vouched, pinned, ...others } = columnConfigOf(settings, source, name);
      return name !== column && name !== weight && Object.keys(others).length === 0;
    })
    .map(({ name, values }) => ({ name, error: errorBy((place) => values[place]) }))
    .sort((a, b) => a.error - b.error)
    .at(0);
  const limit =
    MAX_ERROR_SHARE *
    Math.min(
      spread,
      errorBy(() => 0),
    );
  return best && best.error < limit ? best.name : undefined;
}
