import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { hasBrowser, launchBrowser, openPage } from '../../test/support/browser.js';
import suite from '../../vitest.config.js';

test.skipIf(!hasBrowser())(
  'the page shows progress, cancels a fit and finishes another',
  async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'hm-web-worker-'));
    onTestFinished(() => rmSync(outDir, { recursive: true }));
    const config = {
      root: 'examples/web-worker',
      configFile: false,
      logLevel: 'silent',
      resolve: suite.resolve,
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    };
    await build(config);
    const [server, browser] = [await preview(config), await launchBrowser()];
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const { page, errors } = await openPage(browser, server.resolvedUrls.local[0]);

    await page.fill('#rounds', '1000000');
    await page.click('#fit');
    await page.waitForFunction("document.querySelector('progress').value > 0");
    await page.click('#cancel');
    await page.getByText('Cancelled').waitFor();
    await page.fill('#rounds', '100');
    await page.click('#fit');
    await page.getByText('4,100: 0.60').waitFor();
    expect(errors).toEqual([]);
  },
);
