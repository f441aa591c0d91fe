import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { simulateFurnace } from '../../examples/furnace/simulate.js';
import { writeFurnace } from '../../examples/furnace/write.js';
import { runCommands } from './commands.js';
import { readPage } from './markdown.js';

test("the engineers' quick start runs, and writes the files that it lists", async () => {
  const page = 'docs/start-engineer.md';
  const folder = mkdtempSync(join(tmpdir(), 'hm-start-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeFurnace(simulateFurnace({ days: 20, tags: 13 }), folder);
  runCommands(page, folder);
  const listed = readPage(page).match(/(?<=^\| `)\w+\.\w+/gm);
  expect(readdirSync(join(folder, 'model')).sort()).toEqual(listed.sort());
});
