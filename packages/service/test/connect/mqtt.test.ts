import mqtt from 'mqtt';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasServers, ownServer } from '../../../../test/support/servers.js';
import { eventually, follow, FORECAST, fromEnv, openOutput } from './support.js';

describe.skipIf(!hasServers())('MQTT', () => {
  const mosquitto = ownServer('mosquitto');
  const connection = async (settings) => ({
    driver: 'mqtt',
    url: fromEnv((await mosquitto()).url),
    ...settings,
  });

  async function start(settings, context) {
    const source = await follow(await connection(settings), context);
    await eventually(() => expect(source.ups).toBe(1));
    return source;
  }

  async function publish(topic, messages, options) {
    const client = await mqtt.connectAsync((await mosquitto()).url);
    for (const each of messages) {
      const text = typeof each === 'string' ? each : JSON.stringify(each);
      await client.publishAsync(topic, text, { qos: 1, ...options });
    }
    await client.endAsync();
  }

  test('what comes while the service is away is kept, through a restart of the broker too', async () => {
    const first = await start({ topic: 'away/#' });
    await first.stop();
    await publish('away/lab', [{ n: 1 }, [{ n: 2 }, { n: 3 }]]);
    await (await mosquitto()).restart();
    const second = await start({ topic: 'away/#' }, { resume: first.resume });
    await eventually(() => expect(second.rows).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]));
  });

  test('a message that could not be stored is not acknowledged', async () => {
    const source = await start({ topic: 'full' }, { isFull: true });
    await publish('full', [{ n: 1 }, { n: 2 }]);
    await eventually(() => expect(source.errors[1]).toBe('The disk is full.'));
    source.isFull = false;
    await eventually(() => expect(source.rows).toEqual([{ n: 1 }, { n: 2 }]));
  });

  test('a message that is no row is reported, and holds up no other', async () => {
    const source = await start({ topic: 'odd' });
    await publish('odd', ['{"n":', 'null', '[[1]]', '', { n: 1, nested: { a: 1 } }]);
    await eventually(() => expect(source.rows).toEqual([{ n: 1 }]));
    expect(source.warnings).toEqual(Array(4).fill(expect.stringMatching(/"odd" was passed over/)));
  });

  test('a topic that the config no longer names gives no more rows', async () => {
    const first = await start({ topic: 'before' });
    await first.stop();
    const second = await start({ topic: 'after' }, { resume: first.resume });
    await publish('before', [{ n: 1 }]);
    await publish('after', [{ n: 2 }]);
    await eventually(() => expect(second.rows).toEqual([{ n: 2 }]));
  });

  test("a tag's message gives its value at its own time", async () => {
    const source = await start({ tags: { Wind: 'bf/wind' }, fields: { time: 't', value: 'v' } });
    await publish('bf/wind', [{ v: 1 }, { t: '2024-06-01T12:00Z', v: 2, unit: 'm3' }]);
    await eventually(() => expect(source.rows).toEqual([{ time: '2024-06-01T12:00Z', Wind: 2 }]));
    expect(source.warnings).toEqual([expect.stringMatching(/lacks its time or value/)]);
  });

  test('a bare value is dated when it comes, so one that was retained or missed is left out', async () => {
    const first = await start({ tags: { Wind: 'bare' } });
    await first.stop();
    await publish('bare', ['1.5'], { retain: true });
    const second = await start({ tags: { Wind: 'bare' } }, { resume: first.resume });
    await publish('bare', ['2.5']);
    await eventually(() => expect(second.rows).toEqual([{ time: expect.any(Date), Wind: '2.5' }]));
  });

  test('an output publishes JSON, and fails while the broker is away', async () => {
    const server = await mosquitto();
    const output = await openOutput(await connection({ topic: 'si', retain: true }));
    await output.send(FORECAST);
    const client = await mqtt.connectAsync(server.url);
    const message = new Promise((resolve) => client.on('message', (_, text) => resolve(text)));
    await client.subscribeAsync('si');
    expect(JSON.parse(await message)).toEqual(FORECAST);
    await client.endAsync();
    await server.stop();
    onTestFinished(() => server.start());
    await expect(output.send(FORECAST)).rejects.toThrow();
  });

  test('a wrong password is reported', async () => {
    const { url, password } = await mosquitto();
    const wrong = { driver: 'mqtt', url: fromEnv(url.replace(password, 'mistyped')), topic: 'a' };
    await expect(openOutput(wrong)).rejects.toThrow(/not authorized/i);
  });
});
