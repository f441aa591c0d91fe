import { readFileSync } from 'node:fs';
import { createRandom } from '@hm/core';
import { fitGbtree, loadGbtree, loadXgboost } from '@hm/gbtree';
import { fitMars, loadMars } from '@hm/mars';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../support/browser.js';
import { servePages } from './site.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** 400 hourly casts, newest first. `load` is worked out from the target, so it is a leak. */
const random = createRandom(0);
const casts = Array.from({ length: 400 }, (_, i) => {
  const [wind, ore] = [random.uniform(), i % 3 ? 'pellet' : 'lump'];
  const si = Math.max(0, wind - 0.5) + (ore === 'lump' ? 0.2 : 0) + 0.05 * random.normal();
  return { time: new Date(Date.UTC(2024, 0, 1, i)).toISOString(), wind, ore, load: 7 * si, si };
});
const csv = [
  `Time,${MARKUP},Ore,Load,Si`,
  ...casts.toReversed().map((cast) => Object.values(cast).join()),
].join('\n');

/** The rows from `start` up to `end`, with the result of `late` casts before as an input. */
function windowOf(start, end, late = 1) {
  const x = casts.map(({ wind, ore }, i) => ({
    [MARKUP]: wind,
    Ore: ore,
    'Si [t-1]': casts[i - late]?.si,
  }));
  return [x.slice(start, end), casts.slice(start, end).map(({ si }) => si)];
}

