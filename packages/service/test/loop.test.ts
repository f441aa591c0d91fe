import { Table, trainSensor } from '@hm/pipeline';
import { readStoredRows } from '@hm/service';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  at,
  backtest,
  between,
  brief,
  HOUR,
  PATIENTLY,
  simulate,
  start,
  tablesOf,
  train,
  TRAINED,
} from './plant.js';

const plant = simulate(900);
const past = between(plant, 0, TRAINED);
let sensor;
beforeAll(async () => (sensor = await train(plant)));

const listed = async (service) => (await service.forecasts()).map(brief);
const withoutResult = ({ Si, ...row }) => row;

describe('forecasts', () => {
  test("are the backtest's when results follow their rows, across restarts", async () => {
    let service = await start(sensor);
    await service.give(past);
    for (let hour = TRAINED; hour < 400; hour++) {
      const { tags, casts } = between(plant, hour, hour + 1);
      const { Time, Cast, Si } = plant.casts[hour - 2];
      await service.give({ tags, casts: [{ Time, Cast, Si }, withoutResult(casts[0])] });
      if (hour % 90 > 0) continue;
      await service.close();
      service = await start(sensor, { state: service.state });
    }
    expect((await service.forecasts(1))[0]).not.toHaveProperty('actual');
    await service.give(between(plant, 390, 400));
    expect(await listed(service)).toEqual(await backtest(sensor, between(plant, 0, 400)));
  });

  test("are the backtest's for a backlog that is longer than a live sensor keeps", async () => {
    const service = await start(sensor);
    await service.give(between(plant, 0, 900));
    expect(await listed(service)).toEqual(await backtest(sensor, plant));
  });

  test("are the backtest's in a replay, which writes to no output", async () => {
    const rows = between(plant, 0, 260);
    const sent = [];
    const service = await start(sensor, {
      replay: { tables: tablesOf(rows), speed: 1e6 },
      outputs: { plant: async () => ({ send: (each) => sent.push(each) }) },
    });
    await service.idle();
    expect(await listed(service)).toEqual(await backtest(sensor, rows));
    expect(sent).toEqual([]);
    await service.close();
    await expect(start(sensor, { state: service.state })).rejects.toThrow(/state of a replay/);
  });

  test("are the backtest's where row order is time", async () => {
    const heats = plant.casts
      .slice(0, 260)
      .map(({ Si }, i) => ({ Wind: plant.tags[2 * i].Wind, Si }));
    const config = { target: { column: 'Si', delay: 2 }, learners: [{ learner: 'ridge' }] };
    const { sensor } = await trainSensor(config, { heats: heats.slice(0, TRAINED) });
    const service = await start(sensor);
    await service.add('heats', heats.slice(0, 258));
    await service.add('heats', heats.slice(258).map(withoutResult));
    await service.add('heats', heats.slice(230), 230);
    expect(await listed(service)).toEqual(await backtest(sensor, { heats }));
  });

  test('stay as they were issued, while a correction changes the result and later ones', async () => {
    const service = await start(sensor);
    const rows = between(plant, 0, 210);
    await service.give({ ...rows, tags: rows.tags.slice(0, -10) });
    const issued = await service.forecasts();
    expect(issued.at(-1).status).not.toBe('ok');
    const corrected = plant.casts.with(205, { ...plant.casts[205], Si: 1.111 });
    await service.give(between({ ...plant, casts: corrected }, 200, 220));
    const after = await service.forecasts();
    expect(after.slice(0, 10)).toEqual(issued.with(5, { ...issued[5], actual: 1.111 }));
    const expected = await backtest(sensor, between({ ...plant, casts: corrected }, 0, 220));
    expect(after.slice(10).map(brief)).toEqual(expected.slice(10));
  });

  test('of an event that is announced ahead wait for its cut-off', async () => {
    let now = +at(TRAINED - 1);
    const service = await start(sensor, { now: () => now });
    await service.give({ ...past, casts: [...past.casts, withoutResult(plant.casts[TRAINED])] });
    expect(await service.forecasts()).toEqual([]);
    await service.add('tags', between(plant, TRAINED, TRAINED + 1).tags);
    now += HOUR;
    await service.idle();
    const [expected] = await backtest(sensor, between(plant, 0, TRAINED + 1));
    expect(await listed(service)).toEqual([{ ...expected, actual: undefined }]);
  });

  test('for a horizon also come on a schedule, each sensor by itself', async () => {
    const ahead = await train(plant, { horizon: '2h' });
    let now = +at(TRAINED - 0.1);
    const service = await start([sensor, ahead], { now: () => now });
    await service.give({ ...past, tags: between(plant, 0, TRAINED + 1).tags });
    now = +at(TRAINED + 0.1);
    await service.idle();
    await service.idle();
    const { value, chance } = ahead.predict(tablesOf(plant), { at: at(TRAINED) });
    const time = at(TRAINED + 2).toISOString();
    expect(await service.forecasts()).toMatchObject([
      { trigger: 'schedule', horizon: '2h', time, predicted: value, chance },
    ]);
  });
});

