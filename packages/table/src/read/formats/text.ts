import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { describeValue, HmError } from '@hm/core';
import { blocks, gunzipped } from './bytes.js';
import type { ByteFile } from './records.js';

/** Small enough for a piece's cells to die young and stay in the processor's cache. */
const PIECE_BYTES = 1 << 16;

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
        `${file} is not ${encoding} text. Set encoding to the one it was saved in, such as "windows-1252", "gbk" or "utf-16le".`,
        { cause, remedy: { option: 'encoding' } },
      );
    }
  };
}

/** A file's text, piece by piece, with every line end as `\n`. A byte order mark overrules `encoding`. */
export async function* textPieces(
  file: ByteFile,
  isGzip: boolean,
  encoding = 'utf-8',
): AsyncGenerator<string, void> {
  let decode: ReturnType<typeof decoderOf> | undefined;
  let afterReturn = false;
  for await (const block of isGzip ? gunzipped(file) : blocks(file)) {
    decode ??= decoderOf(file.name, getBOMEncoding(block) ?? encoding);
    for (let start = 0; start < block.length; start += PIECE_BYTES) {
      const decoded = decode(block.subarray(start, start + PIECE_BYTES));
      const text: string = afterReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
      afterReturn = text.endsWith('\r');
      yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    }
  }
  yield decode?.() ?? '';
}
