import { join } from 'node:path';
import {
  aggregateByKey,
  defineEvents,
  dropDuplicates,
  exactJoin,
  fitBeta,
  histogram,
  kernelDensity,
  link,
  profileTable,
  resample,
  Table,
  type Statistic,
} from '@hm/pipeline';
import { formatRatio, formatTime, printTable, scratchFolder, time } from '../harness.js';
import { runPandas, totalOf } from './peer.js';
import { labelOf, simulateTable, type Shape } from './tables.js';

/** Prepares a call, untimed. The call gives a table whose tags are summed, or that sum. */
type Call = (table: Table) => () => Table | number;

const EVENT_ROWS = 144;

function linking(statistics: Statistic[], window: string, rowsOf = (table: Table) => table): Call {
  return (whole) => {
    const table = rowsOf(whole).drop(['k']);
    const t = table.column('t').values.filter((_, row) => row % EVENT_ROWS === EVENT_ROWS - 1);
    const events = defineEvents(Table.fromColumns({ t }, { types: { t: 'time' } }), { time: 't' });
    return () => link(events, table, { time: 't', aggregates: [{ statistics, window }] });
  };
}

const resampling =
  (every: string, statistic: Statistic): Call =>
  (table) =>
  () =>
    resample(table.drop(['k']), { time: 't', every, statistics: [statistic] });

const firstTag = (table: Table): Float64Array => table.column('v0').values;

/** peer.py has a call under each of these names. */
const CALLS = {
  'link: mean, sd and max over 3 h': linking(['mean', 'sd', 'max'], '3h'),
  'link: the same, one live event': linking(['mean', 'sd', 'max'], '3h', (t) => t.slice(0, 240)),
  'link: mean over 7 days': linking(['mean'], '7d'),
  'link: mean of all so far': linking(['mean'], 'all'),
  'link: median over 7 days': linking(['median'], '7d'),
  'resample: hourly means': resampling('1h', 'mean'),
  'resample: 5-minute means': resampling('5m', 'mean'),
  'resample: hourly medians': resampling('1h', 'median'),
  aggregateByKey: (table) => () => aggregateByKey(table, { key: 'k' }),
  'exactJoin: half of the times': (table) => {
    const left = table.select(['t']).slice(table.rows / 2);
    return () => exactJoin(left, table, { on: 't' });
  },
  profileTable: (table) => () =>
    profileTable(table)
      .columns.slice(2)
      .reduce((sum, { percentiles }) => sum + percentiles[90], 0),
  'dropDuplicates: each row twice': (table) => {
    const doubled = Table.concat([table, table]);
    return () => dropDuplicates(doubled).table;
  },
  histogram: (table) => () => histogram(firstTag(table), { bins: 50 }).counts[7],
  kernelDensity: (table) => () => totalOf(kernelDensity(firstTag(table)).density),
  fitBeta: (table) => () => Math.round(100 * fitBeta(firstTag(table), { min: 0, max: 1000 }).a),
  'Table.fromRows': (table) => {
    const rows = table.toRows();
    return () => Table.fromRows(rows);
  },
  toRows: (table) => () => table.toRows().length,
  'Table.concat': (table) => () => Table.concat([table, table]),
} satisfies Record<string, Call>;

const usual = { rows: 260_000, tags: 50 };
const small = { rows: 26_000, tags: 50 };
const long = { rows: 2_600_000, tags: 5 };
const wide = { rows: 2600, tags: 8000 };
const sparse = { ...usual, blankShare: 0.9, remark: '90% blank' };
const unsorted = { ...usual, shuffled: true, remark: 'unsorted' };
const keyed = { ...usual, keys: 100_000, remark: '100,000 keys' };
const single = { rows: 260_000, tags: 1 };

const CASES: [keyof typeof CALLS, Shape[]][] = [
  ['link: mean, sd and max over 3 h', [usual, long]],
  ['link: the same, one live event', [{ rows: 240, tags: 50 }]],
  ['link: mean over 7 days', [usual]],
  ['link: mean of all so far', [unsorted]],
  ['link: median over 7 days', [single]],
  ['resample: hourly means', [small, usual, long, wide, sparse, unsorted]],
  ['resample: 5-minute means', [usual]],
  ['resample: hourly medians', [usual]],
  ['aggregateByKey', [usual, keyed]],
  ['exactJoin: half of the times', [long, unsorted]],
  ['profileTable', [usual, long]],
  ['dropDuplicates: each row twice', [small]],
  ['histogram', [single]],
  ['kernelDensity', [single]],
  ['fitBeta', [single]],
  ['Table.fromRows', [small]],
  ['toRows', [small]],
  ['Table.concat', [usual]],
];

function tagTotal(result: Table | number): number {
  if (typeof result === 'number') return result;
  const tags = result.columns.filter(({ name }) => name.startsWith('v'));
  return tags.reduce((sum, { values }) => sum + totalOf(values), 0);
}

/** The calls on tables in memory, or those whose name holds `only`. */
export function benchCalls(only = ''): void {
  const path = join(scratchFolder(), 'table');
  const chosen = CASES.filter(([call]) => call.includes(only));
  const rows = new Map(chosen.map(([call]) => [call, [] as Record<string, string>[]]));
  for (const shape of new Set(chosen.flatMap(([, shapes]) => shapes))) {
    const table = simulateTable(shape, path);
    const calls = chosen.flatMap(([call, shapes]) => (shapes.includes(shape) ? call : []));
    const runs = shape.rows < 1000 ? 201 : 3;
    const ours = calls.map((call) => {
      const work = CALLS[call](table);
      return { total: tagTotal(work()), ms: time(work, runs, runs >> 1) };
    });
    const theirs = runPandas(['calls', path, JSON.stringify({ ...shape, calls, runs })], ours);
    calls.forEach((call, i) => {
      rows.get(call)?.push({
        call,
        'rows × tags': labelOf(shape),
        ours: formatTime(ours[i].ms),
        peer: theirs ? formatTime(theirs[i].ms) : '–',
        speed: formatRatio(theirs?.[i].ms, ours[i].ms),
      });
    });
  }
  printTable([...rows.values()].flat());
}
