import { describeValue } from '@hm/core';
import type { Source, Table } from '@hm/table';
import { sourcePlanOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { EventLog } from '../history/events.js';
import { History } from '../history/history.js';
import { begunKeys, endedKeys } from '../history/key-dates.js';
import { rowsOf, type Rows } from '../history/rows.js';
import {
  isStream,
  openSource,
  requireSource,
  sourceNames,
  wholeRows,
  wholeTable,
  type OpenSources,
  type Sources,
} from '../history/sources.js';
import { withoutStrays } from '../history/strays.js';
import { sweep, type SweepRequest } from '../history/sweep.js';
import { toTable, type TableLike } from '../link/tables.js';
import type { SourcePlan } from '../plan/plan.js';
import type { Linked } from '../results/findings.js';
import { FlagBook } from '../results/flags.js';
import { findKey } from './find-key.js';
import { inputColumnsOf } from './input-columns.js';
import { findLeaks, withLateTags } from './leaks.js';
import { planSignals } from './planner.js';
import { Shared } from './shared.js';
import { gapQuantiles, spacingOf } from './spacing.js';
import { splitInTime } from './split.js';
import { cleanEvents, eventPlanOf } from './target.js';
import { withBestWindows, withTrialWindows } from './windows.js';
import { foretellsZeros, hasCommonZeros } from './zeros.js';

/** How many of the latest known results a forecast reads: enough for the slowest average that helped. */
const MEMORY = 32;

interface Opened {
  readonly settings: Settings;
  readonly sources: readonly SourcePlan[];
  readonly data: OpenSources;
  readonly rowsGiven: number;
  readonly timeZone?: string;
  readonly pause: () => Promise<void>;
  readonly shared: Shared;
}

const readerOf =
  (name: string) =>
  (data: TableLike): Table =>
    toTable(data, `The source ${describeValue(name)}`);

function withDateKeys(source: SourcePlan, data: Rows | Source | undefined): SourcePlan {
  if (!data || isStream(data)) return source;
  const dateKeys = source.key.filter((name) => data.table.column(name).type === 'time');
  return dateKeys.length > 0 ? { ...source, dateKeys } : source;
}

/** Work that stops for each pass over the sources, so that several sensors can share it. */
type Linking<T> = AsyncGenerator<SweepRequest, T>;

/** Plans the tags, links them to some events, and holds back those that leak. */
async function* linkTags(
  { settings, sources, data, rowsGiven, timeZone, pause, shared }: Opened,
  log: EventLog,
): Linking<Omit<Linked, 'rowsGiven' | 'timeless' | 'strays'>> {
  const split = splitInTime(log, settings.test.share);
  const spacing = spacingOf(log, split.early);
  const [limit] = split.test;
  const keys = {
    begun: begunKeys(log, limit, -Infinity, limit.cutoff),
    ended: endedKeys(log, limit, -Infinity, spacing),
  };
  const columns = [];
  for (const source of sources) {
    const options = { events: log.plan, source, limit, keys, eventRows: rowsGiven, split, shared };
    columns.push(
      ...(await inputColumnsOf(settings, data.get(source.name) as Rows | Source, options)),
    );
    await pause();
  }
  const plan = planSignals(
    settings,
    { ...log.plan, ...spacing, sources, timeZone, memory: MEMORY },
    columns,
    shared,
  );

  const flags = new FlagBook();
  const stamps = new Map(columns.map(({ times }, k) => [plan.tags[k].name, times]));
  const gapOf = (tag: string): number => {
    const times = stamps.get(tag) as Float64Array;
    return shared.once(times, 'usual gap', () => gapQuantiles(times, [0.5])[0]);
  };
  const events = plan.sparse ? log.results.length : log.rows.length;
  const tried = new History(
    settings.features.derived ? withTrialWindows(plan, events, gapOf) : plan,
    log,
  );
  yield { history: tried, sources: data, events: tried.events, listen: flags.listen };
  let history = withBestWindows(tried, plan, split.early);
  const leaks = findLeaks(settings, history, split.early, stamps);
  if (leaks.length > 0) {
    const late = new Set(leaks.map(({ name }) => name));
    history = new History(withLateTags(history, late, split.early), log, history.tracks);
    const tracks = history.tracks.filter(({ tag }) => late.has(tag.name));
    yield { history, sources: data, events: history.events, tracks };
  }
  const interpolated = columns.flatMap(({ lineDelay }, k) => (lineDelay ? plan.tags[k].name : []));
  const headers = new Map(
    [...data].map(([name, each]) => [name, (isStream(each) ? each : each.table).columns]),
  );
  return { ...split, history, leaks, flags, headers, interpolated };
}

interface LinkOptions {
  /** The zone in which a source's files were read. */
  readonly zoneOf: (source: string) => string | undefined;
  readonly pause: () => Promise<void>;
}

/** Reads a sensor's events and opens its sources. What it gives does the linking. */
async function openHistory(
  settings: Settings,
  given: Sources,
  { zoneOf, pause }: LinkOptions,
  shared: Shared,
): Promise<Linking<Linked>> {
  const names = sourceNames(settings.sources ?? given);
  const ownName = settings.target.source ?? names.at(0) ?? 'data';
  const plans = [...new Set([ownName, ...names])].map((name) =>
    sourcePlanOf(name, settings.sources?.[name]),
  );
  const whole = await wholeTable(requireSource(given, ownName), readerOf(ownName));
  const outline = eventPlanOf(settings, plans[0], whole);
  const { table, strays } = withoutStrays(whole, plans[0], outline);
  let rows = wholeRows(table, plans[0], outline);
  let log = cleanEvents(settings, outline, rows);
  const key =
    settings.features.derived &&
    plans.every(({ key }) => key.length === 0) &&
    findKey(settings, log, rows);
  if (key) {
    plans[0] = { ...plans[0], key: [key], isKeyFound: true };
    rows = wholeRows(table, plans[0], outline);
    log = cleanEvents(settings, outline, rows);
  }

  const data = new Map<string, Rows | Source>([[ownName, rows]]);
  for (const source of plans.slice(1)) {
    const { name } = source;
    data.set(name, await openSource(requireSource(given, name), source, outline, readerOf(name)));
  }
  const sources = plans.map((source) => withDateKeys(source, data.get(source.name)));
  const opened = {
    settings,
    sources,
    data,
    rowsGiven: table.rows,
    timeZone: zoneOf(ownName) ?? settings.sources?.[ownName]?.timeZone,
    pause,
    shared,
  };
  const timeless = rowsOf(whole, plans[0], outline.clock).times?.filter(Number.isNaN).length ?? 0;
  const rest = { rowsGiven: table.rows, timeless, strays };
  const { early, test } = splitInTime(log, settings.test.share);
  shared.cutoffs.push(test[0].cutoff);
  return (async function* () {
    if (hasCommonZeros(log, early)) {
      const kept = cleanEvents(settings, outline, rows, { keepsZeros: true });
      const linked = yield* linkTags(opened, kept);
      if (foretellsZeros(linked.history, linked.early)) return { ...linked, ...rest };
    }
    return { ...(yield* linkTags(opened, log)), ...rest };
  })();
}

/** Plans, cleans and links for each sensor. Whatever is learned here comes from before its test's first cut-off. */
export async function linkHistories(
  all: readonly Settings[],
  sources: Sources,
  options: LinkOptions,
): Promise<Linked[]> {
  const linked: Linked[] = [];
  const shared = new Shared();
  const open = new Map<number, Linking<Linked>>();
  for (const [k, settings] of all.entries()) {
    open.set(k, await openHistory(settings, sources, options, shared));
  }
  while (open.size > 0) {
    const requests: SweepRequest[] = [];
    for (const [k, linking] of open) {
      const step = await linking.next();
      if (step.done) {
        linked[k] = step.value;
        open.delete(k);
      } else requests.push(step.value);
    }
    await sweep(requests, options.pause);
  }
  return linked;
}
