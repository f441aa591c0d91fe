import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { presentValues } from '@hm/core';
import { loadSensor, Table, valueAt } from '@hm/pipeline';
import { readStoredRows, startService } from '@hm/service';
import mqtt from 'mqtt';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { simulateFurnace } from '../../../../examples/furnace/simulate.js';
import { hasServers, ownServer } from '../../../../test/support/servers.js';
import { hm, records } from '../../../cli/test/support.js';
import { ownDatabases } from './databases.js';
import { ownOpcuaServer } from './opcua-server.js';
import { eventually, folder, fromEnv } from './support.js';

const COLUMNS = {
  tags: ['Timestamp', 'Coke rate', 'Natural gas', 'Blast moisture', 'Blast temp'],
  casts: ['Tap start', 'Cast', 'Si'],
};
const SOURCES = { casts: { time: 'Tap start', key: 'Cast' }, tags: { time: 'Timestamp' } };
const NAMES = Object.keys(COLUMNS);

/** Training has the days before the first of these. The month that follows comes in three parts. */
const ENDS = [30, 40, 50, 60].map((day) => Date.UTC(2024, 0, 1 + day));

const at = (...names) => join(folder, ...names);
const clock = (time) => time.toISOString().slice(0, 19).replace('T', ' ');

/** By source, its rows as lists of cells, the time first. */
const plant = {};
const between = (name, from, to) => plant[name].filter(([time]) => time >= from && time < to);
const partOf = (name, k) => between(name, k === 1 ? 0 : ENDS[k - 1], ENDS[k]);

/** Writes a config in which each source has these settings too. */
function configWith(file, settingsOf) {
  const config = {
    target: { source: 'casts', column: 'Si', delay: '90m' },
    sources: Object.fromEntries(
      Object.entries(SOURCES).map(([name, source]) => [name, { ...source, ...settingsOf(name) }]),
    ),
    learners: [{ learner: 'ridge' }, { learner: 'online-ridge', on: 'level' }],
  };
  writeFileSync(at(file), JSON.stringify(config));
  return config;
}

function filesUntil(end, label) {
  configWith(`${label}.json`, (name) => {
    const lines = between(name, 0, end).map(([time, ...cells]) => [clock(time), ...cells]);
    writeFileSync(at(`${label}-${name}.csv`), [COLUMNS[name], ...lines].join('\n'));
    return { file: `${label}-${name}.csv` };
  });
  return at(`${label}.json`);
}

async function succeed(...args) {
  const { code, err } = await hm(...args);
  expect(code, err).toBe(0);
}

async function backtest(config) {
  await succeed('backtest', at('model'), config, '--out', at('backtest.csv'));
  return records(readFileSync(at('backtest.csv'), 'utf8'));
}

let expected;
beforeAll(async () => {
  const { minutes, casts } = simulateFurnace({ days: 60, tags: 13 });
  const tables = { casts, tags: Table.concat([...minutes.chunks()]) };
  for (const [name, step] of Object.entries({ casts: 1, tags: 20 })) {
    const columns = COLUMNS[name].map((each) => tables[name].column(each));
    plant[name] = Array.from({ length: tables[name].rows / step }, (_, i) =>
      columns.map((column) => valueAt(column, i * step)),
    );
  }
  await succeed('train', filesUntil(ENDS[0], 'past'), '--threads', '1', '--out', at('model'));
  expected = await backtest(filesUntil(ENDS[3], 'all'));
  expect(expected.length).toBeGreaterThan(250);
  const { needs } = loadSensor(readFileSync(at('model', 'model.json'), 'utf8'));
  expect(Object.keys(needs.sources)).toContain('tags');
});

/**
 * Plays the month through a server, which restarts after each part, as does the service once. The
 * forecasts must be those of `hm backtest`, and the output must get each.
 */
async function playMonth(label, { server, connectionOf, output, add, received }) {
  const config = {
    ...configWith(`${label}.json`, (name) => ({ connection: connectionOf(name) })),
    run: { wait: '1h', keep: '3650d', refit: false, outputs: { [label]: output } },
  };
  const sensors = [loadSensor(readFileSync(at('model', 'model.json'), 'utf8'))];
  const notices = [];
  const onNotice = ({ message }) => notices.push(message);
  const start = () =>
    startService({ sensors, config, folder, state: at(label), port: 0, onNotice });
  for (const name of NAMES) await add(name, plant[name].slice(0, 1));
  let service = await start();
  onTestFinished(() => service.close());
  /** Waits until the store has every cell of a source's rows before a time. */
  const stored = (name, end, meanwhile) =>
    eventually(async () => {
      await meanwhile?.();
      const { columns } = await readStoredRows(at(label), name);
      const cells = columns.reduce((sum, { values }) => sum + presentValues(values).length, 0);
      const given = between(name, 0, end).flat();
      expect(cells, notices.join()).toBe(given.filter((cell) => cell !== null).length);
    }, 200);
  // A broker keeps nothing for a service that has never connected, so the first row is sent until it is in.
  for (const name of NAMES) {
    const [first] = plant[name];
    await stored(name, first[0].getTime() + 1, () => add(name, [first]));
  }
  for (const k of [1, 2, 3]) {
    await add('tags', partOf('tags', k));
    await stored('tags', ENDS[k]);
    if (k === 2) await service.close();
    await add('casts', partOf('casts', k));
    await server?.restart();
    if (k === 2) service = await start();
    await stored('casts', ENDS[k]);
  }

  const count = between('casts', sensors[0].trainedUntil + 1, Infinity).length;
  await eventually(async () => expect(await service.forecasts()).toHaveLength(count));
  const issued = await service.forecasts();
  const brief = ({ time, predicted, lower, upper, status }) => [
    Date.parse(time),
    ...[predicted, lower, upper].map(Number),
    status,
  ];
  expect(issued.filter(({ actual }) => actual !== undefined).map(brief)).toEqual(
    expected.map(brief),
  );
  const pairs = (forecasts) => new Set(forecasts.map(({ id, predicted }) => `${id} ${predicted}`));
  await eventually(async () => expect(pairs(await received())).toEqual(pairs(issued)));
  if (server?.password) expect(notices.join()).not.toContain(server.password);
}

