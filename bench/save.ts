import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { DATA } from './harness.js';
import { writeHeadlines } from './headlines.js';
import { pageOf, partsOf, readPage, rowsOf, withPart, writePage, type Part } from './pages.js';

const PYTHON_VERSIONS = `
from importlib.metadata import version
names = 'XGBoost LightGBM scikit-learn pandas statsmodels Optuna'.split()
print(', '.join(name + ' ' + version(name) for name in names))`;
const R_VERSIONS = `cat('earth', format(packageVersion('earth')), 'on R', format(getRversion()))`;

const ask = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8' }).trim();

/** When and on what the figures are taken. Throws if a run here could not be a full one. */
function describeRun(): string {
  if (!existsSync(DATA)) throw new Error('Saving needs the shared folder beside the checkout.');
  if (process.env.HM_RUNS !== undefined) throw new Error('Saving needs HM_RUNS to be unset.');
  const peers = `${ask('python3', '-c', PYTHON_VERSIONS)} and ${ask('Rscript', '-e', R_VERSIONS)}`;
  const day = new Date().toISOString().slice(0, 10);
  const commit = ask('git', 'rev-parse', '--short', 'HEAD');
  const machine = `${cpus().length} × ${cpus()[0].model}`;
  return `on ${day} at commit ${commit}, on ${machine}, with Node ${process.versions.node}, ${peers}`;
}

/** The parts that `SUITE` or `SUITE/PART` stands for. */
function partsNamed(suite: string, name: string | undefined): Omit<Part, 'text'>[] {
  const parts = partsOf(readPage(pageOf(suite)));
  if (name !== undefined)
    return [parts.find((part) => part.name === name) ?? { name, args: [name] }];
  if (parts.length === 0) throw new Error(`${suite} has no page yet. Name a part: ${suite}/PART.`);
  return parts;
}

/** Runs each part in full and writes what it prints into its page. One that fails changes nothing. */
export async function saveParts(
  names: readonly string[],
  scriptOf: (suite: string) => string,
): Promise<void> {
  const run = describeRun();
  const jobs = names.flatMap((given) => {
    const [suite, name] = given.split('/');
    return partsNamed(suite, name).map((part) => ({ suite, ...part }));
  });
  for (const { suite, name, args } of jobs) {
    console.log(`\n## ${suite}/${name}\n`);
    const { status, stdout } = spawnSync(process.execPath, [scriptOf(suite), ...args], {
      encoding: 'utf8',
      stdio: ['inherit', 'pipe', 'inherit'],
    });
    console.log(stdout);
    if (status !== 0 || rowsOf(stdout).length === 0 || stdout.includes('was not found')) {
      console.error(`${suite}/${name} did not run in full, so it is not saved.`);
      process.exitCode = 1;
      continue;
    }
    const text = `${stdout}\n\n_Taken by \`pnpm bench --save ${suite}/${name}\` ${run}._`;
    await writePage(pageOf(suite), withPart(readPage(pageOf(suite)) || `# ${suite}\n`, name, text));
  }
  await writeHeadlines();
}
