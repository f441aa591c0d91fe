import { HmError, inProcess } from '@hm/core';
import { rollBack } from '@hm/service';
import { expect, test } from 'vitest';
import { between, simulate, start, train, TRAINED } from './plant.js';

async function play(service, plant, from, to) {
  for (let hour = from; hour < to; hour += 10) {
    await service.give(between(plant, hour, hour + 10));
    await service.idle();
  }
}

const meanError = (forecasts) =>
  forecasts.reduce((sum, { predicted, actual }) => sum + Math.abs(predicted - actual), 0) /
  forecasts.length;

const modelOf = (service) => service.health().sensors[0].model;

test('in a plant that changes, it notices, refits, promotes and recovers; and it rolls back', async () => {
  const plant = simulate(530, 260);
  const sensor = await train(plant);
  const options = { run: { refit: { every: false } }, executor: inProcess };
  let service = await start(sensor, options);
  await service.give(between(plant, 0, TRAINED));
  await play(service, plant, TRAINED, 260);
  expect(service.notices).toEqual([]);
  await play(service, plant, 260, 520);

  const forecasts = await service.forecasts();
  const [before, changed, after] = [0, 60, 280].map((i) => meanError(forecasts.slice(i, i + 40)));
  expect(forecasts).toHaveLength(320);
  expect(changed).toBeGreaterThan(5 * before);
  expect(after).toBeLessThan(changed / 3);
  expect(service.notices.join('\n')).toMatch(/refitting[^]*in the shadow[^]*takes over/);

  // The same model file again leaves the refit in use.
  const promoted = modelOf(service);
  await service.close();
  service = await start(sensor, { state: service.state });
  expect(service.notices).toEqual([expect.stringContaining(`model ${promoted} is in use`)]);

  const { from, to } = await rollBack(service.state);
  expect(from).toBe(promoted);
  await service.idle();
  await play(service, plant, 520, 530);
  expect((await service.forecasts(10)).map(({ model }) => model)).toEqual(Array(10).fill(to));
});

test('a refit on schedule runs on a thread, and is dismissed if it is no better', async () => {
  const plant = simulate(380);
  const sensor = await train(plant);
  const service = await start(sensor, { run: { refit: { every: '40h' } } });
  await service.give(between(plant, 0, 240));
  await service.idle();
  expect(service.health().sensors[0]).toMatchObject({ model: 1, shadow: 2 });
  await service.close();

  const later = await start(sensor, { state: service.state });
  await play(later, plant, 240, 380);
  expect(later.notices).toEqual([expect.stringMatching(/model 2 is dismissed/)]);
  expect(new Set((await later.forecasts()).map(({ model }) => model))).toEqual(new Set([1]));
  await expect(rollBack(later.state)).rejects.toThrow(/no earlier model/);
});

test('a refit that fails leaves the model in use, and a new model file takes over', async () => {
  const plant = simulate(250);
  const executor = {
    threads: 1,
    run: () => Promise.reject(new HmError('worker-failed', 'No memory.')),
  };
  const service = await start(await train(plant), { run: { refit: { every: '40h' } }, executor });
  await service.give(between(plant, 0, 250));
  await service.idle();
  expect(service.notices.at(-1)).toBe('casts.Si: model 1 stays. No memory.');
  await service.close();
  expect(modelOf(await start(await train(plant, { level: 0.8 }), { state: service.state }))).toBe(
    2,
  );
});
