import { z } from 'zod';
import type { OutputDriver } from '../connection.js';
import { inTime, unlessAborted } from '../waiting.js';
import { brokerSchema, prepareBroker, topic } from './broker.js';

const schema = brokerSchema.extend({
  topic,
  retain: z.boolean().default(false).describe('Whether a new subscriber gets the latest forecast.'),
});

/** Publishes each forecast as JSON, and waits until the broker has it. */
export const mqttOutput: OutputDriver<z.output<typeof schema>> = {
  schema,
  async open(settings, context) {
    const { topic, retain, clientId } = settings;
    const connect = await prepareBroker(settings, context);
    const connection = connect(clientId === undefined ? {} : { clientId }, context.signal);
    const { client, signal } = connection;
    // The library gives up by itself on a broker that does not answer.
    await unlessAborted(connection.connected, signal);
    return {
      async send(forecast) {
        const text = JSON.stringify(forecast);
        await inTime(client.publishAsync(topic, text, { qos: 1, retain }), signal);
      },
      close() {
        connection.close();
        return Promise.resolve();
      },
    };
  },
};
