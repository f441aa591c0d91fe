import { HmError } from '@hm/core';
import { Dictionary } from '../../table/dictionary.js';
import { checkLimit } from '../limits.js';
import { placeOf } from '../notes.js';
import { cellOf, type RawRow, type Records } from './records.js';

/** Reads one JSON object a line. `head` is the start of the text, and `pieces` the rest. */
export async function* jsonlRecords(
  file: string,
  head: string,
  pieces: AsyncIterable<string>,
): AsyncGenerator<Records> {
  const keys = new Dictionary();
  let nextRow = 1;

  const rowOf = (line: string): RawRow => {
    const row: RawRow = [];
    try {
      if (line.trim() !== '') {
        const record = JSON.parse(line) as Record<string, unknown> | null;
        if (typeof record !== 'object' || !record || Array.isArray(record)) throw new TypeError();
        for (const key of Object.keys(record)) row[keys.code(key)] = cellOf(record[key]);
      }
    } catch (cause) {
      throw new HmError(
        'invalid-file',
        `${placeOf(file, undefined, [nextRow])}: this is not a JSON object. JSON Lines has one whole object on each line.`,
        { cause },
      );
    }
    checkLimit('columns', keys.levels.length, file);
    nextRow++;
    return row;
  };
  const recordsOf = (lines: string): Records => {
    const firstRow = nextRow;
    const rows = lines.split('\n').map(rowOf);
    return { rows: () => rows, firstRow, names: [...keys.levels] };
  };

  let pending = head;
  for await (const piece of pieces) {
    const end = piece.lastIndexOf('\n');
    if (end >= 0) yield recordsOf(pending + piece.slice(0, end));
    pending = end >= 0 ? piece.slice(end + 1) : pending + piece;
    checkLimit('lineLength', pending.length - head.length, placeOf(file, undefined, [nextRow]));
  }
  yield recordsOf(pending);
}
