/* global document, DOMParser, charts, scrollTo */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { profileTable, Table } from '@hm/pipeline';
import * as report from '@hm/report';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../../../test/support/browser.js';
import {
  faultsInPage,
  FONTS,
  layoutFaults,
  setFont,
  WIDTHS,
} from '../../../test/support/layout.js';
import config from '../../../vitest.config.js';
import { chartSamples, range, smallEvaluation, withoutScript } from './support.js';

const MARKUP = '<img src=x onerror=console.error(1)>';
const NAMES = [
  MARKUP,
  'Stave temperature, row 7, north-east side (°C)',
  '炉顶温度',
  'BF3.TUYERE.WIND.FLOW.17.PV',
  'Дутьё',
];

const unfold = (page) =>
  page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));

describe.skipIf(!hasBrowser())('in Chromium', () => {
  let browser, folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'hm-report-'));
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  function open(html, options) {
    writeFileSync(join(folder, 'page.html'), html);
    return openPage(browser, pathToFileURL(join(folder, 'page.html')).href, options);
  }

  function inspection() {
    const table = Table.fromColumns(
      Object.fromEntries(
        NAMES.map((name, j) => [name, range(500, (i) => 1000 ** (j - 1) * Math.sin(i + j))]),
      ),
    );
    return report.renderInspection(profileTable(table), table);
  }

  const awkward = smallEvaluation({ names: NAMES });

  describe.each([
    ['the report', () => report.renderReport(awkward)],
    ['the inspection', inspection],
  ])('%s', (_, render) => {
    let html;
    beforeAll(() => (html = render()));

    test('loads nothing, shows markup as text, and fits every screen in either theme and font', async () => {
      const { page, errors, outside } = await open(html);
      await unfold(page);
      expect(await layoutFaults(page)).toEqual([]);
      expect(await page.locator('.canvas text').allTextContents()).toContainEqual(
        expect.stringContaining('<img'),
      );
      expect(await page.locator('img, body script').count()).toBe(0);
      expect({ errors, outside }).toEqual({ errors: [], outside: [] });
      await page.close();
    });

    test('has every chart without its script, on any screen and on a light sheet of A4', async () => {
      const { page } = await open(withoutScript(html), { colorScheme: 'dark' });
      await unfold(page);
      await setFont(page, FONTS.wide);
      const ground = () =>
        page.$eval('html', (root) => root.computedStyleMap().get('background-color').toString());
      expect(await ground()).toBe('rgb(20, 24, 29)');
      for (const width of [...WIDTHS, 640, 688]) {
        await page.emulateMedia({ media: width === 688 ? 'print' : 'screen' });
        await page.setViewportSize({ width, height: 800 });
        expect(await page.evaluate(faultsInPage), `${width} px`).toEqual([]);
        expect(await page.locator('svg:visible').count()).toBe(
          await page.locator('.chart').count(),
        );
      }
      expect(await ground()).toBe('rgb(255, 255, 255)');
      await page.close();
    });
  });

  describe('a reader', () => {
    const evaluation = smallEvaluation();
    const { actual, predicted } = evaluation.test.predictions;
    evaluation.data.ignored = range(30, (j) => ({
      name: `spare ${j}`,
      source: 'plant',
      reason: 'config',
    }));
    let html;
    beforeAll(() => (html = report.renderReport(evaluation)));

    const tipOf = (page) => page.locator('.tip:visible div').allTextContents();
    /** The row that the tip is on. The test's rows are the hours from 11 January. */
    async function rowOf(page) {
      const [time, ...values] = await tipOf(page);
      const row = (Date.parse(`${time} UTC`) - Date.UTC(2024, 0, 11)) / 36e5;
      expect(values.slice(0, 2)).toEqual([
        `Forecast: ${Number(predicted[row].toPrecision(4))}`,
        `Actual: ${Number(actual[row].toPrecision(4))}`,
      ]);
      return row;
    }
    async function openChart(options) {
      const { page, errors } = await open(html, options);
      const chart = page.locator('.canvas').first();
      await chart.locator('svg').waitFor();
      await chart.evaluate((node) => node.scrollIntoView({ block: 'center' }));
      const box = await chart.boundingBox();
      const at = (share) => ({ x: box.x + share * box.width, y: box.y + box.height / 2 });
      return { page, errors, chart, at };
    }

    test('points at values, drags to zoom, and still prints the whole test', async () => {
      const { page, errors, at } = await openChart();
      const pointAt = async (share) => {
        await page.mouse.move(at(share).x, at(share).y);
        return rowOf(page);
      };
      const ends = async () => [await pointAt(0.01), await pointAt(0.999)];
      expect(await ends()).toEqual([0, 239]);
      const from = await pointAt(0.4);
      await page.mouse.down();
      const to = await pointAt(0.6);
      await page.mouse.up();
      expect(to - from).toBeGreaterThan(40);
      expect(await ends()).toEqual([from, to]);
      await page.emulateMedia({ media: 'print' });
      expect(await page.locator('svg:visible').first().textContent()).toContain('20 Jan');
      await page.emulateMedia({ media: 'screen' });
      await page.getByRole('button', { name: 'All' }).first().click();
      expect(await ends()).toEqual([0, 239]);
      expect(errors).toEqual([]);
      await page.close();
    });

    test('reads and zooms by keyboard, finds a column, and keeps the links in view', async () => {
      const { page, chart } = await openChart();
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await chart.focus();
      await press('ArrowRight', 'ArrowRight');
      expect(await rowOf(page)).toBe(1);
      await press('End', '+', '+', '+', 'ArrowLeft');
      expect(await rowOf(page)).toBe(238);
      expect(await chart.textContent()).toContain('12:00');

      await page.locator('#chances .chart').last().focus();
      await press('End');
      expect(await tipOf(page)).toEqual(['On the last value: 3 caught, 17 false']);

      await page.locator('#responses .chart').focus();
      await press('End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
      expect(await tipOf(page)).toEqual(['After 0 hours: 0 (0 to 0)']);

      await page.getByRole('searchbox').fill('ignored SPARE 29');
      expect(await page.locator('.searchable tbody tr:visible').allTextContents()).toEqual([
        expect.stringMatching(/^spare 29.*The config says/),
      ]);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      expect((await page.locator('nav').boundingBox()).y).toBe(0);
      await page.close();
    });

    test('taps for values, and zooms with a finger', async () => {
      const { page, at } = await openChart({
        hasTouch: true,
        viewport: { width: 390, height: 800 },
      });
      const tap = async (share) => {
        await page.touchscreen.tap(at(share).x, at(share).y);
        return rowOf(page);
      };
      const from = await tap(0.4);
      const finger = await page.context().newCDPSession(page);
      for (const [type, ...shares] of [
        ['touchStart', 0.4],
        ['touchMove', 0.6],
        ['touchMove', 0.8],
        ['touchEnd'],
      ]) {
        await finger.send('Input.dispatchTouchEvent', { type, touchPoints: shares.map(at) });
      }
      expect(await tap(0.01)).toBe(from);
      await page.close();
    });

    test('follows the links of several forecasts inside a frame', async () => {
      const { page, errors } = await open(
        '<!doctype html><iframe sandbox="allow-scripts" width="390" height="700"></iframe>',
      );
      await page.$eval(
        'iframe',
        (frame, srcdoc) =>
          new Promise((onload) => Object.assign(frame, { onload, srcdoc })).then(() => {}),
        report.renderReport([evaluation, evaluation]),
      );
      const frame = page.frames()[1];
      expect(await frame.evaluate(faultsInPage)).toEqual([]);
      await frame.locator('#overview a').last().click();
      await expect
        .poll(
          () => frame.$eval('#forecast-2', (node) => Math.abs(node.getBoundingClientRect().top)),
          { timeout: 60_000 },
        )
        .toBeLessThan(2);
      expect(errors).toEqual([]);
      await page.close();
    });
  });

  test('every line of every chart is as long in one font as in another', async () => {
    const charts = NAMES.flatMap((name) =>
      Object.entries(chartSamples(name, [1, 5, 2, 3000])).map(([chart, data]) =>
        report[chart](data, { name, width: 460 }),
      ),
    );
    const { page } = await open(`<!doctype html><meta charset="utf-8">${charts.join('')}`);
    const lengths = [];
    for (const family of Object.values(FONTS)) {
      await setFont(page, family);
      expect(await page.evaluate(faultsInPage)).toEqual([]);
      lengths.push(await page.$$eval('text', (lines) => lines.map((l) => l.getBBox().width)));
    }
    for (const other of lengths.slice(1)) {
      // A glyph's ink may overhang its advance by a pixel at each end of the line.
      expect(Math.max(...other.map((length, i) => Math.abs(length - lengths[0][i])))).toBeLessThan(
        3,
      );
    }
  });

  test('a bundle of the charts holds no linkedom, and draws well-formed SVG with the same text as in Node', async () => {
    const entry = join(folder, 'entry.js');
    const samples = chartSamples(`${MARKUP}\0\u00a0`, [1, 3, 2, 5]);
    const source = fileURLToPath(new URL('../src/index.ts', import.meta.url));
    writeFileSync(entry, `export { ${Object.keys(samples)} } from ${JSON.stringify(source)};`);
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      resolve: config.resolve,
      build: { write: false, lib: { entry, name: 'charts', formats: ['iife'] } },
    });
    expect(output[0].moduleIds.filter((id) => /linkedom|papaparse/.test(id))).toEqual([]);

    const { page, errors } = await open('<!doctype html><meta charset="utf-8">');
    await page.addScriptTag({ content: output[0].code });
    for (const [chart, data] of Object.entries(samples)) {
      const [here, there] = await page.evaluate(
        ([chart, data, fromNode]) =>
          [fromNode, charts[chart](data)].map((svg) => {
            const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
            const count = root.querySelectorAll('*').length;
            return {
              isWellFormed: !root.querySelector('parsererror'),
              text: root.textContent,
              count,
            };
          }),
        [chart, data, report[chart](data)],
      );
      expect(here.isWellFormed).toBe(true);
      expect(there).toEqual(here);
    }
    expect(errors).toEqual([]);
  });
});
