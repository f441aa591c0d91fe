import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@hm/core';
import { loadSensor, parseTable, trainSensor } from '@hm/pipeline';
import { globSync } from 'tinyglobby';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../support/browser.js';
import { available, isFull } from '../support/index.js';
import { layoutFaults } from '../support/layout.js';
import { root } from './markdown.js';
import { playgroundOn } from './playground.js';
import { servePages } from './site.js';

const written = globSync('**/*.md', { cwd: join(root, 'docs'), ignore: ['node_modules', 'api'] });
const API_SAMPLE = ['api/index.md', 'api/@hm.report.md', 'api/@hm.pipeline.node.md'];
const hasApi = available(existsSync(join(root, 'docs/api')), 'pnpm docs:build has not run');
const SAMPLE = ['index.md', 'playground.md', 'flags.md', 'walkthrough.md', 'benchmarks.md'];
const pages = isFull ? [...written, ...(hasApi ? API_SAMPLE : [])] : SAMPLE;

/** The link that skips to the content shows only when it has the focus. */
const faultsOf = (page, settle) => layoutFaults(page, { skip: '.VPSkipLink', settle });

const MARKUP = '<img src=x onerror=alert(1)>';

/** 300 casts, two hours apart. Wind moves silicon throughout, but coke is raised only at the very end. */
const random = createRandom(0);
const rows = Array.from({ length: 300 }, (_, i) => {
  const wind = random.uniform();
  const coke = i < 200 || i >= 290 ? 2 * random.normal() : 0.01 * random.normal();
  const si = (5 + wind + coke + 0.05 * random.normal()).toFixed(3);
  const stamp = (hours) => new Date(Date.UTC(2024, 0, 1, 2 * i + hours)).toISOString().slice(0, 16);
  return { stamp, wind, coke, si, slag: random.uniform(), crew: random.uniform() };
});
const csv = (header, cells) => [header, ...rows.map((row, i) => cells(row, i).join())].join('\n');
const FILES = {
  'casts.csv': csv(`Time,${MARKUP},Slag,Crew,Si`, (r) => [
    r.stamp(0),
    r.wind,
    r.slag,
    r.crew,
    r.si,
  ]),
  'coke.csv': csv('Time,Coke', (r) => [r.stamp(-1), r.coke]),
};

