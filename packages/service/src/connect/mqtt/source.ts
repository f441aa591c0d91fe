import { randomBytes } from 'node:crypto';
import { describeValue } from '@hm/core';
import type { IPublishPacket } from 'mqtt';
import { z } from 'zod';
import type { Feed, Row, SourceContext, SourceDriver } from '../connection.js';
import { timeColumn } from '../time-column.js';
import { reasonOf, unlessAborted, untilStopped } from '../waiting.js';
import { brokerSchema, prepareBroker, topic } from './broker.js';

const schema = brokerSchema
  .extend({
    topic: z
      .string()
      .regex(/^(([^#+/]*|\+)\/)*([^#+/]+|[#+])$/, 'must be a topic, with + or # for whole levels')
      .optional()
      .describe('Its messages are JSON: a row, or a list of rows.'),
    tags: z
      .record(z.string(), topic)
      .refine((tags) => Object.keys(tags).length > 0, 'name at least one topic')
      .optional()
      .describe('By column, the topic of its values.'),
    fields: z
      .strictObject({ time: z.string(), value: z.string() })
      .optional()
      .describe("Where a tag's JSON message has these. Default: a message is the bare value."),
  })
  .refine(({ topic, tags }) => !topic !== !tags, 'give either topic or tags');

type Settings = z.output<typeof schema>;

/** A message past this many bytes is passed over. */
const MAX_BYTES = 16_000_000;

interface Subscription {
  readonly topics: string[];
  readonly qos: 0 | 1;
  readonly rowsOf: (message: IPublishPacket) => unknown[];
}

const parse = ({ payload }: IPublishPacket): unknown[] =>
  [JSON.parse(payload.toString()) as unknown].flat();

function subscriptionOf(
  { topic, tags = {}, fields }: Settings,
  context: SourceContext,
): Subscription {
  if (topic !== undefined) return { topics: [topic], qos: 1, rowsOf: parse };
  const timeName = timeColumn(context);
  const columns = new Map(Object.entries(tags).map(([column, topic]) => [topic, column]));
  const topics = [...columns.keys()];
  const rowOf = ({ topic }: IPublishPacket, time: unknown, value: unknown): object[] => {
    const column = columns.get(topic);
    if (time === undefined || value === undefined) throw new Error('It lacks its time or value.');
    return column === undefined ? [] : [{ [timeName]: time, [column]: value }];
  };
  if (fields) {
    const rowsOf = (message: IPublishPacket): object[] =>
      (parse(message) as Row[]).flatMap((each) =>
        rowOf(message, each[fields.time], each[fields.value]),
      );
    return { topics, qos: 1, rowsOf };
  }
  // A bare value is dated when it comes, so it must be fresh: not queued, and not retained.
  const rowsOf = (message: IPublishPacket): object[] =>
    message.retain ? [] : rowOf(message, new Date(), message.payload.toString());
  return { topics, qos: 0, rowsOf };
}

/** A cell that is an object or a list is left out. */
function flat(row: unknown): Row {
  if (typeof row !== 'object' || row === null || Array.isArray(row))
    throw new Error(`It holds ${describeValue(row)} in place of a row.`);
  const cells = Object.entries(row as Row);
  return Object.fromEntries(
    cells.filter(([, cell]) => typeof cell !== 'object' || cell === null || cell instanceof Date),
  );
}

/** A message that cannot be read is acknowledged too, or it would hold up all others for good. */
async function store(message: IPublishPacket, { rowsOf }: Subscription, feed: Feed): Promise<void> {
  let rows: Row[] = [];
  try {
    if (message.payload.length > MAX_BYTES) throw new Error(`It is over ${MAX_BYTES / 1e6} MB.`);
    rows = rowsOf(message).map(flat);
  } catch (error) {
    feed.warn(`A message on ${describeValue(message.topic)} was passed over. ${reasonOf(error)}`);
  }
  if (rows.length > 0) await feed.deliver(rows);
}

/** The resume point: our session at the broker, and what it is subscribed to. */
interface Session {
  clientId: string;
  topics: string[];
}

/** Subscribes in a persistent session, so the broker keeps each message until it is stored here. */
export const mqttSource: SourceDriver<Settings> = {
  schema,
  async open(settings, context) {
    const subscription = subscriptionOf(settings, context);
    const { topics, qos } = subscription;
    const connect = await prepareBroker(settings, context);
    async function follow(feed: Feed): Promise<void> {
      const last = JSON.parse(feed.resume ?? '{}') as Partial<Session>;
      const clientId = settings.clientId ?? last.clientId ?? `hm${randomBytes(10).toString('hex')}`;
      const remember = (topics: string[]): Promise<void> =>
        feed.deliver([], JSON.stringify({ clientId, topics } satisfies Session));
      const dropped = (last.topics ?? []).filter((each) => !topics.includes(each));
      await remember([...topics, ...dropped]);

      const connection = connect({ clientId, clean: false }, feed.signal);
      const { client, signal } = connection;
      // The library acknowledges a message, and reads the next, only once `done` is called.
      client.handleMessage = (message, done) => {
        store(message, subscription, feed).then(() => {
          done();
        }, connection.close);
      };
      try {
        await unlessAborted(connection.connected, signal);
        if (dropped.length > 0) {
          await unlessAborted(client.unsubscribeAsync(dropped), signal);
          await remember(topics);
        }
        await unlessAborted(client.subscribeAsync(topics, { qos }), signal);
        feed.up();
        await unlessAborted(new Promise(() => undefined), signal);
      } finally {
        connection.close();
      }
    }
    return (feed) => untilStopped(feed, () => follow(feed));
  },
};
