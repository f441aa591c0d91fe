import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasServers } from '../../../../test/support/servers.js';
import { ownOpcuaServer } from './opcua-server.js';
import { eventually, folder, follow, FORECAST, fromEnv, openOutput } from './support.js';

const START = Date.UTC(2024, 0, 1);
const at = (minute) => new Date(START + minute * 60_000);

describe.skipIf(!hasServers())('OPC UA', () => {
  const server = ownOpcuaServer({
    types: {
      Wind: 'Double',
      Coke: 'Double',
      Count: 'Int64',
      Si: 'Double',
      Status: 'String',
      Time: 'DateTime',
    },
    kept: ['Wind', 'Coke'],
  });

  async function start(names, context, settings) {
    const { connection, node } = await server();
    const nodes = Object.fromEntries(names.map((name) => [name, node(name)]));
    return follow({ ...connection, nodes, every: '50ms', ...settings }, context);
  }

  test('a value comes at its source time, and one of doubtful quality as a status word', async () => {
    const plant = await server();
    plant.set('Count', [0xffffffff, 0xfffffffe], at(0));
    const source = await start(['Count', 'Retired']);
    await eventually(() => expect(source.rows).toEqual([{ time: at(0), Count: -2 }]));
    plant.set('Count', [1, 0], at(1));
    await eventually(() => expect(source.rows[1]).toEqual({ time: at(1), Count: 2 ** 32 }));
    plant.set('Count', [0, 5], at(2), 'UncertainLastUsableValue');
    await eventually(() => expect(source.rows[2]).toEqual({ time: at(2), Count: 'Bad Quality' }));
    expect(source.warnings).toEqual([expect.stringMatching(/"Retired": BadNodeIdUnknown/)]);
  });

  test('after an outage, the history gives all that was missed, once and in order', async () => {
    const plant = await server();
    const expected = Array.from({ length: 4500 }, (_, i) => ({
      time: at(i),
      Wind: i,
      ...(i % 7 === 0 && { Coke: -i - 1 }),
    }));
    const record = ({ time, ...cells }) =>
      Object.entries(cells).forEach(([name, value]) => plant.set(name, value, time));
    record(expected[0]);
    const source = await start(['Coke', 'Wind'], { since: START - 1 });
    await eventually(() => expect(source.ups).toBeGreaterThan(1));
    await plant.stop();
    await eventually(() => expect(source.errors).not.toEqual([]));
    expected.slice(1).forEach(record);
    await plant.start();
    await eventually(() => expect(source.rows.length).toBeGreaterThanOrEqual(expected.length));
    const { ups } = source;
    await eventually(() => expect(source.ups).toBeGreaterThan(ups));
    expect(source.rows).toEqual(expected);
  });

  test('an output writes to the nodes that it is given, and leaves a number that is absent', async () => {
    const { connection, node, written } = await server();
    const nodes = { predicted: node('Si'), status: node('Status'), time: node('Time') };
    const output = await openOutput({ ...connection, nodes });
    written.length = 0;
    await output.send(FORECAST);
    await output.send({ ...FORECAST, predicted: null, status: 'abstained', time: 7 });
    expect(written.map(([name, value]) => [name, value.toJSON?.() ?? value]).sort()).toEqual([
      ['Si', FORECAST.predicted],
      ['Status', 'abstained'],
      ['Status', 'degraded'],
      ['Time', FORECAST.time],
    ]);
    await expect(openOutput({ ...connection, nodes: { lower: node('Count') } })).rejects.toThrow(
      /is of type Int64, but lower needs Double or Float/,
    );
  });

  test('of several sensors, an output takes the one that it names', async () => {
    const { connection, node, written } = await server();
    const settings = { ...connection, nodes: { id: node('Status') } };
    const tasks = ['1h', '4h'].map((horizon) => ({ target: 'Si', horizon }));
    await expect(openOutput(settings, tasks)).rejects.toThrow(/one sensor.*"horizon":"4h"/);
    const output = await openOutput({ ...settings, horizon: '4h' }, tasks);
    written.length = 0;
    for (const task of tasks) await output.send({ ...FORECAST, ...task, id: task.horizon });
    expect(written).toEqual([['Status', '4h']]);
  });

  test("a wrong password, or another server's certificate, gives no connection", async () => {
    const { connection, node } = await server();
    const open = (settings) =>
      openOutput({ ...connection, nodes: { id: node('Status') }, ...settings });
    await open({ serverCertificate: false });
    await expect(open({ user: { name: 'hm', password: fromEnv('mistyped') } })).rejects.toThrow(
      /BadUserAccessDenied/,
    );
    const own = 'config/node-opcua-default-nodejs/PKI/own/certs/client_certificate.pem';
    await expect(open({ serverCertificate: join(folder, own) })).rejects.toThrow(/rejected/);
  });
});
