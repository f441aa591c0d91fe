// pnpm bench [SUITE [ARGUMENT...]] prints the figures.
// pnpm bench --save [SUITE | SUITE/PART]... also writes them into the docs.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { compileSuites } from './compile.js';
import { saveParts } from './save.js';

const suites = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  existsSync(new URL(`${name}/suite.ts`, import.meta.url)),
);
const isSaving = process.argv.includes('--save');
const words = process.argv.slice(2).filter((word) => word !== '--save');
const chosen = words.length === 0 ? suites : isSaving ? words : [words[0]];
const unknown = chosen.find((name) => !suites.includes(isSaving ? name.split('/')[0] : name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(', ')}.`);
  process.exit(1);
}

const compiled = compileSuites();
const scriptOf = (suite: string): string => fileURLToPath(new URL(`${suite}/suite.js`, compiled));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
if (isSaving) await saveParts(chosen, scriptOf);
else {
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    // A process each, so that no suite inherits another's heap or compiled code.
    const args = [scriptOf(name), ...words.slice(1)];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
