import { describeValue, HmError } from '@hm/core';
import { Dictionary, Table, type Column, type ExpectedColumn } from '@hm/table/internal';
import type { TableLike } from '../link/tables.js';
import { rowsOf, type KeyText, type Rows, type SourceReader } from './rows.js';
import type { EventPlan } from '../plan/plan.js';

/** A number, with NaN for a blank; text; or `false` for a status word such as "Bad Input". */
export type Cell = number | string | false;

/** A row as a live sensor holds it. Its time and its key say which row it is. */
export interface HeldRow {
  /** −∞ in a source that its keys date. */
  readonly time: number;
  readonly key: KeyText;
  /** One for each column that is read. In a row that has just come, a column that it lacks is a hole. */
  readonly cells: (Cell | undefined)[];
  /** In a source that its keys date: the time of its key's latest event. */
  usedAt?: number;
}

export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined || Number.isNaN(cell);

function cellAt({ values, levels, reasons }: Column, row: number): Cell {
  const value = values[row];
  if (Number.isNaN(value)) return reasons?.codes[row] ? false : NaN;
  return levels ? levels[value] : value;
}

/** Rows in runs that have the same columns, since a column that a row lacks is not a blank. */
function runsOf(data: TableLike): TableLike[] {
  if (!Array.isArray(data) || data.length < 2) return [data];
  const runs: object[][] = [];
  let shape: string | undefined;
  for (const row of data as (object | null)[]) {
    const own = Object.keys(row ?? {}).join('\n');
    if (own !== shape) runs.push([]);
    runs[runs.length - 1].push(row as object);
    shape = own;
  }
  return runs;
}

/** Turns what a caller gives into held rows, and held rows into what the history takes. */
export class RowCodec {
  readonly columns: readonly ExpectedColumn[];
  /** The columns that can say when a row was: the first of them that is filled does. */
  readonly timeColumns: readonly number[];
  readonly isDatedByKey: boolean;
  readonly #places: ReadonlyMap<string, number>;
  /** How many of those a row's own time may come from. */
  readonly #dating: number;

  /** @param columnTimes - The time columns of single tags. */
  constructor(
    private readonly reader: SourceReader,
    private readonly plan: EventPlan,
    columnTimes: readonly string[],
  ) {
    const { name, timing, key } = reader.source;
    const own = timing.time ?? timing.availableAt;
    this.columns = reader.expected.columns;
    this.#places = new Map(this.columns.map((column, j) => [column.name, j]));
    const names = new Set([...(own === undefined ? [] : [own]), ...columnTimes]);
    this.timeColumns = [...names].flatMap((each) => this.#places.get(each) ?? []);
    this.isDatedByKey = own === undefined && key.length > 0 && name !== plan.target.source;
    this.#dating = name === plan.target.source ? 1 : this.timeColumns.length;
  }

  /** @param first - Where row order is time, the number of the first row. */
  read(data: TableLike, first: number): HeldRow[] {
    const { reader, plan } = this;
    const rows: HeldRow[] = [];
    for (const run of runsOf(data)) {
      const table = reader.read(run);
      if (table.columns.length === 0) {
        const names = this.columns.map(({ name }) => describeValue(name)).slice(0, 5);
        throw new HmError(
          'missing-column',
          `These rows have no column that is read of ${describeValue(reader.source.name)}, such as ${names.join(', ')}.`,
        );
      }
      const { keys } = rowsOf(table, reader.source, plan.clock);
      const places = table.columns.map(({ name }) => this.#places.get(name) as number);
      for (let row = 0; row < table.rows; row++) {
        const cells = new Array<Cell | undefined>(this.columns.length);
        table.columns.forEach((column, j) => (cells[places[j]] = cellAt(column, row)));
        rows.push({ time: this.#timeOf(cells, first + rows.length), key: keys?.[row], cells });
      }
    }
    return rows;
  }

  toRows(rows: readonly HeldRow[]): Rows {
    const table = new Table(this.columns.map((column, j) => columnOf(column, rows, j)));
    const { key, timing } = this.reader.source;
    const hasTimes = timing.time !== undefined || this.plan.clock === 'row';
    const stamps = timing.time === undefined ? undefined : table.column(timing.time).values;
    return {
      table,
      times: hasTimes ? (stamps ?? Float64Array.from(rows, ({ time }) => time)) : undefined,
      keys: key.length > 0 ? rows.map((row) => row.key) : undefined,
    };
  }

  #timeOf(cells: HeldRow['cells'], number: number): number {
    if (this.isDatedByKey) return -Infinity;
    if (this.plan.clock === 'row') return number;
    const filled = this.timeColumns.slice(0, this.#dating).find((j) => Number.isFinite(cells[j]));
    return filled === undefined ? NaN : (cells[filled] as number);
  }
}

function columnOf({ name, type }: ExpectedColumn, rows: readonly HeldRow[], j: number): Column {
  const values = new Float64Array(rows.length);
  const dictionary = type === 'text' ? new Dictionary() : undefined;
  let codes: Uint16Array | undefined;
  for (let i = 0; i < rows.length; i++) {
    const cell = rows[i].cells[j];
    if (cell === false) (codes ??= new Uint16Array(rows.length))[i] = 1;
    if (typeof cell === 'string') values[i] = dictionary?.code(cell) ?? NaN;
    else values[i] = typeof cell === 'number' ? cell : NaN;
  }
  const reasons = codes && { codes, labels: ['status word'] };
  return { name, type, values, levels: dictionary?.levels, reasons };
}
