// Takes the manual's picture of the page: tsx examples/live/picture.ts docs/public/operator-page.png
import { chromium } from 'playwright-core';
import { replayFurnace } from './replay.js';

const service = await replayFurnace(8, 0, 1000);
await service.idle();
const browser = await chromium.launch({
  executablePath: process.env.HM_CHROMIUM ?? '/usr/bin/chromium',
});
const page = await browser.newPage({ viewport: { width: 1280, height: 766 } });
await page.goto(service.url);
await page.getByLabel('Change').fill('2');
await page.getByRole('button').click();
await page.locator('#answer dd').first().waitFor();
await page.screenshot({ path: process.argv[2] });
await browser.close();
await service.close();
