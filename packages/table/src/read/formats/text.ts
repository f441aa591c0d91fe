import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { describeValue, HmError } from '@hm/core';
import type { ByteFile } from './records.js';

const BLOCK_BYTES = 1 << 20;
/** Small enough for a piece's cells to die young and stay in the processor's cache. */
const PIECE_BYTES = 1 << 16;

/** Each block is fetched while the one before is parsed. */
async function* blocks(file: ByteFile): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const fetch = (start: number): Promise<Uint8Array<ArrayBuffer>> => {
    const block = file.read(start, Math.min(file.size, start + BLOCK_BYTES));
    // A failure counts when its block is awaited, and not at all if the reading has stopped.
    block.catch(() => undefined);
    return block;
  };
  let ahead = fetch(0);
  for (let start = BLOCK_BYTES; start < file.size; start += BLOCK_BYTES) {
    const block = await ahead;
    ahead = fetch(start);
    yield block;
  }
  yield ahead;
}

async function* gunzipped(file: ByteFile): AsyncGenerator<Uint8Array> {
  const packed = blocks(file);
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
  } catch (cause) {
    if (cause instanceof HmError) throw cause;
    throw new HmError('invalid-file', `${file.name} is a damaged or cut-off gzip file.`, { cause });
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

function decoderOf(file: string, encoding: string): (bytes?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    throw new HmError(
      'invalid-option',
      `The encoding ${describeValue(encoding)} is not known. Use a name such as "windows-1252" or "utf-16le".`,
      { cause },
    );
  }
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      throw new HmError(
        'invalid-file',
        `${file} is not ${encoding} text. Set encoding to the one it was saved in, such as "windows-1252" or "utf-16le".`,
        { cause, remedy: { option: 'encoding' } },
      );
    }
  };
}

/** A file's text, piece by piece, with every line end as `\n`. */
export async function* textPieces(
  file: ByteFile,
  isGzip: boolean,
  encoding = 'utf-8',
): AsyncGenerator<string, void> {
  const decode = decoderOf(file.name, encoding);
  let afterReturn = false;
  for await (const block of isGzip ? gunzipped(file) : blocks(file)) {
    for (let start = 0; start < block.length; start += PIECE_BYTES) {
      const decoded = decode(block.subarray(start, start + PIECE_BYTES));
      const text: string = afterReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
      afterReturn = text.endsWith('\r');
      yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    }
  }
  yield decode();
}