describe.skipIf(!hasBrowser())('the site', () => {
  let site, browser;
  const open = (page) => openPage(browser, site.url + page.replace(/md$/, 'html'));

  beforeAll(async () => {
    site = await servePages(...pages);
    browser = await launchBrowser();
  }, 600_000);
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  describe('its pages', () => {
    let page, outside;
    beforeAll(async () => ({ page, outside } = await open('index.md')));
    afterAll(() => page.context().close());
    const visit = (path) => page.goto(site.url + path.replace(/md$/, 'html'));

    test.for([...written.filter((path) => path !== 'playground.md'), ...API_SAMPLE])(
      '%s can be read on any screen',
      async (path, { skip }) => {
        skip(!pages.includes(path));
        await visit(path);
        expect(await faultsOf(page)).toEqual([]);
        expect(outside).toEqual([]);
      },
    );

    test('no flag is broken over two lines', async () => {
      await visit('flags.md');
      await page.setViewportSize({ width: 390, height: 800 });
      const lines = await page
        .locator('.flag')
        .evaluateAll((flags) => flags.map((flag) => flag.getClientRects().length));
      expect(new Set(lines)).toEqual(new Set([1]));
    });
  });

  describe.skipIf(!isFull || !hasApi)('its search', () => {
    async function pagesFound(words) {
      const { page } = await open('index.md');
      await page.getByRole('button', { name: 'Search' }).click();
      await page.locator('#localsearch-input').fill(words);
      const results = page.locator('a.result');
      await results.first().waitFor();
      const paths = await results.evaluateAll((all) => all.map(({ pathname }) => pathname));
      await page.context().close();
      return paths.slice(0, 8);
    }

    test.each(['missing values', '--delay'])('puts the guide first for %s', async (words) => {
      expect(await pagesFound(words)).not.toContainEqual(expect.stringContaining('/api/'));
    });

    test("finds a function's entry in the API reference", async () => {
      expect(await pagesFound('renderReport')).toContain('/api/@hm.report.html');
    });
  });

  describe('the playground', () => {
    let page, errors, outside, sent, user;

    beforeEach(async () => {
      ({ page, errors, outside } = await open('playground.md'));
      user = playgroundOn(page);
      sent = [];
      page.context().on('request', (request) => {
        if (request.method() !== 'GET' || request.url().includes('?')) sent.push(request.url());
      });
    });
    afterEach(async () => {
      await page.context().close();
      expect({ errors, outside, sent }).toEqual({ errors: [], outside: [], sent: [] });
    });

    async function describeCasts() {
      await user.drop(FILES);
      await user.choose('Target', 'Si (casts)');
      await user.enter('A result arrives after', '3 hours');
      await user.choose('Method', 'MARS: quickest');
      await user.field('Crew').uncheck();
      await user.choose(`When ${MARKUP} is known`, 'Known in time');
      await user.choose('When Slag is known', 'Comes with the result');
      await user.choose('A time in coke marks', 'A moment, or the end of a mean');
    }

    test('trains a sample at once, can cancel, and fits any screen with and without a result', async () => {
      expect(await user.textOf('[data-chart=inputs]')).toContain('Coke rate');
      expect(await faultsOf(page, user.redrawn)).toEqual([]);
      // In one turn of the page's event loop, so that no answer of the worker can come between.
      await page.locator('.playground').evaluate(async (playground) => {
        playground.querySelector('.train button').click();
        await Promise.resolve();
        playground.querySelector('.progress button').click();
      });
      expect(await user.textOf('[role=alert]')).toBe('Cancelled.');
      expect(await page.locator('.chart').count()).toBe(0);
      expect(await faultsOf(page)).toEqual([]);
    });

    test('gives the config that was confirmed, its model and its report', async () => {
      await describeCasts();
      await user.train();
      const config = JSON.parse(await user.download('config'));
      expect(config).toMatchObject({
        target: { source: 'casts', column: 'Si', delay: '3 hours' },
        sources: {
          casts: {
            file: 'casts.csv',
            time: 'Time',
            columns: {
              [MARKUP]: { vouched: true },
              Slag: { arrives: 'withTarget' },
              Crew: { ignore: true },
            },
          },
          coke: { file: 'coke.csv', interval: '2h', stamp: 'end' },
        },
      });
      const [casts, coke] = await Promise.all(Object.values(FILES).map((text) => parseTable(text)));
      const { sensor, evaluation } = await trainSensor(config, { casts, coke });
      expect(loadSensor(await user.download('model')).predict({ casts, coke }).value).toBeCloseTo(
        sensor.predict({ casts, coke }).value,
        6,
      );
      expect(await user.textOf('.verdict')).toBe(evaluation.verdict.join(' '));

      const [report] = await Promise.all([
        page.context().waitForEvent('page'),
        page.getByRole('link', { name: 'Read the report' }).click(),
      ]);
      expect(await report.locator('h1').textContent()).toContain('Si');
      expect(await user.download('report')).toMatch(/^<!doctype html>/);
    });

    test("shows each window's strongest inputs, with their names as text", async () => {
      await describeCasts();
      await user.train();
      const order = async () => {
        const text = await user.textOf('[data-chart=inputs]');
        return ['Coke', MARKUP.slice(0, 8)].sort((a, b) => text.indexOf(a) - text.indexOf(b));
      };
      expect(await order()).toEqual(['Coke', '<img src']);
      await user.field('Position of the window').fill('0');
      expect(await order()).toEqual(['<img src', 'Coke']);
      expect(await user.textOf('.window')).toMatch(/^Results 1 to 10 of 45/);
      expect(await page.locator('.playground img').count()).toBe(0);

      await user.field('Position of the window').fill('19');
      await user.press('Play');
      expect(await user.textOf('.window')).toMatch(/^Results 36 to 45 of 45/);
    });

    test('keeps choices through a change of target or of reading, and on coming back', async () => {
      const expectKept = async () => {
        await user.settled();
        expect(await user.chosen('Target')).toBe('Slag (casts)');
        expect(await user.chosen('Method')).toBe('MARS: quickest');
        expect(await user.field('A result arrives after').inputValue()).toBe('3 hours');
        expect(await user.field('Crew').isChecked()).toBe(false);
      };
      await describeCasts();
      await user.choose('Target', 'Slag (casts)');
      await page.getByText('How to read the files').click();
      await user.choose('Decimal mark (decimal)', 'Point: 1.5');
      await expectKept();

      await page.getByRole('link', { name: 'hot-metal' }).click();
      await page.locator('.VPHero').waitFor();
      await page.goBack();
      await expectKept();

      await page.reload();
      expect(await user.textOf('.warning')).toContain('casts.csv, coke.csv');
      await user.drop(FILES);
      await expectKept();
    });

    test('takes each typed code for missing, and keeps its notes short', async () => {
      const codes = ['-200', '9999', 'Not sent'];
      const header = ['Si', ...Array.from({ length: 30 }, (_, j) => `Tag ${j}`)];
      const cells = ({ si }, i) => header.map(() => codes[i % 30] ?? si);
      await user.drop({ 'codes.csv': csv(header.join(), cells) });
      await page.getByText('How to read the files').click();
      await user.enter('Codes for unknown (missing)', '-200, 9999; Not sent');
      const notes = await user.textOf('.notes');
      for (const code of codes) expect(notes).toMatch(new RegExp(`"Si"[^:]*: [^.]*${code}`));
      expect(notes.length).toBeLessThan(2000);
    });

    test('says what is wrong, and lets the user settle it', async () => {
      await user.drop({ 'words.csv': 'a,b\nred,blue\ngreen,pink\n' });
      expect(await user.textOf('[role=alert]')).toMatch(/No column holds numbers/);

      const days = rows.slice(0, 72).map(({ si }, i) => {
        return `0${1 + Math.floor(i / 24)}/02/2024 ${i % 24}:00,${si}`;
      });
      await user.drop({ 'days.csv': ['Time,Si', ...days].join('\n') });
      expect(await user.textOf('[role=alert]')).toMatch(/dateOrder/);
      await user.choose('Dates (dateOrder)', 'Day first (dmy)');
      await user.choose('Target', 'Si');
      for (const [typed, message] of [
        ['soon', /"soon" is not a length of time/],
        ['2', /Give it a unit/],
      ]) {
        await user.enter('A result arrives after', typed);
        expect(await user.textOf('[role=alert]')).toMatch(message);
      }
    });
  });
});
