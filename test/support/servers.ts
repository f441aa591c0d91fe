import { execFileSync, spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { available } from './index.js';

const { HM_SERVERS } = process.env;

/** For `describe.skipIf(!hasServers())`. `.ci/install-servers` fills the folder. */
export const hasServers = () => available(!!HM_SERVERS, 'HM_SERVERS is not');

/** PostgreSQL refuses to run as root, so root runs every server as nobody. */
const OWNER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/**
 * How each server is set up in an empty folder, for the user hm. A signal stops it as a crash would,
 * except Mosquitto, which saves its sessions only at intervals and on its way out.
 */
const KINDS = {
  postgres: ({ port, password }) => ({
    files: { password },
    setUp: 'initdb -D data -U hm --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync',
    run: `postgres -D data -h 127.0.0.1 -p ${port} -F --unix_socket_directories=`,
    ready: 'ready to accept connections',
    signal: 'SIGQUIT',
    url: `postgres://hm:${password}@127.0.0.1:${port}/postgres`,
  }),
  mariadb: ({ port, password, home }) => {
    const options = `--no-defaults --datadir=${home}/data --innodb-log-file-size=8M --skip-name-resolve`;
    return {
      files: {
        'init.sql': `CREATE DATABASE IF NOT EXISTS plant CHARACTER SET utf8mb4;
          GRANT ALL ON *.* TO hm@'127.0.0.1' IDENTIFIED BY '${password}';\n`,
      },
      setUp: `mariadb-install-db ${options} --basedir=/usr --skip-test-db`,
      run: `mariadbd ${options} --bind-address=127.0.0.1 --port=${port} --socket=${home}/socket --init-file=${home}/init.sql`,
      ready: 'ready for connections',
      signal: 'SIGKILL',
      url: `mysql://hm:${password}@127.0.0.1:${port}/plant`,
    };
  },
  mosquitto: ({ port, password }) => ({
    files: {
      config: `listener ${port} 127.0.0.1\npassword_file passwords\npersistence true\nmax_queued_messages 0\n`,
    },
    setUp: `mosquitto_passwd -c -b passwords hm ${password}`,
    run: 'mosquitto -c config',
    ready: ' running',
    signal: 'SIGTERM',
    url: `mqtt://hm:${password}@127.0.0.1:${port}`,
  }),
  redis: ({ port, password }) => ({
    run: `redis-server --bind 127.0.0.1 --port ${port} --requirepass ${password} --appendonly yes`,
    ready: 'Ready to accept connections',
    signal: 'SIGKILL',
    url: `redis://:${password}@127.0.0.1:${port}`,
  }),
};

const drawn = new Set();

/**
 * A port that stays free while its server restarts: below those that the system hands out, and in
 * a range that no other test file draws from at the same time.
 */
export async function freePort() {
  const first = 20_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 60) * 200;
  for (;;) {
    const port = first + randomInt(200);
    if (drawn.has(port)) continue;
    drawn.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').catch(() => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

async function startServer(kind) {
  // Root's own temporary folder may be closed to nobody.
  const home = mkdtempSync(join(OWNER.uid ? '/tmp' : tmpdir(), `hm-${kind}-`));
  const [port, password] = [await freePort(), randomUUID()];
  const { files = {}, setUp, run, ready, signal, url } = KINDS[kind]({ port, password, home });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  for (const name of OWNER.uid ? ['', ...readdirSync(home)] : []) {
    chownSync(join(home, name), OWNER.uid, OWNER.gid);
  }
  const call = (how, line) => {
    const [program, ...args] = line.split(' ');
    const env = { PATH: '/usr/sbin:/usr/bin:/bin', HOME: home, LC_ALL: 'C' };
    return how(join(HM_SERVERS, program), args, { ...OWNER, cwd: home, env, stdio: 'pipe' });
  };
  if (setUp) call(execFileSync, setUp);

  let child;
  const kill = () => child.kill(signal);
  const server = {
    url,
    password,
    start: () =>
      new Promise((resolve, reject) => {
        let log = '';
        child = call(spawn, run);
        process.once('exit', kill);
        child.on('error', reject).on('exit', () => reject(new Error(`${kind} stopped:\n${log}`)));
        for (const stream of [child.stdout, child.stderr]) {
          stream.on('data', (text) => (log += text).includes(ready) && resolve(server));
        }
      }),
    async stop() {
      process.off('exit', kill);
      if (!kill()) return;
      // Mosquitto misses a signal that comes just as it says that it is running.
      const again = setInterval(kill, 500);
      await once(child, 'exit');
      clearInterval(again);
    },
    async restart() {
      await server.stop();
      await server.start();
    },
    async remove() {
      await server.stop();
      rmSync(home, { recursive: true, force: true });
    },
  };
  return server.start();
}

/**
 * Gives a test file, or a `describe`, its own `postgres`, `mariadb`, `mosquitto` or `redis` on
 * loopback. It starts at the first call of the result, and is removed after the last test.
 *
 * @example
 * const redis = ownServer('redis');
 * test('…', async () => { const { url, restart } = await redis(); });
 */
export function ownServer(kind) {
  let started;
  afterAll(async () => (await started)?.remove());
  return () => (started ??= startServer(kind));
}
