import { integer, validate, type Check } from './check.js';
import { describeValue, HmError, isPromise } from './error.js';

/** What every saved model or state begins with. */
export interface Envelope<Format extends string = string> {
  format: Format;
  version: number;
}

/** Turns the body of a file into that of the next version. It checks whatever it reads of it. */
export type Migration = (body: Record<string, unknown>) => Record<string, unknown>;

/** A format as this release writes it, with a migration from each earlier version to the next. */
export interface SavedFormat extends Envelope {
  migrations?: Readonly<Record<number, Migration>>;
}

/** A saved file as an object, whether it was given as text or not. */
export function parseSaved(saved: unknown, format: string): unknown {
  try {
    return typeof saved === 'string' ? JSON.parse(saved.trim()) : saved;
  } catch (cause) {
    throw new HmError(
      'invalid-file',
      `This is not a whole ${format} file: it is not valid JSON. Pass the text that JSON.stringify wrote, or the parsed object.`,
      { cause },
    );
  }
}

/**
 * Opens a saved file, given as JSON text or as the parsed object, and migrates it to the current
 * version. `body` checks all that follows the envelope; it descends only as deep as the format
 * does, so a cyclic object fails it.
 */
export function readSaved<T>(saved: unknown, expected: SavedFormat, body: Check<T>): T {
  const file = parseSaved(saved, expected.format);
  if (ArrayBuffer.isView(file)) {
    throw new HmError('invalid-file', `Pass a ${expected.format} file as text, not as bytes.`);
  }
  const { format, version, ...rest } = (file ?? {}) as Partial<Record<string, unknown>>;
  if (format !== expected.format) {
    const kind = isPromise(file) ? file : format;
    const found = kind === undefined ? 'it has no format' : `it is ${describeValue(kind)}`;
    throw new HmError('invalid-file', `This is not a ${expected.format} file: ${found}.`);
  }
  return validate('invalid-file', `This ${expected.format} file is damaged`, () => {
    const written = integer({ min: 1 })(version, 'version');
    if (written > expected.version) {
      throw new HmError(
        'newer-file',
        `This ${expected.format} file has version ${describeValue(version)}, and this release reads up to version ${expected.version}. Upgrade the package.`,
      );
    }
    let current = rest;
    for (let from = written; from < expected.version; from++) {
      current = expected.migrations?.[from](current) ?? current;
    }
    return body(current, '');
  });
}
