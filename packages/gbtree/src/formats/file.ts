import {
  check,
  describeValue,
  HmError,
  schemaCheck,
  type ColumnSchema,
  type Schema,
} from '@hm/core';

/** A file's contents. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** No imported model has more features than this. */
export const FEATURE_LIMIT = 262_144;

export function bytesOf(contents: unknown, library: string): Uint8Array {
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) {
    return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  }
  throw new HmError(
    'invalid-file',
    `Pass the contents of the ${library} file, as bytes or text, not ${describeValue(contents)}.`,
  );
}

/** Text without a byte order mark. */
export function textOf(contents: unknown, library: string): string {
  const text =
    typeof contents === 'string' ? contents : new TextDecoder().decode(bytesOf(contents, library));
  return text.trim();
}

export function unsupported(library: string, what: string): HmError {
  return new HmError('unsupported', `This ${library} model uses ${what}, which is not supported.`);
}

/** A number that a file holds as text. Other text stays as it is, for a check to refuse. */
export function numeric(value: unknown): unknown {
  if (typeof value !== 'string' || value.trim() === '') return value;
  return Number.isNaN(Number(value)) ? value : Number(value);
}

/** The schema of a file's features. Without `names`, they go by position. */
export function importedSchema(
  count: number,
  names: readonly string[],
  traitsOf: (feature: number) => Omit<ColumnSchema, 'name'>,
): Schema {
  if (names.length > 0 && names.length !== count) {
    check.refuse('the number of feature names', String(count), names.length);
  }
  const columns = Array.from({ length: count }, (_, feature) => ({
    name: names.at(feature) ?? `x${feature}`,
    ...traitsOf(feature),
  }));
  return schemaCheck(columns, 'features');
}
