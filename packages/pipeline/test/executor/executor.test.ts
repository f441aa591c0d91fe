import { HmError, inProcess } from '@hm/core';
import { afterAll, describe, expect, it } from 'vitest';
import { expectHmError } from '../../../../test/support/index.js';
import { createWorkerPool } from '../../src/node/pool.js';
import { obey } from './handlers.js';

const pool = createWorkerPool({ threads: 2 });
afterAll(() => pool.close());

const squares = (outputs) => outputs.map(({ square }) => square[0]);

async function expectFailure(promise, code, message) {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HmError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
}

describe.each([
  ['inProcess', inProcess],
  ['a worker pool', pool],
])('%s', (_, executor) => {
  it('gives outputs in the order of the inputs, and reports each job done', async () => {
    const reports = [];
    const outputs = await executor.run(obey, [{ value: 1, wait: 60 }, { value: 2 }, { value: 3 }], {
      onProgress: (progress) => reports.push(progress),
    });
    expect(squares(outputs)).toEqual([1, 4, 9]);
    expect(reports).toEqual([1, 2, 3].map((done) => ({ done, total: 3 })));
    expect(await executor.run(obey, [])).toEqual([]);
  });

  it('fails with the HmError of the first failing job in the list, not the quickest', () =>
    expectFailure(
      executor.run(obey, [
        { action: 'refuse', value: 1, wait: 60 },
        { action: 'refuse', value: 2 },
      ]),
      'ambiguous',
      /^refused 1$/,
    ));

  it('keeps an error’s remedy', () =>
    expect(executor.run(obey, [{ action: 'refuse', value: 1 }])).rejects.toMatchObject({
      remedy: { option: 'value', value: 0 },
    }));

  it('stops when its signal asks', () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const inputs = Array.from({ length: 9 }, () => ({ value: 1 }));
    return expectFailure(executor.run(obey, inputs, options), 'aborted', /cancelled/);
  });
});

describe('a worker pool', () => {
  it('uses each of its threads', async () => {
    const outputs = await pool.run(obey, [{ wait: 50 }, { wait: 50 }]);
    expect(new Set([0, ...outputs.map(({ threadId }) => threadId)]).size).toBe(3);
  });

  it.each([
    ['fault', /null/],
    ['crash', /uncaught/],
    ['exit', /exited with code: 3/],
  ])('reports a %s as an HmError, and works afterwards', async (action, message) => {
    await expectFailure(pool.run(obey, [{ action }, { action }]), 'worker-failed', message);
    expect(squares(await pool.run(obey, [{ value: 4 }, { value: 5 }]))).toEqual([16, 25]);
  });

  it('stops a job that never yields', () =>
    expectFailure(
      pool.run(obey, [{ action: 'spin' }], { signal: AbortSignal.timeout(100) }),
      'aborted',
      /cancelled/,
    ));

  it("lets another caller's jobs finish when one caller cancels", async () => {
    const cancelled = pool.run(obey, [{ action: 'spin' }], { signal: AbortSignal.timeout(50) });
    const other = pool.run(
      obey,
      [2, 3, 4].map((value) => ({ value, wait: 40 })),
    );
    await expectFailure(cancelled, 'aborted', /cancelled/);
    expect(squares(await other)).toEqual([4, 9, 16]);
  });

  it('names a handler that is not exported, and input that is not plain data', async () => {
    await expectFailure(pool.run({ ...obey, name: 'obay' }, [{}]), 'worker-failed', /"obay"/);
    await expectFailure(pool.run(obey, [{ value: () => 1 }]), 'worker-failed', /cloned/);
  });

  it('refuses a count of threads that is not one or more', () => {
    expectHmError(() => createWorkerPool({ threads: 0 }), 'invalid-option', /threads/);
  });
});
