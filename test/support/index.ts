import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HmError } from '@hm/core';
import { expect } from 'vitest';

/** Where HM_REQUIRE is set, as in CI, a test fails for want of what it would otherwise skip for. */
export function available(found, what) {
  if (!found && process.env.HM_REQUIRE) throw new Error(`HM_REQUIRE is set, but ${what}.`);
  return found;
}

/** With HM_FULL, as in CI, properties try more cases and the slowest tests run too. */
export const isFull = Boolean(process.env.HM_FULL);

/** A path in the folder of reference results and real data that lies beside the checkout. */
export const sharedPath = (path = '') =>
  fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** For `describe.skipIf(!hasShared())`. */
export const hasShared = () => available(existsSync(sharedPath('data')), '../shared is absent');

/** For `describe.skipIf(!hasPython('xgboost'))`. */
export const hasPython = (module = 'sys') =>
  available(
    spawnSync('python3', ['-c', `import ${module}`]).status === 0,
    `python3 cannot import ${module}`,
  );

/** For `describe.skipIf(!hasEarth())`. */
export const hasEarth = () =>
  available(spawnSync('Rscript', ['-e', 'library(earth)']).status === 0, 'R cannot load earth');

export const sharedJson = (path) => JSON.parse(readFileSync(sharedPath(path), 'utf8'));

/** A plain CSV file of numbers, as named columns. An empty cell is NaN. */
export function sharedColumns(path) {
  const [header, ...rows] = readFileSync(sharedPath(path), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return Object.fromEntries(
    header.map((name, j) => [
      name.replaceAll('"', '').trim(),
      Float64Array.from(rows, (row) => parseFloat(row[j])),
    ]),
  );
}

/** Asserts that `run` throws an HmError with this code and a message that matches. */
export function expectHmError(run, code, message = /./) {
  let thrown;
  try {
    run();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(HmError);
  expect(thrown.message).toMatch(message);
  expect(thrown.code).toBe(code);
}

/** Asserts that numbers, or lists of them, agree to `tolerance` × (1 + |expected|). NaN equals NaN. */
export function expectClose(actual, expected, tolerance) {
  const [got, wanted] = [actual, expected].map((v) => (typeof v === 'number' ? [v] : v));
  expect(got.length).toBe(wanted.length);
  for (let i = 0; i < got.length; i++) {
    const close = Math.abs(got[i] - wanted[i]) <= tolerance * (1 + Math.abs(wanted[i]));
    if (!Object.is(got[i], wanted[i]) && !(close && Number.isFinite(wanted[i]))) {
      expect.fail(`at index ${i}: ${got[i]} is not within ${tolerance} of ${wanted[i]}`);
    }
  }
}
