// Draws the pictures of the README and the docs site: tsx bench/report/picture.ts docs
// It needs Chromium, at HM_CHROMIUM or where Debian puts it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forecastChart, renderReport } from '@hm/report';
import { chromium } from 'playwright-core';
import { evaluateFurnace } from './furnace.js';

const [folder] = process.argv.slice(2);
const evaluation = await evaluateFurnace({ days: 75, tags: 40 });
evaluation.target.unit = '%';

const { predictions, level } = evaluation.test;
const charts = {
  'public/forecast.svg': { width: 820, height: 260, background: 'white' },
  '.vitepress/theme/forecast-wide.svg': { width: 520, height: 300 },
  '.vitepress/theme/forecast-narrow.svg': { width: 320, height: 240 },
};
for (const [path, size] of Object.entries(charts)) {
  const options = { name: 'Silicon, simulated furnace', unit: '%', ...size };
  writeFileSync(join(folder, path), `${forecastChart({ ...predictions, level }, options)}\n`);
}

const browser = await chromium.launch({
  executablePath: process.env.HM_CHROMIUM ?? '/usr/bin/chromium',
});
try {
  const page = await browser.newPage({ viewport: { width: 912, height: 1400 } });
  await page.setContent(renderReport(evaluation).replace('</h1>', ', simulated furnace</h1>'));
  const chart = page.locator('.canvas').first();
  await chart.locator('svg').waitFor();
  await chart.hover({ position: { x: 520, y: 120 } });
  const { y = 0, height = 0 } = (await page.locator('.tools').first().boundingBox()) ?? {};
  const clip = { x: 0, y: 0, width: 912, height: y + height + 10 };
  await page.screenshot({ path: join(folder, 'public/report.png'), clip });
} finally {
  await browser.close();
}
