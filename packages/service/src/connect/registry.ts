import type { OutputDriver, SourceDriver } from './connection.js';
import { mqttOutput } from './mqtt/output.js';
import { mqttSource } from './mqtt/source.js';
import { opcuaOutput } from './opcua/output.js';
import { opcuaSource } from './opcua/source.js';
import { SQL_DRIVERS } from './sql/drivers.js';
import { webhookOutput } from './webhook.js';

const databases = Object.entries(SQL_DRIVERS);

/** By the `driver` of a source's `connection`. */
export const SOURCE_DRIVERS: Readonly<Record<string, SourceDriver>> = {
  ...Object.fromEntries(databases.map(([name, { source }]) => [name, source])),
  mqtt: mqttSource,
  opcua: opcuaSource,
};

/** By the `driver` of an entry in `run.outputs`. */
export const OUTPUT_DRIVERS: Readonly<Record<string, OutputDriver>> = {
  ...Object.fromEntries(databases.map(([name, { output }]) => [name, output])),
  mqtt: mqttOutput,
  opcua: opcuaOutput,
  webhook: webhookOutput,
};
