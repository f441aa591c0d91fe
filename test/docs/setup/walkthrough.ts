// The snippets use the files that the page's own commands and config make.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommands } from '../commands.js';
import { blocksOf } from '../markdown.js';

const page = 'docs/walkthrough.md';
const [config] = blocksOf(page, 'json');

const folder = runCommands(page, '.', (line, cwd) => {
  if (line.startsWith('hm init')) writeFileSync(join(cwd, 'hm.config.json'), config.code);
});
process.chdir(folder);
