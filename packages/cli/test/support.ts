import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createRandom } from '@hm/core';
import { afterAll } from 'vitest';
import { run } from '../src/index.js';

export const folder = mkdtempSync(join(tmpdir(), 'hm-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const at = (...names) => join(folder, ...names);
export const read = (...names) => readFileSync(at(...names), 'utf8');

export function file(name, ...rows) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), rows.join('\n'));
  return at(name);
}

/** All that a folder holds, by name. */
export const contents = (name) =>
  Object.fromEntries(readdirSync(at(name)).map((each) => [each, read(name, each)]));

export async function hm(...args) {
  const result = { out: '', err: '' };
  const code = await run(args, {
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
  });
  return { ...result, code };
}

/** CSV without quoted commas before its last cells, as objects. */
export function records(text) {
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((name, j) => [name, row[j]])));
}

export const stamp = (hour) =>
  new Date(Date.UTC(2024, 0, 1, hour)).toISOString().slice(0, 16).replace('T', ' ');

/** Simulated hourly casts, whose `Si` follows `Wind` and is mostly below zero. */
export function casts(count) {
  const random = createRandom(1);
  let drift = 0;
  return Array.from({ length: count }, (_, i) => {
    const [wind, coke] = [random.normal(), random.normal()];
    drift = 0.9 * drift + 0.1 * random.normal();
    const [Wind, Coke, Si] = [wind, coke, wind + drift + 0.2 * random.normal() - 2].map((value) =>
      value.toFixed(3),
    );
    return { Time: stamp(i), Wind, Coke, Si };
  });
}

export const csv = (name, rows, columns = Object.keys(rows[0])) =>
  file(name, columns.join(), ...rows.map((row) => columns.map((column) => row[column]).join()));

/** Settings under which training takes a moment. */
export const QUICK = { learners: [{ learner: 'ridge' }], tuning: { trials: 0 } };
