import { HmError } from '@hm/core';
import Papa from 'papaparse';
import { checkLimit, readLimits } from '../limits.js';
import { placeOf } from '../notes.js';
import { findDelimiter, SPACES } from './delimiter.js';
import { StrayQuotes } from './quotes.js';
import type { RawRow, Records } from './records.js';

/** Papa Parse's fast mode splits twice, which pays only on rows of more cells than this. */
const LONG_ROW = 12;

function countOf(mark: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/**
 * Splits delimited text into rows. `head` is the start of the text, and `pieces` the rest.
 * Each piece is parsed up to its last line end; a row left open by a quote waits for the next.
 */
export async function* csvRecords(
  file: string,
  head: string,
  pieces: AsyncIterable<string>,
  given: string | undefined,
  bytes: number | undefined,
): AsyncGenerator<Records> {
  const hint = /^"?sep=(.)"?.*\n/i.exec(head);
  // Excel's hint becomes an empty row, so that rows keep their numbers.
  let pending = hint ? head.slice(hint[0].length - 1) : head;
  const sample = pending.slice(0, pending.lastIndexOf('\n') + 1) || pending;
  const delimiter = given ?? hint?.[1] ?? findDelimiter(sample);
  const later = sample.slice(sample.length >> 1);
  const lines = Math.max(1, countOf('\n', later));
  // Left to itself, Papa Parse takes its fast mode for a piece without quotes.
  const fastMode = countOf(delimiter, later) > LONG_ROW * lines ? undefined : false;
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode });
  const expectedRows = bytes && (bytes * lines) / later.length;
  let firstRow = 1;

  const widths = later
    .split('\n', 100)
    .filter(Boolean)
    .map((line) => countOf(delimiter, line) + 1);
  const strays = new StrayQuotes(delimiter, widths.sort((a, b) => a - b)[widths.length >> 1]);

  const parse = (text: string, isLast: boolean) =>
    parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;

  /** Text that has quotes, mended if need be, and its rows. */
  const parseQuoted = (written: string, isLast: boolean): [string, Papa.ParseResult<string[]>] => {
    const plain = strays.mayHaveDitto(written) ? undefined : parse(written, isLast);
    if (plain?.errors.length === 0) return [written, plain];
    const text = strays.mend(written, isLast);
    const parsed = parse(text, isLast);
    if (parsed.errors.length === 0) return [text, parsed];
    throw new HmError(
      'invalid-file',
      `${placeOf(file, undefined, [firstRow + (parsed.errors[0].row ?? 0)])}: a quoted cell is not closed properly. Close the quote, and double any quote inside it.`,
    );
  };

  /** Without quotes, lines are rows, so those that nobody asks for need only be counted. */
  function* take(isLast: boolean): Generator<Records> {
    const end = isLast ? pending.length : pending.lastIndexOf('\n') + 1;
    let text = pending.slice(0, end);
    if (delimiter === SPACES) text = text.replace(/ {2,}/g, ' ').replace(/^ | $/gm, '');
    let parsed: Papa.ParseResult<string[]> | undefined;
    if (text.includes('"')) [text, parsed] = parseQuoted(text, isLast);
    pending = text.slice(parsed?.meta.cursor ?? text.length) + pending.slice(end);
    const rows = (): RawRow[] => (parsed ??= parse(text, isLast)).data;
    yield { rows, firstRow, delimiter, expectedRows };
    firstRow += parsed?.data.length ?? countOf('\n', text);
  }

  yield* take(false);
  let stuckAt = 0;
  for await (const piece of pieces) {
    pending += piece;
    // A row longer than a piece is tried again only once it has doubled, which keeps the time linear.
    if (pending.length < Math.min(2 * stuckAt, readLimits.lineLength)) continue;
    yield* take(false);
    stuckAt = pending.length;
    checkLimit('lineLength', stuckAt, placeOf(file, undefined, [firstRow]));
  }
  yield* take(true);
}
