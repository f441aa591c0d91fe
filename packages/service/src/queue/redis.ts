import { Deserializer, Serializer } from 'node:v8';
import { check, HmError, type OptionShape } from '@hm/core';
import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { installed } from '../connect/connection.js';
import { reasonOf } from '../connect/waiting.js';

export interface QueueOptions {
  /** Such as `redis://host:6379`. A password may be in it, or in the variable `HM_QUEUE_PASSWORD`. */
  url: string;
  /** A worker takes only the jobs of the queue with its name. Default: `hm`. */
  name?: string;
}

export const queueChecks: OptionShape<QueueOptions> = {
  // The message leaves the value out, since it may hold a password.
  url(value) {
    if (typeof value === 'string' && /^rediss?:\/\//.test(value) && URL.canParse(value))
      return value;
    throw new HmError('invalid-option', 'The queue needs a URL such as redis://host:6379.');
  },
  name: check.matching(
    'a name without a colon',
    (value): value is string => typeof value === 'string' && /^[^:]+$/.test(value),
  ),
};

/** What a worker answers. */
export type Reply = { output: unknown } | { error: Pick<HmError, 'code'>; message: string };

/** A job and its reply lie under keys of their own, since BullMQ carries only JSON. */
export const keysOf = (id: string): { job: string; reply: string } => ({
  job: `hm:job:${id}`,
  reply: `hm:reply:${id}`,
});

/** The seconds by which those keys outlive a trainer that has died. */
export const LEASE = 600;

/** The bytes of a structured clone. `v8.serialize` would bring typed arrays back as views of one buffer. */
export function pack(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

export function unpack(bytes: Buffer): unknown {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}

export function queueError(url: string, cause: unknown): HmError {
  const reason = reasonOf(cause).replace(/\.?$/, '.');
  return new HmError('io', `The queue at ${new URL(url).host} cannot be used: ${reason}`);
}

/**
 * Connects, or fails at once. A connection that is lost later is tried again each second.
 *
 * @param patience - For how many such tries a command waits, or null for ever.
 */
export async function connect(
  url: string,
  patience: number | null,
): Promise<{ redis: Redis; bullmq: typeof BullMq }> {
  const [bullmq, { Redis }] = await installed(
    'bullmq ioredis',
    Promise.all([import('bullmq'), import('ioredis')]),
  );
  const address = new URL(url);
  address.password ||= encodeURIComponent(process.env.HM_QUEUE_PASSWORD ?? '');
  const redis = new Redis(address.href, {
    lazyConnect: true,
    retryStrategy: () => 1000,
    maxRetriesPerRequest: patience,
  });
  let first: unknown;
  redis.on('error', (error) => (first ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (cause) {
    redis.disconnect();
    throw queueError(url, first ?? cause);
  }
  return { redis, bullmq };
}
