import { Table, type Column, type ColumnFormat } from '@hm/pipeline';
import { Dictionary } from '@hm/table/internal';

export type StoredColumn = Pick<ColumnFormat, 'name' | 'type' | 'holds' | 'unit' | 'description'>;

/** A number, milliseconds since 1970, or text. In a column of numbers, text is a status word. */
export type Cell = number | string;

/** The stored rows of one time and key: mostly one. Each is its columns' places and cells in turn. */
export interface Group {
  readonly time: number;
  /** The key's parts as JSON, or empty. */
  readonly key: string;
  readonly rows: readonly (readonly Cell[])[];
}

/** What `Column.reasons` can number. */
const MAX_REASONS = 0xffff;

export function tableOf(columns: readonly StoredColumn[], groups: readonly Group[]): Table {
  const rows = groups.flatMap((group) => group.rows);
  const made = columns.map(({ type, holds }) => ({
    isText: type === 'text' || holds === 'text',
    values: new Float64Array(rows.length).fill(NaN),
    words: undefined as Dictionary | undefined,
    codes: undefined as Uint16Array | undefined,
  }));
  rows.forEach((cells, row) => {
    for (let i = 0; i < cells.length; i += 2) {
      // A column that came after the list was read is left out.
      const column = made.at(cells[i] as number);
      if (!column) continue;
      const cell = cells[i + 1];
      if (typeof cell === 'number' && !column.isText) {
        column.values[row] = cell;
        continue;
      }
      const code = (column.words ??= new Dictionary()).code(String(cell));
      if (column.isText) column.values[row] = code;
      else (column.codes ??= new Uint16Array(rows.length))[row] = Math.min(MAX_REASONS, code + 1);
    }
  });
  return new Table(
    columns.map(({ holds, ...info }, j): Column => {
      const { isText, values, words, codes } = made[j];
      const labels = words?.levels ?? [];
      if (isText) return { ...info, values, levels: labels };
      return { ...info, values, ...(codes && { reasons: { codes, labels } }) };
    }),
  );
}
