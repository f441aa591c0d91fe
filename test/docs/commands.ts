import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { blocksOf, root } from './markdown.js';

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

const PROGRAMS = [
  [/^hm /, 'packages/cli/src/hm.ts '],
  [/^pnpm exec tsx /, ''],
];

/**
 * Runs the lines of a page's shell blocks in a folder, from the sources, and throws if one fails.
 * `after` is called with each line and its folder. Gives the folder that they end in.
 */
export function runCommands(page, folder, after) {
  let cwd = folder;
  for (const line of blocksOf(page, 'sh').flatMap(({ code }) => code.trim().split('\n'))) {
    if (line.startsWith('cd ')) cwd = join(cwd, line.slice(3));
    else {
      const program = PROGRAMS.find(([pattern]) => pattern.test(line));
      if (!program) throw new Error(`${page} has a command that cannot be run here: ${line}`);
      const words = line.replace(...program).match(/"[^"]*"|\S+/g);
      const [script, ...args] = words.map((word) => word.replaceAll('"', ''));
      execFileSync(process.execPath, ['--import', tsx, join(root, script), ...args], {
        cwd,
        env: { ...process.env, TSX_TSCONFIG_PATH: join(root, 'tsconfig.json') },
        stdio: 'pipe',
      });
    }
    after?.(line, cwd);
  }
  return cwd;
}
