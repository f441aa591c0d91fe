import { HmError, suggestName } from '@hm/core';
import { z } from 'zod';
import { PRESETS } from './presets.js';
import { configSchema, setSchema } from './schema.js';
import type { SensorConfig, Settings } from './types.js';

/** The JSON Schema of a config, for editors. */
export function configJsonSchema(): object {
  return z.toJSONSchema(setSchema, { io: 'input' });
}

/** The property names that the schema allows at a path. */
function namesAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
  ) {
    return namesAt(schema.unwrap(), path);
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((each) => namesAt(each, path));
  if (schema instanceof z.ZodArray) return namesAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodRecord) return namesAt(schema.valueType, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  const shape = schema.shape as Record<PropertyKey, z.core.$ZodType>;
  return path.length === 0 ? Object.keys(shape) : namesAt(shape[path[0]], path.slice(1));
}

function explain(issue: z.core.$ZodIssue, parent: readonly PropertyKey[] = []): string {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    const hint = suggestName(key, namesAt(setSchema, path));
    return `${z.core.toDotPath([...path, key])} is not known. ${hint}`;
  }
  // Of a union's alternatives, the one that got past its outer type is the one that was meant.
  const inner =
    issue.code === 'invalid_union' &&
    issue.errors.flat().find(({ code, path }) => path.length > 0 || code === 'unrecognized_keys');
  return inner ? explain(inner, path) : `${z.core.toDotPath(path) || 'it'}: ${issue.message}.`;
}

const MAX_DEPTH = 32;

/** A copy that zod can check: it would skip a column named `__proto__`, and descend without limit. */
function checkable(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH) {
    throw new HmError(
      'invalid-option',
      `The config is not valid: it holds itself, or is nested more than ${MAX_DEPTH} deep.`,
    );
  }
  if (Array.isArray(value)) return value.map((item) => checkable(item, depth + 1));
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(
    Object.entries(value as object).map(([key, item]) => [
      key === '__proto__' ? `(${key})` : key,
      checkable(item, depth + 1),
    ]),
  );
}

/** A plain copy of a config that meets a schema. */
export function checked<T>(schema: z.ZodType<unknown, T>, given: unknown): T {
  const { error } = schema.safeParse(checkable(given));
  if (error) {
    // A misspelt name also shows as a missing one, and is the better thing to say.
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    throw new HmError('invalid-option', `The config is not valid: ${explain(issue)}`);
  }
  return JSON.parse(JSON.stringify(given)) as T;
}

/** Checks a config, fills in its preset, and drops what is the service's, so that no model holds it. */
export function readConfig(given: unknown): SensorConfig {
  const { target, horizon } = (given ?? {}) as Partial<Record<string, unknown>>;
  if ([target, horizon].some(Array.isArray)) {
    throw new HmError(
      'invalid-option',
      'The config lists targets or horizons, and a sensor has one of each. Use trainSensors or readConfigs.',
    );
  }
  const config = checked(configSchema, given);
  delete config.run;
  for (const source of Object.values(config.sources ?? {})) delete source.connection;
  return config.preset ? { ...PRESETS[config.preset], ...config } : config;
}

/** The settings of a config that {@link readConfig} gave. */
export function settingsOf(config: SensorConfig): Settings {
  // Sources have no defaults, and zod would drop a column named `__proto__`.
  const { sources, ...rest } = config;
  return { ...configSchema.parse(rest), sources };
}
