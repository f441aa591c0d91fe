import { HmError } from '@hm/core';
import { formatOf } from './formats/open.js';
import type { ByteFile } from './formats/records.js';
import { FileStream, type StreamPlan } from './stream.js';

/** A file's order of time is judged by so many lines, evenly apart. */
const PROBES = 64;

/** The header and the rows that show the layout lie within so many lines. */
const HEAD_LINES = 130;

/** A row's time may be settled by the rows of the day before it, as in a repeated hour. */
const MARGIN = 86_400_000;

const BLOCK = 1 << 16;
const NEWLINE = 10;

type Range = readonly [start: number, end: number];

/** Where the text begins that follows so many line ends from `start`. */
async function afterLines(file: ByteFile, start: number, lines: number): Promise<number> {
  for (let at = start, left = lines; at < file.size; at += BLOCK) {
    const block = await file.read(at, Math.min(file.size, at + BLOCK));
    for (let i = block.indexOf(NEWLINE); i >= 0; i = block.indexOf(NEWLINE, i + 1)) {
      if (--left === 0) return at + i + 1;
    }
  }
  return file.size;
}

/** Some ranges of a file, as a file. */
function spliced(file: ByteFile, ranges: readonly Range[]): ByteFile {
  return {
    name: `${file.name}, without its earlier rows`,
    size: ranges.reduce((sum, [start, end]) => sum + end - start, 0),
    async read(from, to) {
      const bytes = new Uint8Array(to - from);
      let offset = 0;
      for (const [start, end] of ranges) {
        const [first, last] = [Math.max(from, offset), Math.min(to, offset + end - start)];
        const shift = start - offset;
        if (first < last) bytes.set(await file.read(first + shift, last + shift), first - from);
        offset += end - start;
      }
      return bytes;
    },
  };
}

/** The times of a wide file's rows. Undefined for any other layout, and for lines that are no rows. */
async function timesIn(file: ByteFile, plan: StreamPlan, column: string) {
  const stream = new FileStream(file, plan);
  const times: number[] = [];
  try {
    for await (const chunk of stream.chunks()) times.push(...chunk.column(column).values);
  } catch (error) {
    if (error instanceof HmError) return undefined;
    throw error;
  }
  return stream.isWide ? times : undefined;
}

/**
 * A file without most of its rows from before a time, if it is plain text with a row a line, in order
 * of time. Its first rows stay, since they show how it is written. Any other file stays whole.
 */
export async function tailOf(
  file: ByteFile,
  plan: StreamPlan,
  column: string,
  since: number,
): Promise<ByteFile> {
  if (file.size < PROBES * BLOCK || (await formatOf(file)) !== 'text') return file;
  const head: Range = [0, await afterLines(file, 0, HEAD_LINES)];
  const lines: Range[] = [];
  for (let k = 1; k <= PROBES; k++) {
    const place = Math.floor((k * (file.size - BLOCK)) / PROBES);
    const start = await afterLines(file, place, 1);
    if (start < (lines.at(-1) ?? head)[1] || start === file.size) continue;
    lines.push([start, await afterLines(file, start, 1)]);
  }
  const times = await timesIn(spliced(file, [head, ...lines]), plan, column);
  const probed = times?.slice(-lines.length - 1) ?? [];
  if (!probed.every((time, k) => k === 0 || time > probed[k - 1])) return file;
  const cut = probed.findLastIndex((time) => time < since - MARGIN) - 1;
  if (cut < 0) return file;
  // A line that was no row would shift the times against the lines, so the cut is checked alone.
  const alone = await timesIn(spliced(file, [head, lines[cut]]), plan, column);
  if (alone?.at(-1) !== probed[cut + 1]) return file;
  return spliced(file, [head, [lines[cut][0], file.size]]);
}
