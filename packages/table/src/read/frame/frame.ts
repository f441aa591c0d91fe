import { describeValue, HmError } from '@hm/core';
import { isTimeName } from '../cells/names.js';
import { zoneIn } from '../cells/zone-names.js';
import type { Heading } from '../column/evidence.js';
import { openRecords } from '../formats/open.js';
import type { ByteFile, RawRow, Records } from '../formats/records.js';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import type { SavedSettings } from '../options.js';
import { namedHeader, type Header } from './block.js';
import { BodyFilter, columnarBody, type Body } from './body.js';
import { findClocks } from './clock.js';
import { findHeader } from './header.js';
import { asKnown, headingsOf } from './headings.js';
import { columnLooks, filledCount, isBlank, type Look } from './sample.js';

/** The table within a file, as its first rows show it. */
export interface Frame {
  /** By position, and `undefined` where a column has become part of another. JSON Lines may add more. */
  headings: (Heading | undefined)[];
  header: Header;
  looks: Look[];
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

/** Gives each column of times the zone that its header, or that of its time of day, states, in place of a unit. */
function addZones(
  { headings, looks }: Frame,
  { timeZone, rules }: SavedSettings,
  notes: Notes,
): void {
  headings.forEach((heading, j) => {
    if (
      !heading ||
      rules ||
      looks[j] === 'word' ||
      (looks[j] === 'number' && !isTimeName(heading.name))
    )
      return;
    const stated = zoneIn(
      [heading.name, heading.unit, heading.clock].join(' '),
      timeZone !== undefined,
    );
    headings[j] = { ...heading, timeZone: stated, ...(looks[j] === 'time' && { unit: '' }) };
    if (stated && stated !== (timeZone ?? 'UTC'))
      notes.add(
        'interpreted',
        `the header of ${describeValue(heading.name)} gives its zone, ${stated}.`,
      );
  });
}

/**
 * The rows of data of a file, batch by batch, each with the frame that names their cells. After the
 * first batch, only those that start within `wantedRows` come. The caller may narrow it on the way.
 * `known` are the names that an earlier read gave the columns.
 */
export async function* framedRows(
  file: ByteFile,
  settings: SavedSettings,
  known: readonly string[],
  notes: Notes,
  wantedRows = { from: 0, to: Infinity },
): AsyncGenerator<[Frame, Body]> {
  const records = openRecords(file, settings, notes);
  try {
    const wanted = SAMPLE_ROWS + (settings.header || 0);
    const first = await firstRecords(records, wanted, file.name);
    const top = first.rows().slice(0, wanted);
    if (!first.names?.length && top.every((row) => filledCount(row) === 0)) {
      throw new HmError('invalid-file', `${file.name} is empty.`);
    }
    const found = first.names
      ? namedHeader(first.names.map((name) => name.trim()))
      : findHeader(top, settings.header, notes);
    const start = found.rows.length;
    const rowWidth = top.slice(start).find((row) => !row.every(isBlank))?.length ?? 0;
    const header = asKnown(found, rowWidth, known);
    const width = header.cells.length || rowWidth;
    const looks = columnLooks(top.slice(start), width);
    const headings = headingsOf(header, width, notes);
    const filter = new BodyFilter(header, looks, notes);
    const body = filter.filter({
      ...first,
      rows: () => first.rows().slice(start),
      firstRow: start + 1,
    });
    const names = headings.map(({ name }) => name);
    const clocks = findClocks(names, body.rows.slice(0, SAMPLE_ROWS), settings, known, notes);
    const { delimiter, expectedRows } = first;
    const frame: Frame = { headings, header, looks, delimiter, expectedRows };
    for (const pair of clocks) {
      const { date, clock } = pair;
      frame.headings[date] = { ...headings[date], clock: names[clock] };
      [frame.headings[clock], looks[date], looks[clock]] = [undefined, 'time', 'word'];
      pair.join(body);
    }
    addZones(frame, settings, notes);
    yield [frame, body];
    for await (const batch of records) {
      if (batch.firstRow >= wantedRows.to) break;
      if (batch.firstRow < wantedRows.from) {
        filter.passOver();
        for (const clock of clocks) clock.passOver();
        continue;
      }
      if (batch.names && batch.names.length > frame.headings.length) {
        const all = headingsOf(
          namedHeader(batch.names.map((name) => name.trim())),
          batch.names.length,
          notes,
        );
        frame.headings.push(...all.slice(frame.headings.length));
      }
      const columnar = clocks.length === 0 && columnarBody(batch);
      if (columnar) {
        yield [frame, columnar];
        continue;
      }
      const next = filter.filter(batch);
      for (const clock of clocks) clock.join(next);
      yield [frame, next];
    }
  } finally {
    await records.return(undefined);
  }
}
