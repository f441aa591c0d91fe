import { code, sentence } from './words.js';

/** The part of JSON Schema that zod writes for a config. */
export interface Schema {
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

const isSecret = ({ properties = {} }: Schema): boolean => Object.keys(properties).join() === 'env';

/** The objects that a setting may be, or may hold in a list or by name. Each comes once. */
function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return [schema];
  const { anyOf = [], oneOf = [], items, additionalProperties } = schema;
  const objects = [...anyOf, ...oneOf, items, additionalProperties]
    .filter((inner) => typeof inner === 'object')
    .flatMap(objectsIn);
  return [
    ...new Map(objects.map((object) => [JSON.stringify(object.properties), object])).values(),
  ];
}

function describeSetting(schema: Schema, isRequired: boolean): string {
  const choices = (schema.enum ?? schema.items?.enum ?? []).map(String);
  const hasDefault = ['string', 'number', 'boolean'].includes(typeof schema.default);
  return [
    schema.items && objectsIn(schema).length > 0 && 'A list.',
    schema.description && sentence(schema.description, choices),
    choices.length > 0 && `Values: ${choices.map(code).join(', ')}.`,
    objectsIn(schema).some(isSecret) && 'Write a secret as `{ "env": "NAME" }`.',
    hasDefault && `Default: ${code(String(schema.default))}.`,
    isRequired && 'Required.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The settings within one, as a nested list. Those that `above` has in the same words are only named. */
function listWithin(schema: Schema, above: readonly string[] = []): string[] {
  const objects = objectsIn(schema).filter((object) => !isSecret(object));
  const listed = [...above];
  return objects.flatMap(({ properties = {}, required = [] }) => {
    const settings = Object.entries(properties).map(([name, setting]) => ({
      name,
      setting,
      line:
        setting.const === undefined
          ? `- ${code(name)}: ${describeSetting(setting, required.includes(name))}`
          : `- ${code(`"${name}": ${JSON.stringify(setting.const)}`)}`,
    }));
    const repeated = settings.filter(({ line }) => listed.includes(line));
    const own = settings.filter((setting) => !repeated.includes(setting));
    listed.push(...own.map(({ line }) => line));
    const lines = own.flatMap(({ line, setting }) => [
      line,
      ...listWithin(setting, listed).map(indent),
    ]);
    if (repeated.length > 0)
      lines.push(`- ${repeated.map(({ name }) => code(name)).join(', ')}: As above.`);
    // Of several kinds of object, each is listed under its first setting, which tells them apart.
    return objects.length > 1 ? [lines[0], ...lines.slice(1).map(indent)] : lines;
  });
}

const indent = (line: string): string => `  ${line}`;

/** A page with every setting of a config. */
export function settingsPage({ properties = {} }: Schema): string {
  const settings = Object.entries(properties).filter(([name]) => name !== '$schema');
  const simple = settings.filter(([, setting]) => objectsIn(setting).length === 0);
  const sections = settings
    .filter((entry) => !simple.includes(entry))
    .map(([name, setting]) => [
      `## ${code(name)}`,
      describeSetting(setting, false),
      listWithin(setting).join('\n'),
    ]);
  return [
    '# All settings',
    "This page is made from the config's schema. [The guide to the config](config.md) shows the settings at work.",
    listWithin({ properties: Object.fromEntries(simple) }).join('\n'),
    ...sections.flat(),
  ].join('\n\n');
}
