import { EventEmitter, once } from 'node:events';
import { describeValue } from '@hm/core';
import { z } from 'zod';
import { milliseconds } from '../../config.js';
import type { Feed, SourceDriver } from '../connection.js';
import { timeColumn } from '../time-column.js';
import { inTime, PATIENCE, untilStopped } from '../waiting.js';
import { history } from './history.js';
import { isGood, rowsOf, sampleOf, type Sample } from './samples.js';
import { nodeId, prepareServer, serverSchema, type Connection, type Library } from './session.js';

const schema = serverSchema.extend({
  nodes: z
    .record(z.string(), nodeId)
    .refine((nodes) => Object.keys(nodes).length > 0, 'name at least one node')
    .describe('By column, its node.'),
  every: milliseconds
    .prefault('1s')
    .describe('How often the server samples each node. 0s: at each change.'),
});

type Settings = z.output<typeof schema>;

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

/** A node with such a status has never had a value, and its time is only that of the server's start. */
const UNSET = ['BadWaitingForInitialData', 'UncertainInitialValue'];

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
  group.on('changed', (_, value, index) => {
    if (!UNSET.includes(value.statusCode.name)) samples.push(sampleOf(columns[index], value));
  });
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

async function follow(
  library: Library,
  connection: Connection,
  settings: Settings,
  timeName: string,
  feed: Feed,
): Promise<never> {
  // Before the history is read, so that nothing falls between the two.
  const next = await subscribe(library, connection, settings, feed);
  feed.up();
  // By column, the time of its latest value: one node may lag the others.
  const reached = new Map(JSON.parse(feed.resume ?? '[]') as [string, number][]);
  const deliver = async (samples: readonly Sample[]): Promise<void> => {
    if (samples.length === 0) return;
    const now = Date.now();
    for (const { column, time } of samples) reached.set(column, Math.min(time, now));
    await feed.deliver(rowsOf(samples, timeName), JSON.stringify([...reached]));
  };
  const catchUp = async (columns: readonly string[]): Promise<void> => {
    const nodes = columns.map((column) => ({
      column,
      nodeId: settings.nodes[column],
      since: (reached.get(column) ?? feed.since) + 1,
    }));
    for await (const samples of history(library, connection, nodes)) await deliver(samples);
  };
  await catchUp(Object.keys(settings.nodes));
  // A subscription starts with each node's present value, which may be stored already.
  const known = new Map(reached);
  for (;;) {
    const samples = (await next()).filter(({ column, time }) => time !== known.get(column));
    await catchUp([...new Set(samples.flatMap((each) => (each.followsGap ? each.column : [])))]);
    await deliver(samples);
    feed.up();
  }
}

/** Subscribes to nodes, and fetches from their history what was missed. */
export const opcuaSource: SourceDriver<Settings> = {
  schema,
  async open(settings, context) {
    const timeName = timeColumn(context);
    const { library, connect } = await prepareServer(settings, context);
    return (feed) =>
      untilStopped(feed, async () => {
        const connection = await connect(feed.signal);
        await follow(library, connection, settings, timeName, feed).finally(() =>
          connection.close(),
        );
      });
  },
};
