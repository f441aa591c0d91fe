import { HmError } from '@hm/core';
import { checkLimit } from '../limits.js';
import type { Notes } from '../notes.js';
import type { ReadSettings } from '../options.js';
import { csvRecords } from './csv.js';
import { jsonlRecords } from './jsonl.js';
import type { ByteFile, Records } from './records.js';
import { textPieces } from './text.js';

/** Enough lines to show the delimiter below any title. */
const HEAD_LINES = 100;

async function* textRecords(
  file: ByteFile,
  isGzip: boolean,
  { encoding, delimiter }: ReadSettings,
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
    const isJson = /^\s*(\{\s*["}]|\[\s*\{)/.test(head);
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

/** What a file's first bytes say that it is. */
export async function formatOf(file: ByteFile) {
  const magic = String.fromCharCode(...(await file.read(0, Math.min(6, file.size))));
  if (magic.startsWith('PK\x03\x04')) return 'xlsx';
  if (/^PAR1[^\w ,;\t]/.test(magic)) return 'parquet';
  if (magic.startsWith('\xd0\xcf\x11\xe0')) return 'xls';
  return magic.startsWith('\x1f\x8b') ? 'gzip' : 'text';
}

/** The rows of a file of any format. Libraries load when first needed. */
export async function* openRecords(
  file: ByteFile,
  settings: ReadSettings,
  notes: Notes,
): AsyncGenerator<Records> {
  const format = await formatOf(file);
  if (format === 'xlsx') {
    const { xlsxRecords } = await import('./xlsx.js');
    yield* guarded(
      xlsxRecords(file, settings.sheet, notes),
      `${file.name} is damaged, or is a zip file but not an xlsx workbook. Save it again as xlsx or CSV.`,
    );
  } else if (format === 'parquet') {
    const { parquetRecords } = await import('./parquet.js');
    yield* guarded(parquetRecords(file), `${file.name} is a damaged or cut-off Parquet file.`);
  } else if (format === 'xls') {
    throw new HmError(
      'unsupported',
      `${file.name} is an old xls workbook, or one with a password. Save it as plain xlsx or CSV.`,
    );
  } else yield* textRecords(file, format === 'gzip', settings);
}
