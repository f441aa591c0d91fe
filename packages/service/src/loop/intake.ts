import { describeValue, HmError, isDate } from '@hm/core';
import {
  loadSchema,
  readRows,
  reasonAt,
  Table,
  type ExpectedRows,
  type Sensor,
} from '@hm/pipeline';
import { readersOf, RowCodec } from '@hm/pipeline/internal';
import { nameKey } from '@hm/table/internal';
import type { Row } from '../connect/connection.js';
import type { Layout } from '../store/notes.js';
import { TIMELESS, type Cells } from '../store/rows.js';
import type { StoredColumn } from '../store/table.js';

/** The most columns that a source may gather. */
const MAX_COLUMNS = 10_000;

/** A row this far ahead of the clock has a mistyped year, as in training. */
const FAR = 300 * 864e5;

/** Rows that have been read, and are yet to be stored. */
export interface Batch {
  /** With the columns that these rows bring. */
  readonly layout: Layout;
  readonly table: Table;
  /** In order of time, the rows that share a time and a key, by their places in the table. */
  readonly groups: readonly { time: number; key: string; rows: number[] }[];
  /** The rows that have no place in time, and why the first has none. */
  readonly undated: number;
  readonly fault?: string;
  cellsOf(row: number): Cells;
}

const holdsOf = (type: StoredColumn['type'], isText: boolean): StoredColumn['holds'] =>
  type === 'time' ? 'times' : isText ? 'text' : 'numbers';

/** The columns of some rows that have a cell. Only those that training never saw keep these types. */
function columnsIn(data: readonly Row[] | Table): StoredColumn[] {
  if (data instanceof Table) {
    return data.columns.map(({ name, type, levels }) => ({
      name,
      type,
      holds: holdsOf(type, levels !== undefined),
    }));
  }
  const found = new Map<string, StoredColumn>();
  for (const row of data) {
    for (const [name, cell] of Object.entries(row)) {
      if (cell === null || cell === '' || found.has(name)) continue;
      const type = isDate(cell) ? 'time' : Number.isFinite(Number(cell)) ? 'number' : 'text';
      found.set(name, { name: name.trim(), type, holds: holdsOf(type, type === 'text') });
    }
  }
  return [...found.values()];
}

/** Reads what comes for one source as its sensors would, but with all of its columns. */
export class Intake {
  readonly #codec: RowCodec;
  readonly #isDated: boolean;
  #expected: ExpectedRows;
  #layout: Layout;
  /** The name keys of its columns, and of those that are joined into a time. */
  #known = new Set<string>();

  /** @param sensors - Those that were trained with this source. */
  constructor(
    readonly name: string,
    sensors: readonly Sensor[],
    stored: Layout | undefined,
  ) {
    const readerOf = ({ state }: Sensor, plan = state.plan) =>
      readersOf(state, plan).filter(({ source }) => source.name === name)[0];
    const { plan } = sensors[0].state;
    const dating = plan.tags.filter(({ source, timing }) => source === name && timing.time);
    const reader = readerOf(sensors[0], plan.clock === 'row' ? plan : { ...plan, tags: dating });
    const times = dating.flatMap(({ timing }) => timing.time ?? []);
    this.#codec = new RowCodec(reader, plan, times);
    this.#isDated = plan.clock === 'time';
    this.#expected = reader.expected;

    const { timing, key } = reader.source;
    const identity = JSON.stringify([plan.clock, timing.time ?? timing.availableAt, key]);
    if (stored && stored.identity !== identity) {
      throw new HmError(
        'invalid-option',
        `This model gives ${describeValue(name)} another time or key than its stored rows have. Use a new state folder.`,
      );
    }
    const schema = reader.expected.schema ? loadSchema(reader.expected.schema) : undefined;
    const planned = sensors
      .flatMap((sensor) => readerOf(sensor).expected.columns)
      .map((column) => ({ ...column, holds: holdsOf(column.type, column.type === 'text') }));
    const columns = new Map<string, StoredColumn>();
    for (const each of [...(stored?.columns ?? []), ...planned, ...(schema?.columns ?? [])]) {
      const { name, type, holds, unit, description } = each;
      columns.set(name, { name, type, holds, unit, description });
    }
    this.layout = this.#layout = { identity, columns: [...columns.values()], schema };
  }

  get layout(): Layout {
    return this.#layout;
  }

  /** To be set once a batch's new columns have been stored. */
  set layout(layout: Layout) {
    const { columns, schema } = layout;
    const clocks = schema?.columns.flatMap(({ clock }) => clock ?? []) ?? [];
    this.#layout = layout;
    this.#expected = { ...this.#expected, columns };
    this.#known = new Set([...columns.map(({ name }) => name), ...clocks].map(nameKey));
  }

  /**
   * A null in a row erases that cell. A blank in a table does not, since exports overlap.
   *
   * @param first - Where row order is time, the number of the first row.
   */
  read(data: readonly Row[] | Table, first: number, now: number): Batch {
    const layout = this.#widened(data);
    const { columns } = layout;
    const expected = layout === this.#layout ? this.#expected : { ...this.#expected, columns };
    const table = readRows(data, expected);
    const placeByName = new Map(columns.map(({ name }, place) => [name, place]));
    const places = table.names.map((name) => placeByName.get(name) as number);
    const cellsOf = (row: number): Cells => {
      const cells: Cells = new Map();
      for (const [name, cell] of data instanceof Table ? [] : Object.entries(data[row])) {
        const column = cell === null && table.find(name);
        if (column) cells.set(placeByName.get(column.name) as number, null);
      }
      table.columns.forEach((column, j) => {
        const value = column.values[row];
        const cell = Number.isNaN(value)
          ? reasonAt(column, row)
          : (column.levels?.[value] ?? value);
        if (cell !== undefined) cells.set(places[j], cell);
      });
      return cells;
    };
    return { layout, table, cellsOf, ...this.#grouped(table, first, now) };
  }

  #widened(data: readonly Row[] | Table): Layout {
    const keyed = columnsIn(data).map((column) => [nameKey(column.name), column] as const);
    const added = new Map(keyed.filter(([key]) => !this.#known.has(key)));
    if (added.size === 0) return this.#layout;
    const columns = [...this.#layout.columns, ...added.values()];
    if (columns.length <= MAX_COLUMNS) return { ...this.#layout, columns };
    throw new HmError('limit-exceeded', `A source may have ${MAX_COLUMNS} columns at most.`);
  }

  #grouped(table: Table, first: number, now: number): Pick<Batch, 'groups' | 'undated' | 'fault'> {
    const { isDatedByKey } = this.#codec;
    const groups = new Map<string, Batch['groups'][number]>();
    const faults: string[] = [];
    (table.rows === 0 ? [] : this.#codec.read(table, first)).forEach((held, row) => {
      const time = isDatedByKey ? TIMELESS : held.time;
      const key = held.key === undefined ? '' : JSON.stringify(held.key.split('\u001f'));
      if (isDatedByKey ? key === '' : Number.isNaN(time)) {
        faults.push(`Row ${row + 1} has no ${isDatedByKey ? 'key' : 'time'}.`);
      } else if (this.#isDated && time > now + FAR) {
        faults.push(`Row ${row + 1} is dated over 300 days ahead. Check its year.`);
      } else {
        const group = groups.get(`${time} ${key}`) ?? { time, key, rows: [] };
        groups.set(`${time} ${key}`, group);
        group.rows.push(row);
      }
    });
    const inOrder = [...groups.values()].sort((a, b) => a.time - b.time);
    return { groups: inOrder, undated: faults.length, fault: faults.at(0) };
  }
}