describe.skipIf(!hasBrowser())('the playground', () => {
  let site, browser, page, errors, outside, sent;

  beforeAll(async () => {
    site = await servePages('playground.md');
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });
  beforeEach(async () => {
    ({ page, errors, outside } = await openPage(browser, `${site.url}playground.html`));
    await page.locator('.equation').waitFor();
    sent = [];
    page.context().on('request', (request) => {
      if (request.method() !== 'GET' || request.url().includes('?')) sent.push(request.url());
    });
  });
  afterEach(async () => {
    await page.context().close();
    expect({ errors, outside, sent }).toEqual({ errors: [], outside: [], sent: [] });
  });

  const settled = () => page.locator('.playground[aria-busy=false]').waitFor();
  const textOf = async (selector) => (await settled(), page.locator(selector).textContent());
  const choose = (name, label) => page.getByLabel(name, { exact: true }).selectOption({ label });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  async function enter(name, value) {
    const field = page.getByLabel(name, { exact: true });
    await field.fill(String(value));
    await field.blur();
  }

  async function drop(text) {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], 'casts.csv'));
      return transfer;
    }, text);
    await page.dispatchEvent('.drop', 'drop', { dataTransfer });
    await settled();
  }

  async function download(name) {
    await settled();
    const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
    return readFileSync(await file.path(), 'utf8');
  }

  test.each([
    ['Simulated torpedo route', 'Holding time, h'],
    ['Simulated blast furnace', 'Coke rate'],
    ["Friedman's test function", 'x4'],
  ])('fits the sample %s, and beats the last value', async (sample, input) => {
    await choose('Sample', sample);
    expect(await textOf('.equation')).toContain(input);
    expect(await textOf('[data-chart=mosaic] > svg')).toContain(input);
    const [model, last] = (await textOf('.verdict')).match(/(?<=off by )[\d.]+/g).map(parseFloat);
    expect(model).toBeLessThan(last);
  });

  test('plays the window through the data, and pauses', async () => {
    await settled();
    const latest = await textOf('.equation');
    await press('Play');
    await page.waitForFunction(() => document.querySelector('[type=range]').value === '3');
    await press('Pause');
    expect(await textOf('.equation')).not.toBe(latest);
    await page.getByLabel('Position of the window').fill('0');
    expect(await textOf('.span')).toBe('Fitted on 2,000 results, from row 1 to row 2,000.');
    await page.getByLabel('Position of the window').fill('100');
    expect(await textOf('.equation')).toBe(latest);
  });

  test('gives the models that the packages fit on a dropped file, without its leak', async () => {
    await drop(csv);
    expect(await page.getByLabel(/^Load/).isChecked()).toBe(false);
    const [x, y] = windowOf(140, 340);
    const mars = fitMars(x, y, { maxTerms: 21 });
    expect([...loadMars(await download('JSON for loadMars')).predict(x)]).toEqual(
      [...mars.predict(x)].map((value) => expect.closeTo(value, 9)),
    );
    expect(await download('SQL')).toContain('"Ore"');

    await choose('Method', 'Boosted trees');
    const trees = fitGbtree(x, y, { rounds: 100, maxDepth: 3, learningRate: 0.1 });
    const value = expect.closeTo(trees.predictOne(x[0]), 5);
    expect(loadGbtree(await download('JSON for loadGbtree')).predictOne(x[0])).toEqual(value);
    expect(loadXgboost(await download('JSON for XGBoost')).predictOne(x[0])).toEqual(value);
  });

  test('learns only from results that have arrived', async () => {
    await drop(csv);
    await enter('A result arrives after', '5h');
    await choose('Method', 'Boosted trees');
    const [x, y] = windowOf(136, 336, 5);
    const trees = fitGbtree(x, y, { rounds: 100, maxDepth: 3, learningRate: 0.1 });
    expect(loadGbtree(await download('JSON for loadGbtree')).predict(x)).toEqual(trees.predict(x));
  });

  test('counts rows as the file does where it has no times', async () => {
    await drop(
      ['Wind,Si', ...casts.map(({ wind, si }, i) => `${wind},${i % 2 ? '' : si}`)].join('\n'),
    );
    await enter('A result arrives after', 6);
    expect(await textOf('.span')).toBe('Fitted on 100 results, from row 137 to row 335.');
  });

  test('takes a code for unknown as missing, unless told that there is none', async () => {
    await drop(
      ['Wind,Si', ...casts.map(({ wind, si }, i) => `${wind},${i % 10 ? si : -200}`)].join('\n'),
    );
    expect(await textOf('.notes')).toMatch(/Si: -200/);
    expect(await textOf('.span')).toMatch(/^Fitted on 180 results/);
    await page.getByText('How to read the file').click();
    await enter('Codes for unknown (missing)', 'none');
    expect(await textOf('.span')).toMatch(/^Fitted on 200 results/);
  });

  test('shows a name with markup as text, as an input and as the target', async () => {
    await drop(csv);
    expect(await textOf('.equation')).toContain(MARKUP);
    expect(await textOf('[data-chart=importance]')).toContain(MARKUP);
    await choose('Target', MARKUP);
    expect((await textOf('.equation')).split(' = ')[0]).toContain(MARKUP);
    expect(await page.locator('.playground img').count()).toBe(0);
  });

  test('says what is wrong with a file, and lets the reader settle an ambiguous one', async () => {
    await drop('a,b\nred,blue\ngreen,pink\n');
    expect(await textOf('[role=alert]')).toMatch(/No column holds numbers/);

    const rows = casts.slice(0, 72).map(({ wind, si }, i) => {
      const hour = String(i % 24).padStart(2, '0');
      return `0${1 + Math.floor(i / 24)}/02/2024 ${hour}:00,${wind},${si}`;
    });
    const buffer = Buffer.from(['Time,Wind,Si', ...rows].join('\n'));
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    expect(await textOf('[role=alert]')).toMatch(/dateOrder/);
    await choose('Dates (dateOrder)', 'Day first (dmy)');
    expect(await textOf('.span')).toMatch(/to 2024-02-03/);
  });

  test('stays alive during a long fit, which can be stopped', async () => {
    await choose('Method', 'Boosted trees');
    await enter('Results in the window', 12_000);
    await enter('Depth', 10);
    await settled();
    await enter('Trees', 2000);
    await press('Stop');
    expect(await textOf('[role=alert]')).toMatch(/^Stopped/);
    await choose('Method', 'MARS');
    expect(await textOf('.equation')).toContain('Holding time, h');
  });
});
