import { HmError } from '@hm/core';
import type { Heading } from '../column/evidence.js';
import { openRecords } from '../formats/open.js';
import type { ByteFile, RawRow, Records } from '../formats/records.js';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import type { ReadSettings } from '../options.js';
import { BodyFilter, columnarBody, type Body } from './body.js';
import { findClocks, joinClocks } from './clock.js';
import { findHeader, type Header } from './header.js';
import { headingsOf } from './headings.js';
import { columnLooks, filledCount, isBlank, type Look } from './sample.js';

/** The table within a file, as its first rows show it. */
export interface Frame {
  /** By position, and `undefined` where a column has become part of another. JSON Lines may add more. */
  headings: (Heading | undefined)[];
  header: Header;
  looks: Look[];
  /** The first rows of data. */
  sample: RawRow[];
  delimiter: string | undefined;
  expectedRows: number | undefined;
}

const SAMPLE_ROWS = 120;

/** The first rows as one batch. */
async function firstRecords(
  records: AsyncIterator<Records>,
  atLeast: number,
  file: string,
): Promise<Records> {
  let first: Omit<Records, 'rows'> | undefined;
  let rows: RawRow[] = [];
  while (rows.length < atLeast) {
    const next = await records.next();
    if (next.done) break;
    for (const row of next.value.rows()) checkLimit('columns', row.length, file);
    // Copies: if the parser's own first rows live long, V8 puts all its later ones in the old heap, at twice the time.
    rows = rows.concat(next.value.rows().map((row) => row.slice()));
    first = { ...first, ...next.value };
  }
  return { ...first, firstRow: 1, rows: () => rows };
}

/** As wide as the header, or as most rows where those are wider and have no header to contradict. */
function tableWidth(rows: readonly RawRow[], { cells, start }: Header): number {
  if (cells.length > 0) return cells.length;
  return rows.slice(start).find((row) => !row.every(isBlank))?.length ?? 0;
}

/**
 * The rows of data of a file, batch by batch, each with the frame that names their cells. After the
 * first batch, only those that start within `wantedRows` come. The caller may narrow it on the way.
 */
export async function* framedRows(
  file: ByteFile,
  settings: ReadSettings,
  notes: Notes,
  wantedRows: { from: number; to: number },
): AsyncGenerator<[Frame, Body]> {
  const records = openRecords(file, settings, notes);
  try {
    const wanted = SAMPLE_ROWS + (settings.header || 0);
    const first = await firstRecords(records, wanted, file.name);
    const top = first.rows().slice(0, wanted);
    if (!first.names?.length && top.every((row) => filledCount(row) === 0)) {
      throw new HmError('invalid-file', `${file.name} is empty.`);
    }
    const allLooks = columnLooks(top, Math.max(0, ...top.map((row) => row.length)));
    const named = (names: readonly string[]): Header => ({
      cells: names.map((name) => name.trim()),
      groups: [],
      units: [],
      start: 0,
    });
    const header = first.names
      ? named(first.names)
      : findHeader(top, allLooks, settings.header, notes);
    const width = tableWidth(top, header);
    const looks = columnLooks(top.slice(header.start), width);
    const headings = headingsOf(header, width, notes);
    const filter = new BodyFilter(header, looks, notes);
    const body = filter.filter({
      ...first,
      rows: () => first.rows().slice(header.start),
      firstRow: header.start + 1,
    });
    const sample = body.rows.slice(0, SAMPLE_ROWS);
    const clocks = findClocks(
      headings.map(({ name }) => name),
      sample,
      settings,
      notes,
    );
    const { delimiter, expectedRows } = first;
    const frame: Frame = { headings, header, looks, sample, delimiter, expectedRows };
    for (const { date, clock } of clocks)
      [frame.headings[clock], looks[date], looks[clock]] = [undefined, 'time', 'word'];
    joinClocks(body.rows, clocks);
    yield [frame, body];
    for await (const batch of records) {
      if (batch.firstRow >= wantedRows.to) break;
      if (batch.firstRow < wantedRows.from) {
        filter.passOver();
        continue;
      }
      if (batch.names && batch.names.length > frame.headings.length) {
        const all = headingsOf(named(batch.names), batch.names.length, notes);
        frame.headings.push(...all.slice(frame.headings.length));
      }
      const columnar = clocks.length === 0 && columnarBody(batch);
      if (columnar) {
        yield [frame, columnar];
        continue;
      }
      const next = filter.filter(batch);
      joinClocks(next.rows, clocks);
      yield [frame, next];
    }
  } finally {
    await records.return(undefined);
  }
}
