import { describeValue, HmError, suggestName } from '@hm/core';
import { measureDuration } from '@hm/pipeline';
import { z } from 'zod';
import { secret, type Driver } from './connect/connection.js';

/** On the sensor's clock, which is not known yet. */
const length = z.union([z.string(), z.number()]);

export const milliseconds = z.string().transform((text, context) => {
  try {
    return measureDuration(text, 'time');
  } catch {
    context.addIssue('must be a duration such as "30s" or "90d"');
    return NaN;
  }
});

const connection = z.looseObject({ driver: z.string() });

/** A config's `run`. */
export const runSchema = z.strictObject({
  host: z
    .string()
    .default('127.0.0.1')
    .describe('The address to listen on. Any but loopback needs a token.'),
  port: z.int().min(0).max(65535).default(8040).describe('The port to listen on.'),
  token: secret.optional().describe('What every request must carry.'),
  every: z
    .union([z.literal(false), milliseconds.pipe(z.number().min(1000, 'must be a second at least'))])
    .optional()
    .describe(
      'Also forecast from the present, this often. Default: for a horizon above 0, about twice a horizon and at least hourly.',
    ),
  wait: milliseconds
    .prefault('30s')
    .describe('How long a forecast waits for a source that has not reached its cut-off.'),
  keep: milliseconds
    .pipe(z.number().min(864e5, 'must be a day at least'))
    .prefault('365d')
    .describe('How long rows and forecasts stay in the store. Refits learn from these rows.'),
  refit: z
    .union([
      z.literal(false),
      z.strictObject({
        every: z
          .union([z.literal(false), length])
          .optional()
          .describe('How often. Default: 300 usual steps between events. false: only on an alarm.'),
      }),
    ])
    .prefault({})
    .describe('When to refit. false: never.'),
  outputs: z.record(z.string(), connection).default({}).describe('Where forecasts go, by name.'),
});

export type RunSettings = z.output<typeof runSchema>;

/** Checks the part of a config that lies at `path`. A message never repeats a value, which may be secret. */
export function readSettings<T>(schema: z.ZodType<T>, given: unknown, path: string): T {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  // A misspelt name also shows as a missing one, and is the better thing to say.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  const place = [path, ...issue.path.map(String)].join('.');
  const known = schema instanceof z.ZodObject && place === path ? Object.keys(schema.shape) : [];
  const fault =
    issue.code === 'unrecognized_keys'
      ? `${place}.${issue.keys[0]} is not known. ${known.length > 0 ? suggestName(issue.keys[0], known) : ''}`
      : `${place}: ${issue.message}.`;
  throw new HmError('invalid-option', `The config is not valid: ${fault.trim()}`);
}

/** Checks a connection's settings against its driver, and gives what opens it. */
export function readConnection<Context, Opened>(
  drivers: Readonly<Record<string, Driver<Context, Opened>>>,
  given: unknown,
  path: string,
): (context: Context) => Promise<Opened> {
  const { driver: name, ...rest } = readSettings(connection, given, path);
  if (!Object.hasOwn(drivers, name)) {
    throw new HmError(
      'invalid-option',
      `The config is not valid: ${path}.driver is ${describeValue(name)}. ${suggestName(name, Object.keys(drivers))}`,
    );
  }
  const driver = drivers[name];
  const settings = readSettings(driver.schema, rest, path);
  return (context) => driver.open(settings, context);
}
