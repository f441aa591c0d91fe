import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRandom } from '@hm/core';
import { trainSensors } from '@hm/pipeline';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../../../test/support/browser.js';
import { at, CONFIG, HOUR, PATIENTLY, start, tablesOf } from './plant.js';

const COAL = '<img src=x onerror="window.ran=1"> Coal';

/** Hourly casts. A unit of coal adds 0.1 to the next cast's silicon. */
const random = createRandom(3);
const coal = Array.from({ length: 342 }, () => Number(random.normal().toFixed(2)));
const casts = coal.slice(1).map((setting, hour) => ({
  Time: at(hour),
  Cast: `<b>C${hour}</b>`,
  [COAL]: setting,
  Si: Number((1 + 0.1 * coal[hour] + 0.02 * random.normal()).toFixed(3)),
}));

describe.skipIf(!hasBrowser())("the operator's page", () => {
  let browser, sensors;
  beforeAll(async () => {
    const columns = { [COAL]: { vouched: true, control: {} } };
    const config = {
      ...CONFIG,
      horizon: ['0m', '2h'],
      sources: { casts: { ...CONFIG.sources.casts, columns } },
    };
    const trained = await trainSensors(config, tablesOf({ casts: casts.slice(0, 300) }));
    sensors = trained.map(({ sensor }) => sensor);
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  test('shows the forecasts as they come, answers a what-if, and says when it is stale', async () => {
    let now = +at(340);
    const service = await start(sensors, { now: () => now, run: { every: false } });
    const { page, errors, outside } = await openPage(browser, service.url);
    const textOf = (selector) =>
      expect.poll(() => page.locator(selector).first().innerText(), PATIENTLY);
    await textOf('.tile').toContain('Waiting for the first event');

    await page.getByLabel('Change').fill('2');
    await service.add('casts', casts);
    await textOf('.tile').toContain('<b>C340</b>');
    const latest = (await service.forecasts()).filter(({ key }) => key === '<b>C340</b>');
    const shown = (await page.locator('output').allInnerTexts()).map(Number);
    for (const [k, horizon] of ['0m', '2h'].entries()) {
      expect(shown[k]).toBeCloseTo(latest.find((each) => each.horizon === horizon).predicted, 2);
    }
    await textOf('.chance').toContain('chance off spec');
    await textOf('#why th').toBe(COAL);
    await textOf('#score').toMatch(
      /Better[^]*last 41[^]*That of (a tuned average|the long-run median)/,
    );
    expect(await page.locator('#trend .result').count()).toBe(40);

    await page.getByRole('button').click();
    await textOf('#answer').toMatch(/\+0\.\d+ to/);
    const effect = await page.locator('#answer dd').last().innerText();
    expect(parseFloat(effect)).toBeCloseTo(0.2, 1);

    for (const width of [1920, 360]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    }
    expect([errors, outside, await page.locator('img').count()]).toEqual([[], [], 0]);

    now += 5 * HOUR;
    await textOf('#header').toContain('Stale: the latest forecast is 5 h old.');
    await textOf('#sources').toContain('stale, 5 h old');
    await service.close();
    await textOf('#lost').toContain('no contact with the service');
  });

  test("another site's page can neither post to the service nor read from it", async () => {
    const service = await start(sensors);
    const other = createServer((_, response) =>
      response.end('<!doctype html><title>Other</title>'),
    );
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void other.close().closeAllConnections());
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${other.address().port}`);
    const outcomes = await page.evaluate(
      async ([url, body]) => {
        const headers = { 'content-type': 'application/json' };
        const tries = await Promise.allSettled([
          fetch(`${url}/api/forecasts`),
          fetch(`${url}/api/rows/casts`, { method: 'POST', body, headers }),
          fetch(`${url}/api/rows/casts`, { method: 'POST', body, mode: 'no-cors' }),
        ]);
        return tries.map(({ status }) => status);
      },
      [service.url, JSON.stringify(casts)],
    );
    expect(outcomes.slice(0, 2)).toEqual(['rejected', 'rejected']);
    expect(service.health().sources[0].rows).toBe(0);
  });
});
