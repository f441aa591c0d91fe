import { describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser } from './browser.js';
import { layoutFaults } from './layout.js';

const PAGE = `<!doctype html>
<style>@media (prefers-color-scheme: dark) { #night { color: #eee } }</style>
<p>Sound <b>text</b> that wraps where it must, ${'again and '.repeat(20)}again.</p>
<pre style="overflow: auto">${'scrolls '.repeat(40)}</pre>
<details><summary>Shut</summary><p style="font-size: 4px">unseen</p></details>
<p id="night">night</p>
<p style="width: 20px; overflow: hidden">clipped</p>
<p>under<span style="margin-left: -30px">above</span></p>
<svg role="img" aria-label="shrunk" viewBox="0 0 760 40" width="760" style="max-width: 100%">
<text y="20" font-size="12">label</text><text x="750" y="20" font-size="30">edge</text></svg>
<p class="skipped" style="font-size: 4px">skipped</p>
<div style="width: 500px; height: 1px"></div>`;

describe.skipIf(!hasBrowser())('the layout check', () => {
  test('finds each kind of fault, and none in sound text', async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setContent(PAGE);
    expect(await layoutFaults(page, { skip: '.skipped' })).toEqual([
      '390 px, light, narrow font: the page is 508 px wide',
      '390 px, light, narrow font: "clipped" is cut off',
      '390 px, light, narrow font: "label" is 5.9 px',
      '390 px, light, narrow font: "edge" is cut off',
      '390 px, light, narrow font: "under" overlaps "above"',
      '390 px, dark, narrow font: "night" is faint',
    ]);
  });
});
