import { check, type Check } from '@hm/core';

/** Numbers in an array or a typed array. `NaN` and `null` are missing. */
export type Series = ArrayLike<number | null>;

/** Beyond this a number is as good as infinite: its axis would overflow. */
export const LARGEST = 1e300;

/** A number to draw, or NaN for one that is infinite or missing. JSON writes both as `null`. */
export const amount: Check<number> = (value, path) => {
  if (value === null) return NaN;
  if (typeof value !== 'number') return check.refuse(path, 'a number', value);
  return Math.abs(value) < LARGEST ? value : NaN;
};

export const series: Check<number[]> = (value, path) =>
  Array.from(check.list()(value, path), (item, i) =>
    // A path for each of a million values would cost more than the chart.
    amount(item, typeof item === 'number' ? path : `${path}[${i}]`),
  );

export const texts: Check<string[]> = /* @__PURE__ */ check.array(check.string);

/** The properties that are drawn. Others are passed over, so a whole result fits any chart of it. */
export function fields<T>(shape: { [Key in keyof T]: Check<T[Key]> }): Check<T> {
  const checks = Object.entries<Check<unknown>>(shape);
  return (value, path) => {
    if (typeof value !== 'object' || value === null || check.isList(value)) {
      return check.refuse(path, 'an object', value);
    }
    const given = value as Record<string, unknown>;
    const prefix = path && `${path}.`;
    return Object.fromEntries(
      checks.map(([key, item]) => [key, item(given[key], prefix + key)]),
    ) as T;
  };
}

/** An object that passes `item`, and whose lists at `keys` are equally long where they are given. */
export function aligned<Key extends string, T extends Partial<Record<Key, ArrayLike<unknown>>>>(
  item: Check<T>,
  ...keys: Key[]
): Check<T> {
  return (value, path) => {
    const result = item(value, path);
    const [first, ...others] = keys.filter((key) => result[key]);
    for (const key of others) requireLength(result[key], result[first]?.length, `${path}.${key}`);
    return result;
  };
}

export function requireLength(
  list: ArrayLike<unknown> | undefined,
  length: number | undefined,
  path: string,
): void {
  if (list?.length !== length) check.refuse(`the length of ${path}`, String(length), list?.length);
}

/** What passes `item` and then `verify`, which refuses with `check.refuse`. */
export function verified<T>(item: Check<T>, verify: (value: T, path: string) => void): Check<T> {
  return (value, path) => {
    const result = item(value, path);
    verify(result, path);
    return result;
  };
}
