import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { compileSuites } from './compile.js';

const suites = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  existsSync(new URL(`${name}/suite.ts`, import.meta.url)),
);
const [chosen, ...rest] = process.argv.slice(2) as (string | undefined)[];
if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". The suites are: ${suites.join(', ')}.`);
  process.exit(1);
}

const compiled = compileSuites();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen === undefined ? suites : [chosen]) {
  console.log(`\n## ${name}\n`);
  // A process each, so that no suite inherits another's heap or compiled code.
  const args = [fileURLToPath(new URL(`${name}/suite.js`, compiled)), ...(rest as string[])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
