/** What went wrong, for programs. Codes are stable; messages are for people and may change. */
export type HmErrorCode =
  /** An option is misspelt, of the wrong type or out of range. */
  | 'invalid-option'
  /** The data has the wrong form: ragged rows, unequal lengths, no rows. */
  | 'invalid-shape'
  /** A cell holds something that cannot be used, such as an infinity or a negative weight. */
  | 'invalid-value'
  /** A cell is missing where a value is needed. */
  | 'missing-value'
  /** A column that is needed is not in the data. */
  | 'missing-column'
  /** A file is damaged or is not of the kind expected. */
  | 'invalid-file'
  /** A file was saved by a later release. */
  | 'newer-file'
  /** The input can be read in more than one way; an option settles it. */
  | 'ambiguous'
  /** The input is valid but uses something that is not supported. */
  | 'unsupported'
  /** The input is past a stated limit. */
  | 'limit-exceeded'
  /** A file could not be read or written. */
  | 'io'
  /** A worker thread stopped before its work was done. */
  | 'worker-failed'
  /** A refit does worse than the model that it would replace. */
  | 'worse-model'
  /** The caller's `signal` stopped the work. */
  | 'aborted';

/**
 * The option that would mend an error, or change what a note reports. The message names it too, in
 * its closing advice, so that a program can put its own flag or field in that place.
 */
export interface Remedy {
  /** Its path among the options of the call, such as `dateOrder` or `long.tag`. */
  readonly option: string;
  /** The value to give it, where only one will do. */
  readonly value?: unknown;
}

const BRAND = /* @__PURE__ */ Symbol.for('hm.error');

/** The one error class of every hot-metal package. */
export class HmError extends Error {
  override readonly name = 'HmError';
  declare readonly remedy?: Remedy;

  constructor(
    readonly code: HmErrorCode,
    message: string,
    options?: ErrorOptions & { remedy?: Remedy },
  ) {
    super(message, options);
    if (options?.remedy) this.remedy = options.remedy;
    Object.defineProperty(this, BRAND, {});
  }

  /** `instanceof` also knows the errors of another copy, as where one is imported and one required. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== HmError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** An `HmError` with the place where it arose before its message. Any other error is left as it is. */
export function errorIn(place: string, cause: unknown): unknown {
  if (!(cause instanceof HmError)) return cause;
  return new HmError(cause.code, `${place}: ${cause.message}`, { cause, remedy: cause.remedy });
}

export function isPromise(value: unknown): boolean {
  return typeof (value as { then?: unknown } | null | undefined)?.then === 'function';
}

/** A short, single-line rendering of any value, for an error message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (isPromise(value)) return 'a promise, which needs an await';
  if (typeof value === 'object' && value !== null) return 'an object';
  return String(value);
}
