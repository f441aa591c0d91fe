import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { root } from './markdown.js';

const BUILD = `
  import { build } from 'vitepress';
  const [outDir, ...pages] = process.argv.slice(1);
  await build('.', {
    outDir,
    onAfterConfigResolve(config) {
      Object.assign(config, { pages, ignoreDeadLinks: true, buildEnd: undefined });
    },
  });
`;

/** Builds these pages of the site, and serves them on this machine. */
export async function servePages(...pages) {
  const outDir = mkdtempSync(join(tmpdir(), 'hm-site-'));
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '--eval', BUILD, outDir, ...pages],
    { cwd: join(root, 'docs'), env: { ...process.env, NODE_ENV: 'production' }, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
