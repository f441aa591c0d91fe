import { unescape } from 'node:querystring';
import { describeValue, HmError } from '@hm/core';
import type { Clock, ReadOptions, Status, Table } from '@hm/pipeline';
import { z } from 'zod';

/** One row, by column. A `Date` is an instant; text is read as the source's files were in training. */
export type Row = Readonly<Record<string, string | number | boolean | Date | null>>;

/** What a source is given for one connection. */
export interface Feed {
  /** The resume point that was last stored with this source's rows. Undefined on the first run. */
  readonly resume: string | undefined;
  /** Without a resume point: the time from which rows are wanted, in milliseconds since 1970. */
  readonly since: number;
  readonly signal: AbortSignal;
  /**
   * Stores rows and a new resume point, both or neither, and resolves once they are on disk. Only then
   * may they be acknowledged. A repeat changes nothing, and a row with some of its cells adds to the
   * row of the same time and key. Rows that can never be read are counted and passed over, so it
   * rejects only where trying again can help, as on a full disk.
   *
   * @param at - Where row order is time: the number of the first row. Default: after the last.
   */
  deliver(rows: readonly Row[] | Table, resume?: string, at?: number): Promise<void>;
  /** Says that the source is connected. Call it again after each poll that has left nothing to fetch. */
  up(): void;
  /** Reports what was passed over while the rest goes on, such as a message that is not JSON. */
  warn(message: string): void;
}

/**
 * Connects and delivers until the signal aborts, then closes and resolves. It rejects when the
 * connection fails: the source is then down, and the service calls it again, with back-off.
 */
export type Source = (feed: Feed) => Promise<void>;

/** A forecast as it was issued. Where row order is time, times are row numbers and not ISO text. */
export interface IssuedForecast {
  /** The same whenever this forecast is sent again. */
  id: string;
  /** The target's source and column, and how far ahead, as the config writes them. */
  source: string;
  target: string;
  horizon: string;
  /** What called for it: an event's row, or the schedule. */
  trigger: 'event' | 'schedule';
  /** The time of the event that is forecast, and the cut-off. */
  time: string | number;
  cutoff: string | number;
  /** The event's key, such as the heat. */
  key: string | null;
  /** Null only where the sensor abstains and has no result to fall back on. */
  predicted: number | null;
  lower: number | null;
  upper: number | null;
  status: Status;
  reasons: string[];
  /** Of a result outside the target's spec, if it has one. */
  chance: { below: number; above: number } | null;
  /** The number of the model that made it. */
  model: number;
}

/** An open connection to a place that takes forecasts. They come one at a time, in order of issue. */
export interface Output {
  /** Resolves once the place has the forecast. After a rejection the service closes this and opens another. */
  send(forecast: IssuedForecast): Promise<void>;
  close(): Promise<void>;
}

/** What every driver is given beside its own settings. */
export interface DriverContext {
  /** The source's or the output's name in the config. */
  readonly name: string;
  /** The config's folder, from which relative paths start. */
  readonly folder: string;
  readonly secrets: Secrets;
}

export interface SourceContext extends DriverContext {
  /** The source's `time` and `timeZone` in the config. */
  readonly time: string | undefined;
  readonly timeZone: string | undefined;
  /** How its files are read: its `read` and `timeZone` in the config, and the `schema` from training. */
  readonly read: ReadOptions;
  /** What the sensors' times are. */
  readonly clock: Clock;
}

export interface OutputContext extends DriverContext {
  /** Aborts when the service stops. */
  readonly signal: AbortSignal;
  /** What the sensors forecast, as their forecasts name it. */
  readonly tasks: readonly Pick<IssuedForecast, 'target' | 'horizon'>[];
}

/** A kind of connection. `open` imports its module, so that only the drivers in use need be installed. */
export interface Driver<Context, Opened, Settings = unknown> {
  /** All of the connection's settings but `driver`. */
  readonly schema: z.ZodType<Settings>;
  open(settings: Settings, context: Context): Promise<Opened>;
}

/** `open` is called once, at the start, and does not connect. Its error stops the service. */
export type SourceDriver<Settings = unknown> = Driver<SourceContext, Source, Settings>;

/** `open` connects, and is called again after each failure. An `HmError` at the start stops the service. */
export type OutputDriver<Settings = unknown> = Driver<OutputContext, Output, Settings>;

/** A password or a token. A config can only say where it is. */
export const secret = z.strictObject(
  { env: z.string().min(1).describe('The environment variable that holds it.') },
  'a secret comes from the environment: write { "env": "NAME" }',
);

export type Secret = z.output<typeof secret>;

const passwordIn = (url: string): string => (URL.canParse(url) ? new URL(url).password : '');

/** A URL: written out if it holds no password, or else in the environment. */
export const address = z.union([
  z.string().refine((url) => passwordIn(url) === '', {
    error: 'it holds a password. Put it in the environment, and write { "env": "NAME" }',
  }),
  secret,
]);

/** Reads secrets from the environment, and remembers them so that no message repeats one. */
export class Secrets {
  readonly #known = new Set<string>();

  constructor(private readonly env: NodeJS.ProcessEnv = process.env) {}

  /** The value of a setting that is a `secret` or an `address`. */
  read(setting: Secret | string): string {
    if (typeof setting === 'string') return setting;
    const value = this.env[setting.env];
    if (!value) {
      throw new HmError(
        'invalid-option',
        `The config names the environment variable ${describeValue(setting.env)}, which is not set.`,
      );
    }
    const password = passwordIn(value);
    for (const text of [value, password, unescape(password)]) if (text) this.#known.add(text);
    return value;
  }

  /** Text without any secret that was read. The service passes each driver's messages through this. */
  hide(text: string): string {
    return [...this.#known]
      .sort((a, b) => b.length - a.length)
      .reduce((shown, known) => shown.replaceAll(known, '***'), text);
  }
}

/** Awaits the `import()` of packages that users install themselves, and names them if it fails. */
export async function installed<T>(packages: string, loading: Promise<T>): Promise<T> {
  try {
    return await loading;
  } catch (cause) {
    if (!/MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
    throw new HmError(
      'unsupported',
      `This needs packages that are not installed. Run: npm install ${packages}`,
      { cause },
    );
  }
}
