import { configJsonSchema } from '@hm/pipeline';
import { runSchema } from '../../../packages/service/src/config.js';
import { OUTPUT_DRIVERS, SOURCE_DRIVERS } from '../../../packages/service/src/connect/registry.js';
import type { Schema } from './settings.js';

type Driver = (typeof SOURCE_DRIVERS | typeof OUTPUT_DRIVERS)[string];

const asJson = (schema: Driver['schema']): Schema => schema.toJSONSchema({ io: 'input' }) as Schema;

/** One kind of object for each driver. */
function connectionOf(description: string, drivers: Readonly<Record<string, Driver>>): Schema {
  const oneOf = Object.entries(drivers).map(([name, { schema }]) => {
    const { properties, required } = asJson(schema);
    return { properties: { driver: { const: name }, ...properties }, required };
  });
  return { description, oneOf };
}

/** The pipeline's schema, with the parts that only the service knows. */
export function wholeConfig(): Schema {
  const { properties } = configJsonSchema() as Schema;
  const run = asJson(runSchema);
  return {
    properties: {
      ...properties,
      run: {
        ...properties?.run,
        properties: {
          ...run.properties,
          outputs: { description: run.properties?.outputs.description },
        },
      },
      'sources.NAME.connection': connectionOf('Where a source gets its rows.', SOURCE_DRIVERS),
      'run.outputs.NAME': connectionOf('Where forecasts go.', OUTPUT_DRIVERS),
    },
  };
}
