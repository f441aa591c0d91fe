import { HmError, suggestName } from '@hm/core';
import { z } from 'zod';
import { PRESETS } from './presets.js';
import { configSchema } from './schema.js';
import type { SensorConfig } from './types.js';

/** The JSON Schema of a config, for editors. */
export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema);
}

/** The property names that the schema allows at a path. */
function namesAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional) return namesAt(schema.unwrap(), path);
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
    const hint = suggestName(key, namesAt(configSchema, path));
    return `${z.core.toDotPath([...path, key])} is not known. ${hint}`;
  }
  // Of a union's alternatives, the one that got past its outer type is the one that was meant.
  const inner =
    issue.code === 'invalid_union' &&
    issue.errors.flat().find(({ code, path }) => path.length > 0 || code === 'unrecognized_keys');
  return inner ? explain(inner, path) : `${z.core.toDotPath(path) || 'it'}: ${issue.message}.`;
}

/** Checks a config, and fills in its preset. */
export function readConfig(given: unknown): SensorConfig {
  const { data, error } = configSchema.safeParse(given);
  if (error) {
    // A misspelt name also shows as a missing one, and is the better thing to say.
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    throw new HmError('invalid-option', `The config is not valid: ${explain(issue)}`);
  }
  const config = JSON.parse(JSON.stringify(data)) as SensorConfig;
  return config.preset ? { ...PRESETS[config.preset], ...config } : config;
}
