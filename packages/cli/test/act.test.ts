import { createRandom } from '@hm/core';
import { beforeAll, expect, test } from 'vitest';
import { at, csv, file, hm, QUICK, stamp } from './support.js';

/** Simulated casts: coal raises Si by 0.05 two casts later and lowers S, and is cut when Si is high. */
function closedLoop(count) {
  const random = createRandom(1);
  const rows = [];
  for (let i = 0, drift = 0; i < count; i++) {
    drift = 0.9 * drift + 0.02 * random.normal();
    const push = (rows[i - 2]?.Coal ?? 45) - 45;
    const Coal = 45 - 8 * ((rows[i - 1]?.Si ?? 0.5) - 0.5) + random.normal();
    rows.push({
      Time: stamp(i),
      Coal,
      Si: 0.5 + 0.05 * push + drift,
      S: 3 - 0.1 * push + 0.1 * random.normal(),
    });
  }
  return rows;
}

const data = csv('casts.csv', closedLoop(300));
const model = at('model');
let trained;

beforeAll(async () => {
  const config = {
    ...QUICK,
    target: [{ column: 'Si' }, { column: 'S' }],
    horizon: ['2h', '0h'],
    sources: {
      casts: { file: 'casts.csv', time: 'Time', columns: { Coal: { control: { step: 2 } } } },
    },
  };
  const path = file('hm.config.json', JSON.stringify(config));
  trained = await hm('train', path, '--control', 'Coal', '--threads', '1', '--out', model);
});

test('training says what a control does to each target', () => {
  expect(trained.out).toMatch(/Raising Coal by 1 raises Si by 0\.0[45].*after 2 events/);
  expect(trained.out).toMatch(/Raising Coal by 1 lowers S by/);
});

test('what-if answers once for each target, or for the chosen one', async () => {
  const { out } = await hm('what-if', model, data, '--change', 'Coal=+1');
  expect(out.match(/change in Si?\b/g)).toEqual(['change in Si', 'change in S']);
  const one = await hm('what-if', model, data, '--change', 'Coal=-2', '--target', 'Si', '--json');
  const { steps } = JSON.parse(one.out);
  expect(steps[1].effect).toBeCloseTo(0, 2);
  expect(steps.at(-1).effect).toBeCloseTo(-0.1, 1);
});

test('advise keeps to the step, and says that it falls short', async () => {
  const { out, err } = await hm(
    'advise',
    model,
    data,
    '--target',
    'Si',
    '--aim',
    '1',
    '--risk',
    '0.05',
  );
  expect(out).toMatch(/^Move Coal by \+2, to .*\nSi is heading for .*\nAt a risk of 5%/);
  expect(err).toMatch(/warning: .*not the aim/);
});

test.each([
  [['advise', '--aim', '0.5'], /Choose one with --target/],
  [['advise', '--target', 'Si'], /Give --aim/],
  [['advise', '--target', 'Si', '--risk', '5'], /risk/],
  [['what-if', '--change', 'Coal'], /Write COLUMN=CHANGE/],
  [['what-if', '--change', 'Coal=1', '--change', 'coal=2'], /"Coal" is given twice/],
  [['what-if', '--change', 'Wind=1'], /no control "Wind"/],
])('%j is refused', async ([command, ...flags], message) => {
  const { code, err } = await hm(command, model, data, ...flags);
  expect(code).toBe(1);
  expect(err).toMatch(message);
});
