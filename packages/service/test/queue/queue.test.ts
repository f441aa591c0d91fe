import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { registerLearner, Table, trainSensor } from '@hm/pipeline';
import { createQueueExecutor, startQueueWorker } from '@hm/service/queue';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasServers, ownServer } from '../../../../test/support/servers.js';
import { obey } from '../../../pipeline/test/executor/handlers.js';
import { meanChange } from '../../../pipeline/test/sensor/mean-learner.js';
import { eventually, folder } from '../connect/support.js';
import { refit } from '../../src/jobs.js';
import { echo, slowAtFirst } from './handlers.js';

const random = createRandom(0);
const data = Array.from({ length: 300 }, () => {
  const wind = random.normal();
  return { wind, si: wind + 0.3 * random.normal() };
});

const filesOf = (name) => ({ log: join(folder, `${name}.log`), go: join(folder, `${name}.go`) });

test('an address that is not of Redis is refused, and not repeated', () => {
  expect(() => createQueueExecutor({ url: 'rdis://:hunter2@host' })).toThrow(
    /^The queue needs a URL such as redis:\/\/host:6379\.$/,
  );
});

describe.skipIf(!hasServers())('the queue', () => {
  const redis = ownServer('redis');
  let server, url, worker, executor;
  beforeAll(async () => {
    server = await redis();
    ({ url } = server);
    worker = await startQueueWorker({ url, threads: 2 });
    executor = createQueueExecutor({ url });
  });
  afterAll(() => worker?.close());

  async function command(...args) {
    const client = new Redis(url);
    return client.call(...args).finally(() => client.disconnect());
  }

  test("training gives the bits of one process, with tuning and a user's own learner", async () => {
    registerLearner(meanChange);
    const config = {
      target: { column: 'si' },
      learners: [{ learner: 'mean-change' }, { learner: 'mars' }, { learner: 'huber' }],
      tuning: { trials: 2 },
    };
    const queued = await trainSensor(config, { data }, { executor });
    const here = await trainSensor(config, { data });
    expect(JSON.stringify(queued.sensor)).toBe(JSON.stringify(here.sensor));
    expect(queued.evaluation.test).toEqual(here.evaluation.test);
    expect(await command('keys', 'hm:*')).toEqual([]);
  });

  test("a service's refit gives the bits of one process", async () => {
    const config = { target: { column: 'si' }, learners: [{ learner: 'huber' }] };
    const { sensor } = await trainSensor(config, { data: data.slice(0, 200) });
    const sources = { data: [Table.fromRows(data).columns] };
    const input = { saved: JSON.stringify(sensor), sources };
    expect(await executor.run(refit, [input])).toEqual([await refit.run(input)]);
  });

  test('values travel as a structured clone', async () => {
    const { buffer } = Float64Array.of(1, -0, NaN);
    const [view, whole] = [new Float64Array(buffer, 8), new Float64Array(buffer)];
    const input = { view, whole, map: new Map([[1n, undefined]]) };
    const [output] = await executor.run(echo, [input]);
    expect(output).toStrictEqual(input);
    expect(output.view.buffer).toBe(output.whole.buffer);
  });

  test('the error is that of the first job that fails, as it was thrown', async () => {
    const inputs = [{ value: 1 }, { value: 2, action: 'refuse', wait: 100 }, { action: 'fault' }];
    await expect(executor.run(obey, inputs)).rejects.toMatchObject({
      name: 'HmError',
      code: 'ambiguous',
      message: 'refused 2',
      remedy: { option: 'value', value: 0 },
    });
    await expect(executor.run(obey, [{ action: 'fault' }])).rejects.toMatchObject({
      code: 'worker-failed',
    });
  });

  test("a killed worker's job is run again", async () => {
    const script = fileURLToPath(new URL('doomed-worker.ts', import.meta.url));
    const env = { ...process.env, QUEUE: url };
    const child = spawn(process.execPath, ['--import', 'tsx', script], { env, stdio: 'inherit' });
    onTestFinished(() => child.kill('SIGKILL'));
    const files = filesOf('killed');
    const running = createQueueExecutor({ url, name: 'doomed' }).run(slowAtFirst, [files]);
    await eventually(() => expect(existsSync(files.log)).toBe(true));
    child.kill('SIGKILL');
    const other = await startQueueWorker({ url, name: 'doomed', threads: 1, lock: 2000 });
    onTestFinished(() => other.close());
    expect(await running).toEqual([2]);
  });

  test('jobs outlast a restart of Redis, even one that forgets them', async () => {
    const files = filesOf('restart');
    const running = executor.run(slowAtFirst, [files]);
    await eventually(() => expect(existsSync(files.log)).toBe(true));
    await command('flushall');
    await server.restart();
    expect((await running)[0]).toBeGreaterThan(1);
    writeFileSync(files.go, '');
  });

  test('with no worker it says so, and a signal ends the wait and withdraws the jobs', async () => {
    const stopping = new AbortController();
    const lonely = createQueueExecutor({ url, name: 'none', onNoWorker: () => stopping.abort() });
    await expect(lonely.run(echo, [1, 2], { signal: stopping.signal })).rejects.toMatchObject({
      code: 'aborted',
    });
    await eventually(async () => expect(await command('keys', 'hm:job:*')).toEqual([]));
  });

  test('the password may come from the environment, and no message repeats it', async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    const bare = createQueueExecutor({ url: url.replace(`:${server.password}@`, '') });
    await expect(bare.run(echo, [1])).rejects.toThrow(/cannot be used: NOAUTH/);
    vi.stubEnv('HM_QUEUE_PASSWORD', 'mistyped');
    await expect(bare.run(echo, [1])).rejects.toThrow(/^(?!.*mistyped).*WRONGPASS/);
    vi.stubEnv('HM_QUEUE_PASSWORD', server.password);
    expect(await bare.run(echo, [1])).toEqual([1]);
  });
});
