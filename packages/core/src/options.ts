import { partial, validate, type OptionShape } from './check.js';

/**
 * Validates the options of the function called `owner`. A misspelt option is an error.
 * Options set to `undefined` are left out, so the result can be spread over the defaults.
 */
export function readOptions<T>(owner: string, options: unknown, shape: OptionShape<T>): Partial<T> {
  return validate('invalid-option', `Options of ${owner}`, () => partial(shape)(options ?? {}, ''));
}
