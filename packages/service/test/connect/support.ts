import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, onTestFinished, vi } from 'vitest';
import { Secrets } from '../../src/connect/connection.js';
import { OUTPUT_DRIVERS, SOURCE_DRIVERS } from '../../src/connect/registry.js';

export const folder = mkdtempSync(join(tmpdir(), 'hm-connect-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Tries an assertion until it holds. The limit only ends a test that has failed. */
export const eventually = (assert, interval = 25) =>
  vi.waitFor(assert, { timeout: 90_000, interval });

/** A URL with a password, as a config names it. */
export function fromEnv(value) {
  const env = `HM_TEST_${Buffer.from(value).toString('hex')}`;
  process.env[env] = value;
  return { env };
}

function open(drivers, { driver, ...settings }, context) {
  const { schema, open } = drivers[driver];
  return open(schema.parse(settings), { name: 'a', folder, secrets: new Secrets(), ...context });
}

/** Runs a source as the service does, into `rows`, until `stop` or the test's end. */
export async function follow(
  connection,
  { time = 'time', timeZone, read, clock = 'time', ...first } = {},
) {
  const context = { time: time ?? undefined, timeZone, clock, read: { timeZone, ...read } };
  const source = await open(SOURCE_DRIVERS, connection, context);
  const stopping = new AbortController();
  const state = {
    rows: [],
    warnings: [],
    errors: [],
    ups: 0,
    since: Date.now(),
    isFull: false,
    ...first,
  };
  const running = (async () => {
    while (!stopping.signal.aborted) {
      await source({
        resume: state.resume,
        since: state.since,
        signal: stopping.signal,
        up: () => state.ups++,
        warn: (message) => state.warnings.push(message),
        async deliver(rows, resume = state.resume, at = state.rows.length) {
          if (state.isFull && rows.length > 0) throw new Error('The disk is full.');
          state.rows.splice(at, rows.length, ...rows);
          state.resume = resume;
        },
      }).catch((error) => (state.errors.push(error.message), sleep(100)));
    }
  })();
  state.stop = () => (stopping.abort(), running);
  onTestFinished(state.stop);
  return state;
}

export async function openOutput(connection, tasks = [{ target: 'Si', horizon: '1h' }]) {
  const { signal } = new AbortController();
  const output = await open(OUTPUT_DRIVERS, connection, { signal, tasks });
  onTestFinished(() => output.close());
  return output;
}

export const HOSTILE = `'); DROP TABLE x; -- ? $1 :from \\ 高炉 🔥`;

export const FORECAST = {
  id: 'a1',
  source: 'casts',
  trigger: 'event',
  target: 'Si',
  horizon: '1h',
  time: '2024-06-01T12:00:00.000Z',
  cutoff: '2024-06-01T11:00:00.000Z',
  key: HOSTILE,
  predicted: 0.1 + 0.2,
  lower: 0.25,
  upper: 0.5,
  status: 'degraded',
  reasons: [HOSTILE],
  chance: { below: 0.125, above: 0 },
  model: 3,
};