describe('a connected source', () => {
  /** A source that does nothing but hand its feeds to the test. */
  function manual() {
    const feeds = [];
    const source = (feed) =>
      new Promise((resolve, fail) => {
        feeds.push({ ...feed, fail });
        feed.signal.addEventListener('abort', resolve);
      });
    return { feeds, source };
  }

  test('is waited for, retried from its resume point, and passes over bad rows', async () => {
    const [casts, tags] = [manual(), manual()];
    const sources = { casts: casts.source, tags: tags.source };
    const service = await start(sensor, { sources, run: { wait: '1h' } });
    const rows = between(plant, 0, 210);
    await tags.feeds[0].deliver(past.tags, 'first');
    await casts.feeds[0].deliver([
      { Time: 'noon', Cast: 'X' },
      ...rows.casts,
      { Cast: 'Y', Time: null },
    ]);
    expect(service.health()).toMatchObject({ due: 10, sources: [{ rejected: 2 }, {}] });

    tags.feeds[0].fail(new Error('refused'));
    await expect.poll(() => tags.feeds.length, PATIENTLY).toBe(2);
    expect(service.health().faults).toEqual(['source tags: refused']);
    expect(tags.feeds[1].resume).toBe('first');
    await tags.feeds[1].deliver(between(plant, TRAINED, 211).tags);
    expect(service.health().faults).toEqual([]);
    expect(await listed(service)).toEqual(await backtest(sensor, rows));
  });

  test('that stays silent degrades the forecast', async () => {
    const [casts, tags] = [manual(), manual()];
    const sources = { casts: casts.source, tags: tags.source };
    const service = await start(sensor, { sources, run: { wait: '1ms' } });
    await tags.feeds[0].deliver(past.tags);
    await casts.feeds[0].deliver(between(plant, 0, 210).casts);
    await expect.poll(async () => (await service.forecasts()).length, PATIENTLY).toBe(10);
    expect((await service.forecasts(1))[0].status).not.toBe('ok');
  });
});

test('an output that fails gets every forecast in the end, and holds up no other', async () => {
  const got = { good: [], bad: [] };
  let isBroken = true;
  const output = (name) => async () => ({
    async send({ id }) {
      if (name === 'bad' && isBroken && got.bad.length === 3) throw new Error('refused');
      got[name].push(id);
    },
    close: async () => undefined,
  });
  const outputs = { good: output('good'), bad: output('bad') };
  const first = await start(sensor, { outputs });
  await first.give(between(plant, 0, 210));
  const ids = (await first.forecasts()).map(({ id }) => id);
  await expect.poll(() => first.health().faults, PATIENTLY).toEqual(['output bad: refused']);
  await expect.poll(() => got.good, PATIENTLY).toEqual(ids);
  await first.close();
  isBroken = false;
  await start(sensor, { outputs, state: first.state });
  await expect.poll(() => [...new Set(got.bad)], PATIENTLY).toEqual(ids);
  expect(got.good).toEqual(ids);
});

describe('the store', () => {
  test('keeps cells as they stand, with status words and columns that training never saw', async () => {
    const service = await start(sensor);
    const Time = at(0);
    await service.add('tags', [
      { Time, Wind: '1.5' },
      { Time, Crew: 'A\0"', Coal: 7 },
    ]);
    await service.add('tags', [
      { Time: Time.toISOString(), Coal: null },
      { Time: at(1), Wind: 'Bad Input' },
    ]);
    const table = await readStoredRows(service.state, 'tags');
    expect(table.toRows()).toEqual([
      { Time, Wind: 1.5, Crew: 'A\0"', Coal: null },
      { Time: at(1), Wind: null, Crew: null, Coal: null },
    ]);
    expect(table.column('Wind').reasons.labels).toEqual(['Bad Input']);
  });

  test('keeps distinct rows of one time and key, and corrects the one most alike', async () => {
    const service = await start(sensor);
    const ladle = (Ladle, Wind) => ({ Time: at(0), Wind, Ladle });
    await service.add('tags', Table.fromRows([ladle(1, 5), ladle(2, 6)]));
    await service.add('tags', [ladle(2, 7)]);
    expect((await readStoredRows(service.state, 'tags')).toRows()).toEqual([
      ladle(1, 5),
      ladle(2, 7),
    ]);
  });

  test('is pruned of old rows and of forecasts that were sent, and the sensor carries on', async () => {
    let now = +at(300);
    const options = { now: () => now, run: { keep: '2d' } };
    const first = await start(sensor, options);
    await first.give(between(plant, 0, 300));
    now = +at(400);
    await first.give(between(plant, 300, 400));
    await first.idle();
    expect((await readStoredRows(first.state, 'casts')).rows).toBe(100);
    await first.close();
    now = +at(410);
    const second = await start(sensor, { ...options, state: first.state });
    await second.give(between(plant, 400, 410));
    const expected = await backtest(sensor, between(plant, 0, 410));
    expect(await listed(second)).toEqual(expected.slice(100));
  });

  test('is held by one service at a time', async () => {
    const { state, close } = await start(sensor);
    await expect(start(sensor, { state })).rejects.toThrow(/Another service holds/);
    await close();
    await start(sensor, { state });
  });
});
