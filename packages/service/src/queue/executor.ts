import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  check,
  describeValue,
  HmError,
  readOptions,
  runInLanes,
  throwIfAborted,
  type Executor,
  type Job,
} from '@hm/core';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { inTime, unlessAborted } from '../connect/waiting.js';
import { refit } from '../jobs.js';
import {
  connect,
  keysOf,
  LEASE,
  pack,
  queueChecks,
  queueError,
  unpack,
  type QueueOptions,
  type Reply,
} from './redis.js';

export interface QueueExecutorOptions extends QueueOptions {
  /** Called once if jobs have waited for a while, and no worker is running any. */
  onNoWorker?: () => void;
}

/** Jobs in the queue at once. Each holds a copy of its data, and training has at most 24 folds' jobs. */
const LANES = 32;

/** The seconds for which Redis may be away, as in a restart. */
const PATIENCE = 120;

/** A reply is looked for at this many milliseconds, and the job's state at every so many looks. */
const POLL = 50;
const LOOKS_PER_CHECK = 40;

interface Channel {
  readonly url: string;
  readonly redis: Redis;
  readonly queue: Queue;
  readonly onNoWorker: () => void;
}

/** Asks, and does not listen, so that it misses nothing while Redis restarts. What Redis forgets is sent again. */
async function replyTo(
  id: string,
  job: Job,
  channel: Channel,
  signal?: AbortSignal,
): Promise<Reply> {
  const { redis, queue } = channel;
  const keys = keysOf(id);
  for (let looks = 0; ; looks++) {
    // A worker writes its reply before it finishes, so the state is read first.
    const state = looks % LOOKS_PER_CHECK === 0 ? await queue.getJobState(id) : undefined;
    const reply = await redis.getBuffer(keys.reply);
    throwIfAborted(signal);
    if (reply) return unpack(reply) as Reply;
    if (state === 'failed') {
      const reason = (await queue.getJob(id))?.failedReason ?? 'no reason was given';
      const message = `No worker could finish the job ${describeValue(job.handler)}: ${reason}.`;
      return { error: { code: 'worker-failed' }, message };
    }
    if (state === 'unknown') {
      await redis.set(keys.job, pack(job), 'EX', LEASE);
      const removal = { removeOnComplete: true, removeOnFail: { age: LEASE } };
      await queue.add(job.handler, {}, { jobId: id, ...removal });
    } else if (state) await redis.expire(keys.job, LEASE);
    if (state === 'waiting' && (await queue.getActiveCount()) === 0) channel.onNoWorker();
    await sleep(POLL);
  }
}

async function runJob(job: Job, channel: Channel, signal?: AbortSignal): Promise<unknown> {
  const { redis, url } = channel;
  const id = randomUUID();
  let reply: Reply;
  try {
    reply = await unlessAborted(replyTo(id, job, channel, signal), signal);
  } catch (cause) {
    throwIfAborted(signal);
    throw queueError(url, cause);
  } finally {
    // A worker passes over a job whose data is gone. Keys that stay behind expire.
    if (redis.status === 'ready') await inTime(redis.del(Object.values(keysOf(id)))).catch(() => 0);
  }
  if ('output' in reply) return reply.output;
  throw Object.assign(new HmError(reply.error.code, reply.message), reply.error);
}

/**
 * Makes an {@link Executor} that sends jobs through BullMQ on Redis to {@link startQueueWorker}, or
 * `hm worker`. It is connected only while it runs a list of jobs, and so needs no closing.
 *
 * @example
 * const executor = createQueueExecutor({ url: 'redis://localhost:6379' });
 * const { sensor } = await trainSensor(config, sources, { executor });
 */
export function createQueueExecutor(options: QueueExecutorOptions): Executor {
  const { name = 'hm', ...given } = readOptions<QueueExecutorOptions>(
    'createQueueExecutor',
    options,
    { ...queueChecks, onNoWorker: check.callback() },
  );
  const url = queueChecks.url(given.url, 'url');
  let notify = given.onNoWorker;
  const onNoWorker = (): void => {
    notify?.();
    notify = undefined;
  };
  return {
    threads: LANES,
    async run(handler, inputs, progress) {
      const { redis, bullmq } = await connect(url, PATIENCE);
      const queue = new bullmq.Queue(name, { connection: redis }).on('error', () => undefined);
      // A worker has the service's own jobs, wherever it is installed.
      const module = handler.module === refit.module ? undefined : handler.module;
      const channel = { url, redis, queue, onNoWorker };
      const start = (input: unknown, signal?: AbortSignal) => {
        const job = { handler: handler.name, module, input };
        return runJob(job, channel, signal) as ReturnType<typeof handler.run>;
      };
      try {
        return await runInLanes(inputs, LANES, start, progress);
      } finally {
        redis.disconnect();
      }
    },
  };
}
