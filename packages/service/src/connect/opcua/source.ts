import { EventEmitter, once } from 'node:events';
import { describeValue } from '@hm/core';
import { z } from 'zod';
import type { Feed, SourceDriver } from '../connection.js';
import { period, timeColumn } from '../settings.js';
import { inTime, PATIENCE, untilStopped } from '../waiting.js';
import { history } from './history.js';
import { isGood, rowsOf, sampleOf, type Sample } from './samples.js';
import { nodeId, prepareServer, serverSchema, type Connection, type Library } from './session.js';

const schema = serverSchema.extend({
  nodes: z
    .record(z.string(), nodeId)
    .refine((nodes) => Object.keys(nodes).length > 0, 'name at least one node')
    .describe('By column, its node.'),
  every: period.prefault('1s').describe('How often the server samples each node.'),
});

type Settings = z.output<typeof schema>;

/** History is read from this many milliseconds before the latest value, as some nodes lag the others. */
const OVERLAP = 600_000;

/** The server sends what it has each second, and with nothing to send, a sign of life every fifth time. */
const PUBLISHING = {
  requestedPublishingInterval: 1000,
  requestedMaxKeepAliveCount: 5,
  requestedLifetimeCount: 60,
  maxNotificationsPerPublish: 0,
  publishingEnabled: true,
};

/** The values of one node that the server holds between two messages. */
const QUEUE_SIZE = 1000;

/** Subscribes, and gives a function that waits for the server's next word and takes the samples so far. */
async function subscribe(
  library: Library,
  { session, signal }: Connection,
  { nodes, every }: Settings,
  feed: Feed,
): Promise<() => Promise<Sample[]>> {
  const subscription = await inTime(session.createSubscription2(PUBLISHING), signal);
  const news = new EventEmitter();
  const tell = (): boolean => news.emit('word');
  subscription.on('keepalive', tell).on('raw_notification', tell);
  // A subscription that has failed falls silent, which is noticed below.
  subscription.on('error', () => undefined);

  const columns = Object.keys(nodes);
  const group = library.ClientMonitoredItemGroup.create(
    subscription,
    columns.map((column) => ({ nodeId: nodes[column], attributeId: library.AttributeIds.Value })),
    {
      samplingInterval: every,
      queueSize: QUEUE_SIZE,
      discardOldest: true,
      // A new reading of the same value is a sample too.
      filter: new library.DataChangeFilter({
        trigger: library.DataChangeTrigger.StatusValueTimestamp,
      }),
    },
    library.TimestampsToReturn.Both,
  );
  const samples: Sample[] = [];
  group.on('changed', (_, value, index) => samples.push(sampleOf(columns[index], value)));
  const started = new Promise<void>((resolve, reject) => {
    group.on('initialized', resolve).on('terminated', reject);
  });
  await inTime(started, signal);
  const refusals = group.monitoredItems.flatMap(({ statusCode }, i) =>
    isGood(statusCode)
      ? []
      : `The server refuses the node of ${describeValue(columns[i])}: ${statusCode.name}.`,
  );
  if (refusals.length === columns.length) throw new Error(refusals[0]);
  for (const refusal of refusals) feed.warn(refusal);

  const silence = subscription.publishingInterval * subscription.maxKeepAliveCount + PATIENCE;
  return async () => {
    if (samples.length === 0) await inTime(once(news, 'word'), signal, silence);
    return samples.splice(0);
  };
}

/** Subscribes to nodes, and first fetches from their history what was missed. */
export const opcuaSource: SourceDriver<Settings> = {
  schema,
  async open(settings, context) {
    const column = timeColumn(context);
    const { library, connect } = await prepareServer(settings, context);
    async function follow(connection: Connection, feed: Feed): Promise<never> {
      // Before the history is read, so that nothing falls between the two.
      const next = await subscribe(library, connection, settings, feed);
      feed.up();
      let latest = feed.resume === undefined ? feed.since : Number(feed.resume);
      const deliver = async (samples: readonly Sample[]): Promise<void> => {
        if (samples.length === 0) return;
        const now = Date.now();
        for (const { time } of samples) latest = Math.max(latest, Math.min(time, now));
        await feed.deliver(rowsOf(samples, column), String(latest));
      };
      for await (const samples of history(library, connection, settings.nodes, latest - OVERLAP))
        await deliver(samples);
      for (;;) {
        await deliver(await next());
        feed.up();
      }
    }
    return (feed) =>
      untilStopped(feed, async () => {
        const connection = await connect(feed.signal);
        await follow(connection, feed).finally(() => connection.close());
      });
  },
};
