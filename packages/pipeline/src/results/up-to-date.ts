import { historyOf, type Sensor } from '../forecast/sensor.js';
import { latestTimeOf, measuredUntil } from '../history/strays.js';
import type { TableLike } from '../link/tables.js';

/** The latest rows may lack their results for this many steps beyond the lab's delay. */
const GRACE = 2;

/**
 * Whether tables end at the plant's present: their last rows only await the lab. Rows that were left
 * blank to be forecast reach further past the last result, or past the measurements.
 */
export function isUpToDate(
  { engine }: Sensor,
  tables: Readonly<Record<string, TableLike>>,
): boolean {
  const { history } = historyOf(engine, tables);
  const { log, plan } = history;
  const [now = Infinity, last] = [latestTimeOf(history), log.results.at(-1)];
  if (!last || now > log.arrivalOf(last) + GRACE * plan.step) return false;
  return now - measuredUntil(history) <= log.horizon / 2;
}
