import { createRandom, inProcess, median } from '@hm/core';
import { createWorkerPool } from '@hm/pipeline/node';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FUNCTIONS } from '../../../../bench/learners/functions.js';
import { tune } from '../../src/tune/index.js';
import { Parzen } from '../../src/tune/parzen.js';
import { readSpace } from '../../src/tune/space.js';
import { bowl } from './handlers.js';

const mixed = {
  rate: { type: 'log', min: 1e-4, max: 1 },
  share: { type: 'real', min: -1, max: 1 },
  depth: { type: 'integer', min: 1, max: 10 },
  rounds: { type: 'integer', min: 10, max: 1000, log: true },
  loss: { type: 'choice', values: ['squared', 'absolute', null] },
};
const mixedLoss = ({ rate, share, depth, rounds, loss }) =>
  Math.log10(rate / 0.01) ** 2 +
  (share - 0.3) ** 2 +
  ((depth - 7) / 3) ** 2 +
  Math.log10(rounds / 200) ** 2 +
  Number(loss !== 'absolute');
const plane = { a: { type: 'real', min: 0, max: 5 }, b: { type: 'integer', min: 0, max: 3 } };
const seeds = [...Array(11).keys()];

describe('tune', () => {
  it('spends its budget in three phases, within the ranges, with no setting twice', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(1e6),
        fc.integer({ min: 1, max: 40 }),
        fc.integer({ min: 1, max: 7 }),
        async (seed, trials, batchSize) => {
          const result = await tune(mixed, mixedLoss, { seed, trials, batchSize });
          const tried = result.history.map(({ parameters }) => parameters);
          expect(new Set(tried.map((values) => JSON.stringify(values))).size).toBe(trials);
          for (const values of tried) {
            for (const axis of readSpace(mixed))
              expect(axis.check(values[axis.name], '')).toBe(values[axis.name]);
          }
          expect(result.history.map(({ phase }) => phase[0]).join('')).toMatch(/^r+t*g*$/);
          expect(result.loss).toBe(Math.min(...tried.map(mixedLoss)));
          expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        },
      ),
      { numRuns: 25 },
    );
  });

  it('finds the best of a mixed space far better than random search', async () => {
    const run = (options) =>
      Promise.all(seeds.map((seed) => tune(mixed, mixedLoss, { seed, ...options })));
    const [ours, random] = [await run({}), await run({ randomTrials: 60 })];
    expect(median(ours.map(({ loss }) => loss))).toBeLessThan(
      median(random.map(({ loss }) => loss)) / 4,
    );
    expect(ours.filter(({ best }) => best.loss === 'absolute').length).toBeGreaterThan(7);
  });

  it("comes within 0.1 of the least value of Branin's function", async () => {
    const { ranges, value } = FUNCTIONS.Branin;
    const [a, b] = ranges.map(([min, max]) => ({ type: 'real', min, max }));
    const results = await Promise.all(
      seeds.map((seed) => tune({ a, b }, (p) => value([p.a, p.b]), { seed })),
    );
    expect(median(results.map(({ loss }) => loss))).toBeLessThan(0.1);
  });

  it('gives the same history in this thread and on a pool, and another for another seed', async () => {
    const options = { trials: 20, steps: 3, data: { centre: 2 } };
    const executor = createWorkerPool({ threads: 2 });
    const pooled = await tune(plane, bowl, { ...options, executor }).finally(() =>
      executor.close(),
    );
    expect(pooled).toEqual(await tune(plane, bowl, options));
    expect(pooled).toEqual(
      await tune(plane, (parameters, step, data) => bowl.run({ parameters, step, data }), options),
    );
    expect(pooled).not.toEqual(await tune(plane, bowl, { ...options, seed: 1 }));
  });

  it('keeps idle threads busy with later steps, whose losses and errors count only when reached', async () => {
    const options = { trials: 20, steps: 4, data: { centre: 2 } };
    const alone = await tune(plane, bowl, options);
    const sizes = [];
    const executor = {
      threads: 6,
      run: (handler, jobs) => (sizes.push(jobs.length), inProcess.run(handler, jobs)),
    };
    expect(await tune(plane, bowl, { ...options, executor })).toEqual(alone);
    expect(sizes[0]).toBe(6);

    const reached = ({ parameters, step }) =>
      step <
      alone.history.find(
        (trial) => trial.parameters.a === parameters.a && trial.parameters.b === parameters.b,
      ).losses.length;
    let refused = 0;
    const strict = {
      name: 'strict',
      run(job) {
        if (reached(job)) return bowl.run(job);
        throw new Error(`refusal ${++refused}`);
      },
    };
    expect(await tune(plane, strict, { ...options, executor })).toEqual(alone);
    expect(refused).toBeGreaterThan(0);
  });

  it('gives each step its own data', async () => {
    const { history } = await tune(plane, (_, step, data) => data, {
      trials: 1,
      steps: 3,
      data: (step) => 10 * step,
    });
    expect(history[0].losses).toEqual([0, 10, 20]);
  });

  it('stops poor trials early, but never a given one, and never names one the best', async () => {
    const options = { trials: 40, steps: 5, data: { centre: 2 }, initial: [{ a: 5, b: 3 }] };
    const { history, loss } = await tune(plane, bowl, options);
    expect(history[0]).toMatchObject({ phase: 'given', status: 'complete', loss: 14 });
    expect(history.flatMap(({ losses }) => losses).length).toBeLessThan(0.85 * 200);
    expect(loss).toBeGreaterThanOrEqual(2);
    expect(loss).toBeLessThan(2.02);
    const full = await tune(plane, bowl, { ...options, stopEarly: false });
    expect(full.history.flatMap(({ losses }) => losses).length).toBe(200);
  });

  it('tries each setting of a small space once', async () => {
    const space = {
      b: plane.b,
      on: { type: 'choice', values: [true, false] },
      fixed: { type: 'log', min: 3, max: 3 },
    };
    const { history, best } = await tune(space, ({ b, on }) => Math.abs(b - 2) + Number(on));
    expect(history.length).toBe(8);
    expect(best).toEqual({ b: 2, on: false, fixed: 3 });
  });

  it('goes on past a loss that is not finite', async () => {
    const { history, best } = await tune(plane, ({ a }) => (a < 2 ? NaN : a));
    expect(history.some(({ status }) => status === 'failed')).toBe(true);
    expect(best.a).toBeLessThan(2.2);
  });

  it('reports progress and obeys a signal', async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ done }) => seen.push(done) === 2 && controller.abort();
    await expect(
      tune(plane, () => 1, { onProgress, signal: controller.signal }),
    ).rejects.toMatchObject({ code: 'aborted' });
    expect(seen).toEqual([4, 8]);
  });

  it.each([
    [{ a: { type: 'log', min: 0, max: 1 } }, () => 1, {}, /a\.min/],
    [{ a: { type: 'real', min: 2, max: 1 } }, () => 1, {}, /a\.max/],
    [{ a: { type: 'choice', values: [] } }, () => 1, {}, /a\.values/],
    [{}, () => 1, {}, /number of parameters/],
    [plane, undefined, {}, /objective/],
    [plane, () => {}, {}, /must return a number/],
    [plane, () => Infinity, {}, /finite loss/],
    [plane, () => 1, { initial: [{ a: 9, b: 0 }] }, /initial\[0\]\.a/],
    [plane, () => 1, { trials: 5, randomTrials: 6 }, /budget of 5/],
  ])('refuses bad input (%#)', async (space, objective, options, message) => {
    await expect(tune(space, objective, options)).rejects.toThrow(message);
  });
});

describe('Parzen', () => {
  it('has a density of mass 1 that its samples follow', () => {
    const axes = readSpace({ a: plane.a, c: { type: 'choice', values: [1, 2] } });
    const parzen = new Parzen(
      axes,
      [
        [0.02, 0.25],
        [0.6, 0.25],
      ],
      [1.5, 0.5],
      0.1,
    );
    const mass = (to, choice) =>
      Array.from({ length: 1000 * to }, (_, i) =>
        parzen.density([(i + 0.5) / 1000, choice]),
      ).reduce((a, b) => a + b) / 2000;
    expect(mass(1, 0.25) + mass(1, 0.75)).toBeCloseTo(1, 3);
    const random = createRandom(1);
    const samples = Array.from({ length: 20_000 }, () => parzen.sample(random));
    expect(samples.filter(([a, c]) => a < 0.2 && c < 0.5).length / 20_000).toBeCloseTo(
      mass(0.2, 0.25),
      1.7,
    );
  });
});
