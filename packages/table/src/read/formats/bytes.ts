import { HmError } from '@hm/core';
import type { ByteFile } from './records.js';

const BLOCK_BYTES = 1 << 20;

/** Each block is fetched while the one before is parsed. */
export async function* blocks(
  file: ByteFile,
  from = 0,
  to = file.size,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const fetch = (start: number): Promise<Uint8Array<ArrayBuffer>> => {
    const block = file.read(start, Math.min(to, start + BLOCK_BYTES));
    // A failure counts when its block is awaited, and not at all if the reading has stopped.
    block.catch(() => undefined);
    return block;
  };
  let ahead = fetch(from);
  for (let start = from + BLOCK_BYTES; start < to; start += BLOCK_BYTES) {
    const block = await ahead;
    ahead = fetch(start);
    yield block;
  }
  yield ahead;
}

async function* inflated(
  packed: AsyncIterator<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array> {
  const reader = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const block = await packed.next();
      if (block.done) controller.close();
      else controller.enqueue(block.value);
    },
  })
    .pipeThrough<Uint8Array>(new DecompressionStream('gzip'))
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** Where each member of a gzip file starts. */
async function memberStarts(file: ByteFile): Promise<number[]> {
  const starts = [0];
  const gunzip = new (await import('fflate')).Gunzip(() => undefined);
  gunzip.onmember = (offset) => starts.push(offset);
  for await (const block of blocks(file)) gunzip.push(block);
  return starts;
}

/** `cat a.gz b.gz` makes a file of several members, which the web's standard stream refuses. They then go to it one by one. */
export async function* gunzipped(file: ByteFile): AsyncGenerator<Uint8Array> {
  let given = 0;
  try {
    try {
      for await (const bytes of inflated(blocks(file))) {
        given += bytes.length;
        yield bytes;
      }
    } catch {
      const starts = await memberStarts(file);
      for (const [i, start] of starts.entries()) {
        for await (const bytes of inflated(blocks(file, start, starts.at(i + 1)))) {
          if (bytes.length > given) yield bytes.subarray(Math.max(0, given));
          given -= bytes.length;
        }
      }
    }
  } catch (cause) {
    if (cause instanceof HmError) throw cause;
    throw new HmError('invalid-file', `${file.name} is a damaged or cut-off gzip file.`, { cause });
  }
}
