import { describeValue } from '@hm/core';
import type { LeakSuspect } from '@hm/stats';
import type { Source, Table } from '@hm/table';
import { sourcePlanOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import { History } from '../history/history.js';
import { begunKeys, endedKeys } from '../history/key-dates.js';
import type { Rows } from '../history/rows.js';
import {
  isStream,
  openSource,
  requireSource,
  sourceNames,
  wholeRows,
  wholeTable,
  type Sources,
} from '../history/sources.js';
import { sweep } from '../history/sweep.js';
import { toTable, type TableLike } from '../link/tables.js';
import type { SourcePlan } from '../plan/plan.js';
import { FlagBook } from '../results/flags.js';
import { inputColumnsOf } from './input-columns.js';
import { findLeaks, withLateTags } from './leaks.js';
import { planSignals } from './planner.js';
import { spacingOf } from './spacing.js';
import { splitInTime, type Split } from './split.js';
import { cleanEvents, eventPlanOf } from './target.js';

/** How many of the latest known results a forecast reads: enough for the slowest average that helped. */
const MEMORY = 32;

/** A history of the training data, and what was found on the way to it. */
export interface Linked extends Split {
  readonly history: History;
  readonly leaks: readonly LeakSuspect[];
  readonly flags: FlagBook;
  /** The rows of the target's source, those without a time included. */
  readonly rowsGiven: number;
}

const readerOf =
  (name: string) =>
  (data: TableLike): Table =>
    toTable(data, `The source ${describeValue(name)}`);

function withDateKeys(source: SourcePlan, data: Rows | Source): SourcePlan {
  if (isStream(data)) return source;
  const dateKeys = source.key.filter((name) => data.table.column(name).type === 'time');
  return dateKeys.length > 0 ? { ...source, dateKeys } : source;
}

/** Plans, cleans and links. Whatever is learned here comes from before the test's first cut-off. */
export async function linkHistory(
  settings: Settings,
  given: Sources,
  pause: () => Promise<void>,
): Promise<Linked> {
  const names = sourceNames(settings.sources ?? given);
  const ownName = settings.target.source ?? names.at(0) ?? 'data';
  const [own, ...others] = [...new Set([ownName, ...names])].map((name) =>
    sourcePlanOf(name, settings.sources?.[name]),
  );
  const table = await wholeTable(requireSource(given, ownName), readerOf(ownName));
  const outline = eventPlanOf(settings, own, table);
  const rows = wholeRows(table, own, outline);
  const opened = new Map<string, Rows | Source>([[ownName, rows]]);
  for (const source of others) {
    const { name } = source;
    opened.set(name, await openSource(requireSource(given, name), source, outline, readerOf(name)));
  }

  const log = cleanEvents(settings, outline, rows);
  const split = splitInTime(log, settings.test.share);
  const spacing = spacingOf(log, split.early);
  const [limit] = split.test;
  const keys = {
    begun: begunKeys(log, limit, -Infinity, limit.cutoff),
    ended: endedKeys(log, limit, -Infinity, spacing),
  };
  const sources: SourcePlan[] = [];
  const columns = [];
  for (const each of [own, ...others]) {
    const data = opened.get(each.name) as Rows | Source;
    const source = withDateKeys(each, data);
    const options = { events: log.plan, source, limit, keys, eventRows: table.rows };
    sources.push(source);
    columns.push(...(await inputColumnsOf(settings, data, options)));
    await pause();
  }
  const plan = planSignals(settings, { ...log.plan, ...spacing, sources, memory: MEMORY }, columns);

  const flags = new FlagBook();
  let history = new History(plan, log);
  await sweep(history, opened, history.events, { listen: flags.listen, pause });
  const leaks = findLeaks(settings, history, split.early);
  if (leaks.length > 0) {
    const late = new Set(leaks.map(({ name }) => name));
    history = new History(withLateTags(plan, late), log, history.tracks);
    const tracks = history.tracks.filter(({ tag }) => late.has(tag.name));
    await sweep(history, opened, history.events, { tracks, pause });
  }
  return { ...split, history, leaks, flags, rowsGiven: table.rows };
}
