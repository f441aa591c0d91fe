import { startIn } from '../forecast/engine.js';
import { previousOf } from '../forecast/explain.js';
import type { Sensor } from '../forecast/sensor.js';
import { EventLog, hasResult } from '../history/events.js';
import { recall } from '../history/recall.js';
import { wholeRows } from '../history/sources.js';
import type { TableLike } from '../link/tables.js';
import { reachOf } from '../plan/plan.js';

/** Which forecasts are wanted: from one cut-off, or of the rows from a time on. */
export interface Wanted {
  readonly at?: number;
  readonly rows?: { readonly from?: number; readonly all?: boolean };
}

/**
 * By source, the time before which no row can change these forecasts, going by the target's own table.
 * A source is left out if its columns have times of their own.
 */
export function neededSince(sensor: Sensor, own: TableLike, wanted: Wanted): Map<string, number> {
  const { plan, readers, model } = sensor.engine;
  const [reader] = readers.filter(({ source }) => source.name === plan.target.source);
  const log = new EventLog(plan);
  log.append(wholeRows(reader.read(own), reader.source, plan));
  const { issuedUntil } = startIn(log, sensor.state);
  const { at, rows: { from = -Infinity, all = false } = { from: Infinity } } = wanted;
  // Rows that hold only a plan may lie ahead of the present, but the last result does not.
  const latest = at ?? log.results.at(-1)?.time ?? -Infinity;
  const firsts = [
    log.eventAt(latest + log.horizon),
    log.results.find(({ time }) => time > issuedUntil),
    log.rows.find((row) => row.time >= from && (all || !hasResult(row))),
  ].filter((event) => event !== undefined);
  const asked = [...firsts, ...firsts.flatMap((event) => previousOf(log, plan, event) ?? [])];
  const { events } = recall(log, plan, asked, model.lookBack);
  const cutoff = Math.min(...events.map((event) => event.cutoff));
  const dated = plan.sources.filter(({ name }) =>
    plan.tags.every(({ source, timing }) => source !== name || !(timing.time ?? timing.between)),
  );
  return new Map(dated.map(({ name }) => [name, cutoff - reachOf(plan, name)]));
}
