import type { z } from 'zod';
import type { configSchema, setSchema } from './schema.js';

/** What to forecast and from what. Everything but the target's column has a default. */
export type SensorConfig = z.input<typeof configSchema>;
/** A config whose `target` and `horizon` may be lists. */
export type SensorSetConfig = z.input<typeof setSchema>;
export type SourceConfig = NonNullable<SensorConfig['sources']>[string];
export type ColumnConfig = NonNullable<SourceConfig['columns']>[string];
export type LearnerConfig = NonNullable<SensorConfig['learners']>[number];

/** A config with its preset and its defaults filled in. */
export type Settings = z.output<typeof configSchema>;
