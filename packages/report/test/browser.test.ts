/* global document, DOMParser, charts */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { profileTable, Table } from '@hm/pipeline';
import * as report from '@hm/report';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../../../test/support/browser.js';
import config from '../../../vitest.config.js';
import { misplacedLabels } from './labels.js';
import { chartSamples, range, smallEvaluation } from './support.js';

const MARKUP = '<img src=x onerror=console.error(1)>';
const NAMES = [
  MARKUP,
  'Stave temperature, row 7, north-east side (°C)',
  '炉顶温度',
  'BF3.TUYERE.WIND.FLOW.17.PV',
  'Дутьё',
];

/** Narrower and wider than Helvetica. Each list ends in a family that every machine has. */
const FONTS = {
  narrow: "'Liberation Sans Narrow', 'Arial Narrow', 'DejaVu Sans Condensed', serif",
  wide: "'DejaVu Sans', Verdana, sans-serif",
  fixed: 'monospace',
};

const setFont = (page, family) =>
  page.addStyleTag({ content: `* { font-family: ${family} !important; }` });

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

  function open(html) {
    writeFileSync(join(folder, 'page.html'), html);
    return openPage(browser, pathToFileURL(join(folder, 'page.html')).href);
  }

  function inspection() {
    const table = Table.fromColumns(
      Object.fromEntries(
        NAMES.map((name, j) => [name, range(500, (i) => 1000 ** (j - 1) * Math.sin(i + j))]),
      ),
    );
    return report.renderInspection(profileTable(table), table);
  }

  test.each([
    ['the report', () => report.renderReport(smallEvaluation({ names: NAMES }))],
    ['the inspection', inspection],
  ])(
    '%s loads nothing, shows markup as text, and fits a laptop and a sheet of A4 in any font',
    async (_, render) => {
      const { page, errors, outside } = await open(render());
      expect(await page.locator('h4').allTextContents()).toContainEqual(
        expect.stringContaining(MARKUP),
      );
      expect(await page.locator('img, script').count()).toBe(0);
      for (const [font, family] of Object.entries(FONTS)) {
        await setFont(page, family);
        for (const [media, width] of [
          ['screen', 1280],
          ['screen', 400],
          ['print', 688],
        ]) {
          await page.emulateMedia({ media });
          await page.setViewportSize({ width, height: 800 });
          expect(await page.evaluate(misplacedLabels), font).toEqual([]);
          const scrollWidth = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(scrollWidth, font).toBeLessThanOrEqual(width);
        }
      }
      expect({ errors, outside }).toEqual({ errors: [], outside: [] });
    },
  );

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
      expect(await page.evaluate(misplacedLabels)).toEqual([]);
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
