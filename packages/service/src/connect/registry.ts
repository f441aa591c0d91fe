import type { OutputDriver, SourceDriver } from './connection.js';

/** By the `driver` of a source's `connection`. */
export const SOURCE_DRIVERS: Readonly<Record<string, SourceDriver>> = {};

/** By the `driver` of an entry in `run.outputs`. */
export const OUTPUT_DRIVERS: Readonly<Record<string, OutputDriver>> = {};
