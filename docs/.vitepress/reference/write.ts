// Rewrites the references of the flags and of the config from their definitions.
import { writePage } from '../../../bench/pages.js';
import { program } from '../../../packages/cli/src/program.js';
import { wholeConfig } from './config.js';
import { flagsPage } from './flags.js';
import { settingsPage } from './settings.js';

const NOTICE = '<!-- `pnpm docs:reference` writes this page. Edit the definitions instead. -->';

for (const [name, text] of Object.entries({
  flags: flagsPage(program({ out: console.log, err: console.error })),
  settings: settingsPage(wholeConfig()),
})) {
  await writePage(new URL(`../../${name}.md`, import.meta.url), `${text}\n\n${NOTICE}`);
}
