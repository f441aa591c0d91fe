import { describeValue, HmError, suggestName } from '@hm/core';
import { loadSchema, type ReadOptions } from '@hm/pipeline';
import { readConnection, type RunSettings } from './config.js';
import type { Output, Secrets } from './connect/connection.js';
import { watchFolder } from './connect/folder.js';
import { OUTPUT_DRIVERS, SOURCE_DRIVERS } from './connect/registry.js';
import type { Supply } from './loop/sources.js';
import type { ServiceOptions } from './types.js';

/** The sources that some of the sensors were trained with. */
export const sourcesOf = ({ sensors }: ServiceOptions): string[] => [
  ...new Set(sensors.flatMap(({ state }) => state.plan.sources.map(({ name }) => name))),
];

/** What feeds each source: its files, and its connection. */
export async function suppliesOf(options: ServiceOptions, secrets: Secrets): Promise<Supply[]> {
  const { config = {}, folder = '.', sensors, exports = {}, sources = {} } = options;
  const connected = new Map(Object.entries(sources));
  for (const [name, settings] of Object.entries(config.sources ?? {})) {
    const { connection, time, timeZone } = settings;
    if (!connection || connected.has(name)) continue;
    const schemas = sensors.map(({ state }) => state.schemas).find((s) => Object.hasOwn(s, name));
    const read: ReadOptions = {
      ...settings.read,
      ...(timeZone !== undefined && { timeZone }),
      ...(schemas && { schema: loadSchema(schemas[name]) }),
    };
    const open = readConnection(SOURCE_DRIVERS, connection, `sources.${name}.connection`);
    const { clock } = sensors[0].target;
    connected.set(name, await open({ name, folder, secrets, time, timeZone, read, clock }));
  }
  const supplies = [
    ...Object.entries(exports).map(([name, files]): Supply => {
      return { name, kind: 'files', source: watchFolder(files), isLead: !connected.has(name) };
    }),
    ...[...connected].map(([name, source]): Supply => {
      return { name, kind: 'source', source, isLead: true };
    }),
  ];
  const known = sourcesOf(options);
  for (const { name } of supplies.filter((each) => !known.includes(each.name))) {
    throw new HmError(
      'invalid-option',
      `The model was not trained with a source ${describeValue(name)}. ${suggestName(name, known)}`,
    );
  }
  return supplies;
}

/** By name, what opens each output. */
export function outputsOf(
  { folder = '.', outputs, sensors }: ServiceOptions,
  settings: RunSettings,
  context: { secrets: Secrets; signal: AbortSignal },
): Map<string, () => Promise<Output>> {
  const tasks = sensors.map(({ target }) => ({
    target: target.column,
    horizon: String(target.horizon),
  }));
  const configured = Object.entries(settings.outputs).map(([name, connection]) => {
    const open = readConnection(OUTPUT_DRIVERS, connection, `run.outputs.${name}`);
    return [name, () => open({ ...context, name, folder, tasks })] as const;
  });
  return new Map([...configured, ...Object.entries(outputs ?? {})]);
}
