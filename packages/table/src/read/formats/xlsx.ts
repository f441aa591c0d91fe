import { describeValue, HmError, suggestName } from '@hm/core';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { nameKey } from '../../table/column.js';
import { snapToSecond } from '../cells/serial.js';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import { cellOf, type ByteFile, type RawCell, type Records } from './records.js';

const BATCH_ROWS = 2000;
/** Excel keeps a time of day, or a duration, as a date just after day 0 of its date system. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const HOUR = 3_600_000;
const LONGEST_DURATION = 1000 * HOUR;

/** The cells that the library will allocate for a sheet: it fills the whole rectangle. */
function cellsSpanned(xml: string): number {
  const lastRow = /\br="(\d+)"/.exec(xml.slice(xml.lastIndexOf('<row ')))?.[1] ?? 0;
  let width = 26;
  for (const [, letters] of xml.matchAll(/<c r="([A-Z]{2,})\d+"[^>/]*>/g)) {
    const column = Array.from(letters).reduce(
      (sum, letter) => sum * 26 + parseInt(letter, 36) - 9,
      0,
    );
    width = Math.max(width, column);
  }
  return Number(lastRow) * width;
}

/** The workbook with its size checked and its error cells as text, which the library would leave blank. */
function prepare(bytes: Uint8Array, file: string): Uint8Array {
  const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name);
  let unpacked = 0;
  unzipSync(bytes, {
    filter(entry) {
      if (isXml(entry)) checkLimit('workbookBytes', (unpacked += entry.originalSize), file);
      return false;
    },
  });
  const parts = unzipSync(bytes, { filter: isXml });
  for (const name of Object.keys(parts).filter((path) => path.includes('worksheets/'))) {
    const xml = strFromU8(parts[name]);
    checkLimit('sheetCells', cellsSpanned(xml), file);
    if (xml.includes(' t="e"')) parts[name] = strToU8(xml.replace(/(<c [^>]*t=)"e"/g, '$1"str"'));
  }
  return zipSync(parts, { level: 0 });
}

function sheetCell(value: unknown): RawCell {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date) || Number.isNaN(value.getTime())) return cellOf(value);
  const ms = snapToSecond(value.getTime());
  const zero = DAY_ZEROS.find((day) => ms >= day && ms < day + LONGEST_DURATION);
  if (zero === undefined) return new Date(ms);
  const hours = String(Math.floor((ms - zero) / HOUR)).padStart(2, '0');
  return hours + new Date(ms).toISOString().slice(13, -1).replace('.000', '');
}

function chooseSheet(sheets: Sheet[], wanted: string | number | undefined, notes: Notes): Sheet {
  const names = sheets.map(({ sheet }) => sheet);
  if (wanted !== undefined) {
    const found =
      sheets.find(
        ({ sheet }) => typeof wanted === 'string' && nameKey(sheet) === nameKey(wanted),
      ) ?? sheets.find((_, i) => i + 1 === Number(wanted));
    if (found) return found;
    throw new HmError(
      'invalid-option',
      `${notes.file} has no sheet ${describeValue(wanted)}. ${suggestName(String(wanted), names)}`,
    );
  }
  // A cover or a page of notes is one column wide, or far smaller than the data.
  const sizes = sheets.map(
    ({ data }) => data.length * ((data.at(0)?.length ?? 0) > 1 ? data[0].length : 0.01),
  );
  const chosen = sheets[sizes.findIndex((size) => size >= Math.max(...sizes) / 4)];
  const others = names.filter((name, i) => name !== chosen.sheet && sizes[i] > 0);
  if (others.length > 0) {
    notes.addChoice(
      'interpreted',
      `read the sheet ${describeValue(chosen.sheet)}, and not ${others.map(describeValue).join(', ')}. Set sheet to read another.`,
      { option: 'sheet' },
    );
  }
  return chosen;
}

/** The rows of one sheet of a workbook. */
export async function* xlsxRecords(
  file: ByteFile,
  sheet: string | number | undefined,
  notes: Notes,
): AsyncGenerator<Records> {
  checkLimit('workbookBytes', file.size, file.name);
  const workbook = prepare(await file.read(0, file.size), file.name);
  const { data } = chooseSheet(await readWorkbook(workbook.buffer as ArrayBuffer), sheet, notes);
  for (let start = 0; start < data.length; start += BATCH_ROWS) {
    const rows = data.slice(start, start + BATCH_ROWS).map((row) => row.map(sheetCell));
    yield { rows: () => rows, firstRow: start + 1 };
  }
}
