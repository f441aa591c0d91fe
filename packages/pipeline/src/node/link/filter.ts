import { check, describeValue, HmError, type Check } from '@hm/core';
import type { ColumnInfo } from '@hm/table';
import type { FilterFactory } from '../../link/options.js';
import type { TagFilter } from '../../link/window/series.js';

/**
 * A filter that worker threads can load: an exported function `(column, settings)` that makes one
 * tag's filter. Files are then read apart, so each file starts its filters afresh.
 */
export interface FilterReference {
  /** The URL of the module that exports it. Default: `@hm/pipeline`. */
  module?: string;
  /** The name under which it is exported. */
  name: string;
  /** Plain data. */
  settings?: unknown;
}

export const filterCheck: Check<FilterFactory | FilterReference> = (value, path) =>
  typeof value === 'function'
    ? check.callback<FilterFactory>()(value, path)
    : check.object<FilterReference>({
        module: check.optional(check.string),
        name: check.string,
        settings: (settings) => settings,
      })(value, path);

export async function loadFilter(
  filter: FilterFactory | FilterReference | undefined,
): Promise<FilterFactory | undefined> {
  if (typeof filter !== 'object') return filter;
  const { module, name, settings } = filter;
  const refuse = (cause?: unknown): never => {
    throw new HmError(
      'invalid-option',
      `The filter ${describeValue(name)} cannot be loaded from ${module ?? '@hm/pipeline'}. Export it under that name, and set module to import.meta.url.`,
      { cause },
    );
  };
  const loading: Promise<unknown> =
    module === undefined ? import('../../index.js') : import(module);
  const make = ((await loading.catch(refuse)) as Record<string, unknown>)[name];
  if (typeof make !== 'function') refuse();
  return (column) =>
    (make as (column: ColumnInfo, settings: unknown) => TagFilter | undefined)(column, settings);
}
