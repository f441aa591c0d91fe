/* eslint-disable no-control-regex -- Formats start with such bytes. */
import { HmError } from '@hm/core';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import type { SavedSettings } from '../options.js';
import { csvRecords } from './csv.js';
import { jsonlRecords } from './jsonl.js';
import { memoryFile, type ByteFile, type Records } from './records.js';
import { textPieces } from './text.js';

/** Enough lines to show the delimiter below any title. */
const HEAD_LINES = 100;

async function* textRecords(
  file: ByteFile,
  isGzip: boolean,
  { encoding, delimiter }: SavedSettings,
): AsyncGenerator<Records> {
  const pieces = textPieces(file, isGzip, encoding);
  try {
    let head = '';
    let lines = 0;
    let lineStart = 0;
    while (lines < HEAD_LINES && (lines === 0 || head.length < 2 ** 22)) {
      const { done, value } = await pieces.next();
      if (done) {
        head += '\n';
        break;
      }
      lines += value.split('\n').length - 1;
      if (value.includes('\n')) lineStart = head.length + value.lastIndexOf('\n');
      head += value;
      checkLimit('lineLength', head.length - lineStart, file.name);
    }
    if (/\0.\0.\0/s.test(head.slice(0, 1000).replace(/\0{2,}/g, ''))) {
      throw new HmError(
        'invalid-file',
        `${file.name} is not plain text. If it was saved as Unicode text, set encoding to "utf-16le".`,
        { remedy: { option: 'encoding', value: 'utf-16le' } },
      );
    }
    const isJson = /^(\s*(#|\/\/|```).*\n){0,9}\s*(\{\s*["}]|\[\s*\{)/.test(head);
    yield* isJson
      ? jsonlRecords(file.name, head, pieces)
      : csvRecords(file.name, head, pieces, delimiter, isGzip ? undefined : file.size);
  } finally {
    await pieces.return();
  }
}

/** Turns whatever a library throws at a damaged file into a message. */
async function* guarded(records: AsyncIterable<Records>, message: string): AsyncGenerator<Records> {
  try {
    yield* records;
  } catch (cause) {
    throw cause instanceof HmError ? cause : new HmError('invalid-file', message, { cause });
  }
}

const UNPACK = 'Unpack it first.';
const EXPORT = 'Export its table as CSV, xlsx or Parquet.';
const NO_TABLE = 'Give a CSV, xlsx, Parquet or JSON Lines file.';

/** Files that are not read, by their first bytes. */
const OTHERS: [start: RegExp, what: string, advice: string][] = [
  [
    /^\xd0\xcf\x11\xe0/,
    'an old xls workbook, or one with a password',
    'Save it as plain xlsx or CSV.',
  ],
  [/^\xfd7zXZ/, 'an xz archive', UNPACK],
  [/^BZh\d1AY/, 'a bzip2 archive', UNPACK],
  [/^\(\xb5\/\xfd/, 'a Zstandard archive', UNPACK],
  [/^7z\xbc\xaf/, 'a 7-Zip archive', UNPACK],
  [/^Rar!\x1a/, 'a RAR archive', UNPACK],
  [/^.{257}ustar/s, 'a tar archive', UNPACK],
  [/^(ARROW1\0|FEA1)/, 'an Arrow or Feather file', EXPORT],
  [/^SQLite format 3/, 'an SQLite database', EXPORT],
  [/^.{4}Standard (Jet|ACE)/s, 'an Access database', EXPORT],
  [/^(\x89HDF|CDF[\x01\x02])/, 'an HDF5 or NetCDF file', EXPORT],
  [/^MATLAB \d\.\d MAT/, 'a MATLAB file', EXPORT],
  [/^TDSm/, 'a LabVIEW TDMS file', EXPORT],
  [/^(\x80[\x02-\x05]|\x93NUMPY)/, 'a Python pickle or NumPy file', EXPORT],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i, 'an HTML or XML document', EXPORT],
  [/^%PDF-/, 'a PDF document', NO_TABLE],
  [/^\x89PNG/, 'a PNG image', NO_TABLE],
  [/^\xff\xd8\xff/, 'a JPEG image', NO_TABLE],
  [/^(GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP)/s, 'an image', NO_TABLE],
];

/** What a file's first bytes say that it is. One that is no table is refused. */
export async function formatOf(file: ByteFile) {
  const start = String.fromCharCode(...(await file.read(0, Math.min(512, file.size))));
  const other = OTHERS.find(([pattern]) => pattern.test(start));
  if (other) throw new HmError('unsupported', `${file.name} is ${other[1]}. ${other[2]}`);
  if (/^PK(\x03\x04|\x05\x06)/.test(start)) return 'zip';
  if (/^PAR1[^\w ,;\t]/.test(start)) return 'parquet';
  return start.startsWith('\x1f\x8b') ? 'gzip' : 'text';
}

async function* zipRecords(
  file: ByteFile,
  settings: SavedSettings,
  notes: Notes,
  isInner: boolean,
): AsyncGenerator<Records> {
  const { parts, isWorkbook } = await (await import('./zip.js')).unzip(file);
  if (isWorkbook)
    yield* (await import('./xlsx/workbook.js')).workbookRecords(parts, settings, notes);
  else if (isInner) throw new HmError('unsupported', `${file.name} is a zip archive. ${UNPACK}`);
  else {
    const [[name, bytes]] = Object.entries(parts);
    yield* openRecords(memoryFile(`${name} in ${file.name}`, bytes), settings, notes, true);
  }
}

/** The rows of a file of any format. Libraries load when first needed. */
export async function* openRecords(
  file: ByteFile,
  settings: SavedSettings,
  notes: Notes,
  isInner = false,
): AsyncGenerator<Records> {
  const format = await formatOf(file);
  if (format === 'zip') {
    yield* guarded(
      zipRecords(file, settings, notes, isInner),
      `${file.name} is a damaged or cut-off workbook or zip archive, or has a password.`,
    );
  } else if (format === 'parquet') {
    const { parquetRecords } = await import('./parquet/records.js');
    yield* guarded(
      parquetRecords(file, settings),
      `${file.name} is a damaged or cut-off Parquet file.`,
    );
  } else yield* textRecords(file, format === 'gzip', settings);
}