for (const [driver, database] of Object.entries(ownDatabases())) {
  describe.skipIf(driver !== 'sqlite' && !hasServers())(driver, () => {
    const mark = driver === 'mysql' ? '`' : '"';
    const quoted = (name) => COLUMNS[name].map((column) => mark + column + mark);

    /** Makes a table for each source. Its rows are found by when they were added. */
    async function tablesOf(prefix) {
      const { sql, connection, local } = await database();
      for (const name of NAMES) {
        const types = { Timestamp: local, 'Tap start': local, Cast: 'text' };
        const columns = COLUMNS[name].map(
          (each) => `"${each}" ${types[each] ?? 'double precision'}`,
        );
        await sql(`CREATE TABLE ${prefix}${name} (added ${local}, ${columns})`);
      }
      const literal = (cell) =>
        cell === null ? 'NULL' : `'${cell instanceof Date ? clock(cell) : cell}'`;
      const held = new Set();
      return {
        async add(name, rows) {
          const values = rows
            .filter((row) => !held.has(row) && held.add(row))
            .map((row) => `(${[new Date(), ...row].map(literal)})`);
          if (values.length > 0) await sql(`INSERT INTO ${prefix}${name} VALUES ${values}`);
        },
        connectionOf: (name) => ({
          ...connection,
          query: [
            `SELECT ${quoted(name)} FROM ${prefix}${name}`,
            'WHERE added >= :from AND added < :to ORDER BY 1',
          ],
          every: '300ms',
        }),
      };
    }

    test('hm train and hm backtest give from queries what they give from files', async () => {
      const { add, connectionOf } = await tablesOf('old_');
      configWith('sql.json', (name) => ({ connection: connectionOf(name) }));
      for (const name of NAMES) await add(name, between(name, 0, ENDS[0]));
      await succeed('train', at('sql.json'), '--threads', '1', '--out', at(driver));
      const [fromSql, fromFiles] = [driver, 'model'].map(
        (out) => (file) => readFileSync(at(out, file), 'utf8'),
      );
      expect(fromSql('predictions.csv')).toBe(fromFiles('predictions.csv'));
      for (const file of ['model.json', 'evaluation.json', 'report.html'])
        expect(fromSql(file)).not.toMatch(/old_tags|HM_TEST|127\.0\.0\.1/);
      for (const name of NAMES) await add(name, plant[name]);
      expect(await backtest(at('sql.json'))).toEqual(expected);
    });

    test('a month through queries gives the forecasts of hm backtest', async () => {
      const { server, sql, connection } = await database();
      await playMonth(`through-${driver}`, {
        ...(await tablesOf('')),
        server,
        output: { ...connection, table: 'forecasts' },
        received: () => sql('SELECT id, predicted FROM forecasts'),
      });
    });
  });
}

describe.skipIf(!hasServers())('MQTT', () => {
  const mosquitto = ownServer('mosquitto');

  test('a month of messages gives the forecasts of hm backtest', async () => {
    const server = await mosquitto();
    const connection = { driver: 'mqtt', url: fromEnv(server.url) };
    const received = [];
    const options = { clientId: 'reader', clean: false, reconnectPeriod: 100 };
    const reader = await mqtt.connectAsync(server.url, options);
    onTestFinished(() => reader.endAsync(true));
    reader.on('error', () => undefined).on('message', (_, text) => received.push(JSON.parse(text)));
    await reader.subscribeAsync('forecasts', { qos: 1 });
    await playMonth('through-mqtt', {
      server,
      connectionOf: (topic) => ({ ...connection, topic }),
      output: { ...connection, topic: 'forecasts' },
      received: () => received,
      async add(name, rows) {
        const writer = await mqtt.connectAsync(server.url);
        const objects = rows.map((row) =>
          Object.fromEntries(COLUMNS[name].map((c, j) => [c, row[j]])),
        );
        const size = name === 'casts' ? 1 : 24;
        const sent = [];
        while (objects.length > 0)
          sent.push(writer.publishAsync(name, JSON.stringify(objects.splice(0, size)), { qos: 1 }));
        await Promise.all(sent);
        await writer.endAsync();
      },
    });
  });
});

describe.skipIf(!hasServers())('OPC UA', () => {
  const kept = NAMES.flatMap((name) => COLUMNS[name].slice(1));
  const types = Object.fromEntries(kept.map((name) => [name, 'Double']));
  const opcua = ownOpcuaServer({ types: { ...types, Cast: 'String', Forecast: 'String' }, kept });

  test("a month of nodes' values gives the forecasts of hm backtest", async () => {
    const server = await opcua();
    const { connection, node, written } = server;
    await playMonth('through-opcua', {
      server,
      connectionOf: (name) => ({
        ...connection,
        nodes: Object.fromEntries(COLUMNS[name].slice(1).map((each) => [each, node(each)])),
        every: '0s',
      }),
      output: { ...connection, nodes: { json: node('Forecast') } },
      received: () =>
        written.flatMap(([name, text]) => (name === 'Forecast' ? JSON.parse(text) : [])),
      add(name, rows) {
        for (const [time, ...cells] of rows)
          cells.forEach((cell, j) => cell !== null && server.set(COLUMNS[name][j + 1], cell, time));
      },
    });
  });
});
