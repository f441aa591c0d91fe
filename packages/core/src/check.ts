import { describeValue, HmError, type HmErrorCode } from './error.js';
import { suggestName } from './suggest.js';

/** Returns `value` as a `T`, or throws an error that names `path`. Options and saved files use these. */
export type Check<T> = (value: unknown, path: string) => T;

/** A check for each property of `T`. */
export type Shape<T> = { [Key in keyof T]-?: Check<T[Key]> };

/** A check for each option. Any option may be left out, so none handles `undefined`. */
export type OptionShape<T> = { [Key in keyof T]-?: Check<Exclude<T[Key], undefined>> };

/** Bounds on a number. `min` and `max` are inclusive, `above` and `below` are not. */
export interface Bounds {
  min?: number;
  max?: number;
  above?: number;
  below?: number;
}

/** A failed check, before {@link validate} gives it its code and context. */
class Mismatch extends Error {}

/** Fails a check: "`path` must be `expected`, but is `value`." */
export function refuse(path: string, expected: string, value: unknown): never {
  throw new Mismatch(`${path} must be ${expected}, but is ${describeValue(value)}.`);
}

function bounded(noun: string, isKind: (value: number) => boolean) {
  return ({ min, max, above, below }: Bounds = {}): Check<number> =>
    (value, path) => {
      if (
        typeof value === 'number' &&
        isKind(value) &&
        value >= (min ?? -Infinity) &&
        value <= (max ?? Infinity) &&
        value > (above ?? -Infinity) &&
        value < (below ?? Infinity)
      ) {
        return value;
      }
      const limits = Object.entries({ 'at least': min, above, 'at most': max, below })
        .filter(([, limit]) => limit !== undefined)
        .map(([words, limit]) => `${words} ${String(limit)}`);
      return refuse(path, limits.length ? `${noun} (${limits.join(' and ')})` : noun, value);
    };
}

/** A finite number within bounds. */
export const number = bounded('a number', Number.isFinite);

/** A whole number within bounds. */
export const integer = bounded('a whole number', Number.isSafeInteger);

/** Any value for which `test` holds. `expected` completes "must be …". */
export function matching<T>(expected: string, test: (value: unknown) => value is T): Check<T> {
  return (value, path) => (test(value) ? value : refuse(path, expected, value));
}

export const boolean: Check<boolean> = (value, path) =>
  typeof value === 'boolean' ? value : refuse(path, 'true or false', value);

export const string: Check<string> = (value, path) =>
  typeof value === 'string' ? value : refuse(path, 'text', value);

/** A function. Its signature cannot be checked at run time. */
export function callback<T extends (...args: never[]) => unknown>(): Check<T> {
  return matching('a function', (value): value is T => typeof value === 'function');
}

/** One of the values listed. */
export function oneOf<const T extends readonly unknown[]>(...choices: T): Check<T[number]> {
  const expected = `one of ${choices.map(describeValue).join(', ')}`;
  return matching(expected, (value): value is T[number] => choices.includes(value));
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

export function nullable<T>(check: Check<T>): Check<T | null> {
  return (value, path) => (value === null ? null : check(value, path));
}

/** Whether `value` is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** An array or typed array, passed on as it is: whoever reads it checks its items. */
export function list<T>(): Check<ArrayLike<T>> {
  return matching('an array', (value): value is ArrayLike<T> => isList(value));
}

/** A copy of an array or typed array with every item checked, and its length too if given. */
export function array<T>(item: Check<T>, length?: number): Check<T[]> {
  return (value, path) => {
    if (!isList(value)) return refuse(path, 'an array', value);
    if (length !== undefined && value.length !== length) {
      refuse(`the length of ${path}`, String(length), value.length);
    }
    return Array.from(value, (entry, index) => item(entry, `${path}[${index}]`));
  };
}

function properties(value: unknown, path: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || isList(value)) {
    return refuse(path || 'the value', 'an object', value);
  }
  return value as Record<string, unknown>;
}

function checkProperties<T>(shape: Record<string, Check<unknown>>, required: boolean): Check<T> {
  const known = Object.keys(shape);
  return (value, path) => {
    const given = properties(value, path);
    const prefix = path ? `${path}.` : '';
    for (const key of Object.keys(given)) {
      if (!Object.hasOwn(shape, key)) {
        throw new Mismatch(
          `${describeValue(prefix + key)} is not known. ${suggestName(key, known)}`,
        );
      }
    }
    const result: Record<string, unknown> = {};
    for (const key of known) {
      if (given[key] === undefined && !required) continue;
      const checked = shape[key](given[key], prefix + key);
      if (checked !== undefined) result[key] = checked;
    }
    return result as T;
  };
}

/** An object with exactly the properties of `shape`. */
export function object<T>(shape: Shape<T>): Check<T> {
  return checkProperties(shape, true);
}

/** An object with any of the properties of `shape`. Undefined ones are left out of the result. */
export function partial<T>(shape: OptionShape<T>): Check<Partial<T>> {
  return checkProperties(shape, false);
}

/** An object whose keys are the user's own, such as column names. The result has no prototype. */
export function record<T>(item: Check<T>): Check<Record<string, T>> {
  return (value, path) => {
    const result = Object.create(null) as Record<string, T>;
    for (const [key, entry] of Object.entries(properties(value, path))) {
      result[key] = item(entry, `${path}[${describeValue(key)}]`);
    }
    return result;
  };
}

/** Runs checks, and turns a failure into an `HmError` whose message starts with `context`. */
export function validate<T>(code: HmErrorCode, context: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw error instanceof Mismatch ? new HmError(code, `${context}: ${error.message}`) : error;
  }
}
