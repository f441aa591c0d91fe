import { describeValue, HmError, readOptions } from '@hm/core';
import { Table } from '@hm/table';
import { clockOf, durationCheck, type Duration } from './clock.js';
import { condense, condenseChecks, type CondenseOptions } from './condense.js';
import { keyCheck, keyColumns, shareKeys, type Key } from './keys.js';
import { headerOf } from './plan.js';
import { planReduction, reduceChecks, type ReduceOptions } from './stream/reduce.js';
import { isReduced, type Reduced } from './stream/reduced.js';
import { toTable, type TableLike } from './tables.js';
import { arrivalChecks, ruleOf, type Arrival } from './timing.js';
import { edgeAt, edgeBefore, stepOf, type RegularGrid } from './window/grid.js';

export interface ResampleOptions
  extends
    CondenseOptions,
    Pick<ReduceOptions, 'time' | 'every' | 'origin'>,
    Pick<Arrival, 'interval' | 'stamp'> {
  /** Columns whose groups are resampled apart, such as the furnace. */
  by?: Key;
  /** The longest that a value stays in force. */
  maxHold?: Duration;
}

const MAX_ROWS = 10_000_000;

/** A group's first row, and its first and last times. */
interface Span {
  row: number;
  first: number;
  last: number;
}

function spansOf(times: Float64Array, ids?: Int32Array): Span[] {
  const spans = new Map<number, Span>();
  let span: Span | undefined;
  let spanId = -1;
  for (let row = 0; row < times.length; row++) {
    const id = ids ? ids[row] : 0;
    const time = times[row];
    if (id < 0 || Number.isNaN(time)) continue;
    if (id !== spanId) span = spans.get((spanId = id));
    if (!span) spans.set(id, (span = { row, first: time, last: time }));
    else if (time < span.first) span.first = time;
    else if (time > span.last) span.last = time;
  }
  return [...spans.values()];
}

/** The end of every bin from each group's first sample to its last, with a row of that group. */
function binsOf(spans: Span[], grid: RegularGrid, stampToEnd: number) {
  const steps = spans.map(({ first, last }) =>
    [first, last].map((t) => stepOf(grid, t + stampToEnd)),
  );
  const count = steps.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  if (count > MAX_ROWS) {
    throw new HmError(
      'limit-exceeded',
      `Resampling would give ${count} rows, and the limit is ${MAX_ROWS}. Use a longer step, or look for a stray time far from the others.`,
    );
  }
  const ends = new Float64Array(count);
  const rows = new Int32Array(count);
  let at = 0;
  steps.forEach(([first, last], group) => {
    for (let step = first; step <= last; step++, at++) {
      ends[at] = edgeAt(grid, step);
      rows[at] = spans[group].row;
    }
  });
  return { ends, rows };
}

/** The first and last times of each tag of a reduced source, whose bins must nest in the grid's. */
function reducedTimes({ tags, grid: base }: Reduced, grid: RegularGrid, every?: Duration) {
  if ([0, 1].some((step) => edgeBefore(base, edgeAt(grid, step)) !== edgeAt(grid, step))) {
    throw new HmError(
      'invalid-option',
      `Steps of ${describeValue(every)} from this origin are not on the grid that the source was reduced to.`,
    );
  }
  return Float64Array.from(
    tags.flatMap(({ series: { times } }) => [times.at(0) ?? NaN, times.at(-1) ?? NaN]),
  );
}

/**
 * Makes one row of each step of time. A row covers the step up to and including its own time, so
 * the result obeys the cut-off rule when it is linked. Steps without samples are kept, with blanks.
 *
 * @example
 * const hourly = resample(minutes, { time: 'Timestamp', every: '1h', statistics: ['median'] });
 */
export function resample(source: TableLike | Reduced, options: ResampleOptions): Table {
  const checks = reduceChecks();
  const { by, every, origin, ...given } = readOptions<ResampleOptions>('resample', options, {
    ...condenseChecks(),
    time: checks.time,
    every: checks.every,
    origin: checks.origin,
    interval: arrivalChecks.interval,
    stamp: arrivalChecks.stamp,
    by: keyCheck,
    maxHold: durationCheck,
  });
  const data = isReduced(source) ? source : toTable(source, 'The table');
  const header = isReduced(data) ? headerOf([data.time, ...data.tags]) : data;
  const plan = planReduction(header, { time: given.time, every, origin, columns: [] });
  const grid = plan.grid as RegularGrid;
  const keys = keyColumns(header, by);
  const spans = isReduced(data)
    ? spansOf(reducedTimes(data, grid, every))
    : spansOf(data.column(plan.time.name).values, by ? shareKeys([keys]).ids[0] : undefined);
  const { ends, rows } = binsOf(spans, grid, ruleOf(given, clockOf(plan.time)).stampToEnd);
  const frame = new Table([...new Table(keys).take(rows).columns, { ...plan.time, values: ends }]);
  return frame.with(condense(frame, { data, header }, { ...given, key: by, window: every }));
}
