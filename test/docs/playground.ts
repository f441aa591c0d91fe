import { readFileSync } from 'node:fs';

/** What a user does on the playground. Each step waits until the worker is idle. */
export function playgroundOn(page) {
  const settled = () => page.locator('.playground[aria-busy=false]').waitFor({ timeout: 100_000 });
  const field = (name) => page.getByLabel(name, { exact: true });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return {
    settled,
    /** The page hears of a new size with its next frame, and then has the worker draw. */
    async redrawn() {
      for (let frame = 0; frame < 2; frame++)
        await page.evaluate(() => new Promise(requestAnimationFrame));
      await settled();
    },
    field,
    press,
    textOf: async (selector) => (await settled(), page.locator(selector).textContent()),
    chosen: (name) => field(name).locator(':checked').textContent(),
    async choose(name, label) {
      await field(name).selectOption({ label });
      await settled();
    },
    async enter(name, value) {
      await field(name).fill(value);
      await field(name).blur();
      await settled();
    },
    /** `files` holds each file's text under its name. */
    async drop(files) {
      const dataTransfer = await page.evaluateHandle((entries) => {
        const transfer = new DataTransfer();
        for (const [name, text] of entries) transfer.items.add(new File([text], name));
        return transfer;
      }, Object.entries(files));
      await page.dispatchEvent('.drop', 'drop', { dataTransfer });
      await settled();
    },
    async train() {
      await press('Train and test');
      await settled();
    },
    async download(name) {
      const link = page.getByRole('link', { name: `Download the ${name}` });
      const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
      return readFileSync(await file.path(), 'utf8');
    },
  };
}
