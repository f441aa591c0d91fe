import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { HmError } from '@hm/core';
import type { IClientOptions, MqttClient } from 'mqtt';
import { z } from 'zod';
import { address, installed, type DriverContext } from '../connection.js';
import { reasonOf } from '../waiting.js';

export const brokerSchema = z.strictObject({
  url: address.describe('Such as mqtt://host or mqtts://user:password@host:8883.'),
  ca: z
    .string()
    .optional()
    .describe("The PEM file of the authority behind the broker's certificate."),
  clientId: z.string().min(1).optional().describe('Default: a random one.'),
});

export const topic = z.string().regex(/^[^#+]+$/, 'must be a topic without + or #');

export interface Connection {
  readonly client: MqttClient;
  /** Aborts, with the cause, once the connection is lost or the service stops. */
  readonly signal: AbortSignal;
  readonly connected: Promise<unknown>;
  readonly close: (cause?: unknown) => void;
}

/** Imports the library and reads what the settings name. The result starts to connect. */
export async function prepareBroker(
  settings: z.output<typeof brokerSchema>,
  { folder, secrets }: DriverContext,
): Promise<(options: IClientOptions, stop: AbortSignal) => Connection> {
  const { default: mqtt } = await installed('mqtt', import('mqtt'));
  const url = secrets.read(settings.url);
  if (!/^(mqtt|ws)s?:\/\//.test(url) || !URL.canParse(url))
    throw new HmError('invalid-option', 'The broker needs a URL such as mqtt://host:1883.');
  const ca =
    settings.ca &&
    (await readFile(resolve(folder, settings.ca)).catch((cause: unknown) => {
      throw new HmError('io', `The file of ca cannot be read: ${reasonOf(cause)}`, { cause });
    }));
  return (options, stop) => {
    // The service tries again, with back-off.
    const client = mqtt.connect(url, { ...options, ca, reconnectPeriod: 0 });
    const lost = new AbortController();
    const close = (cause?: unknown): void => {
      if (lost.signal.aborted) return;
      stop.removeEventListener('abort', drop);
      lost.abort(cause);
      client.end(true);
    };
    const drop = (): void => {
      close(new Error('The connection was lost.'));
    };
    client.on('error', close).on('close', drop);
    stop.addEventListener('abort', drop);
    if (stop.aborted) drop();
    const connected = new Promise((resolve) => client.once('connect', resolve));
    return { client, signal: lost.signal, connected, close };
  };
}
