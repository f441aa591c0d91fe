// Builds the umbrella package into dist: each package as it is built alone, with `@hm/NAME`
// renamed to `hot-metal/NAME`. It needs no workspace, so npm can run it when it installs from git.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { execPath } from 'node:process';
import { build } from 'tsup';

rmSync('dist', { recursive: true, force: true });

for (const name of readdirSync('packages')) {
  const { default: config } = await import(`../packages/${name}/tsup.config.js`);
  await build({
    ...config,
    entry: config.entry.map((file) => `packages/${name}/${file}`),
    // Workers are found beside their package's code, and the command's package.json one folder up.
    outDir: name === 'cli' ? 'dist' : `dist/${name}`,
    external: [/^@hm\//],
    tsconfig: 'tsconfig.base.json',
    config: false,
    clean: false,
    dts: false,
    silent: true,
  });
}

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(execPath, [tsc, '--project', 'umbrella'], { stdio: 'inherit' });

for (const file of readdirSync('dist', { recursive: true })) {
  if (!/\.c?[jt]s$/.test(file)) continue;
  const path = join('dist', file);
  const text = readFileSync(path, 'utf8').replaceAll('@hm/', 'hot-metal/');
  writeFileSync(path, text);
  // TypeScript takes declarations for CommonJS only under their own extension.
  if (file.endsWith('.d.ts') && existsSync(join('dist', file.split(sep)[1], 'index.cjs'))) {
    writeFileSync(
      path.replace(/ts$/, 'cts'),
      text.replace(/(["']\.[^"']*)\.js(?=["'])/g, '$1.cjs'),
    );
  }
}
