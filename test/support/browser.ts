import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.HM_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find(existsSync);

/** For `describe.skipIf(!hasBrowser())`. Chromium is found on PATH, or at HM_CHROMIUM. */
export function hasBrowser() {
  if (!executablePath && process.env.HM_REQUIRE) {
    throw new Error('HM_REQUIRE is set, but chromium is not on PATH.');
  }
  return executablePath !== undefined;
}

/** A headless Chromium that makes no requests of its own. Close it when done. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

/**
 * Opens `url` in a new page. `errors` collects console errors and uncaught exceptions. `outside`
 * collects, and blocks, requests beyond the page's own origin; for a file, beyond that one file.
 * `options` are those of Playwright's `browser.newContext`.
 */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const home = new URL(url);
  const isOutside = ({ protocol, origin, pathname }) =>
    !['data:', 'blob:'].includes(protocol) &&
    (home.protocol === 'file:'
      ? protocol !== 'file:' || pathname !== home.pathname
      : origin !== home.origin);
  const errors = [];
  const outside = [];
  await context.route(isOutside, (route) => {
    outside.push(route.request().url());
    return route.abort();
  });
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  const page = await context.newPage();
  await page.goto(url);
  return { page, errors, outside };
}
