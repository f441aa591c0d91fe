// Runs in a worker thread, which fuzz.ts watches.
import { parentPort, workerData } from 'node:worker_threads';
import { createRandom, HmError } from '@hm/core';
import { TARGETS } from './targets';

const { seed, first, rounds, only } = workerData;
const targets = TARGETS.filter(({ name }) => new RegExp(only).test(name));

const shared = [
  Object,
  Object.prototype,
  Array.prototype,
  Function.prototype,
  Object.prototype.toString,
];
const sharedKeys = () => shared.flatMap((each) => Reflect.ownKeys(each).map(String)).join();
const clean = sharedKeys();

/** What `run` gives, or nothing if it throws. Only an HmError is a right way to fail. */
async function attempt(run) {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof HmError)) {
      parentPort.postMessage({
        fault: String(error?.stack ?? error)
          .split('\n', 4)
          .join('\n'),
      });
    }
    return undefined;
  }
}

for (let index = first; index < rounds * targets.length; index++) {
  const { name, mutate, read, uses, every = 1 } = targets[index % targets.length];
  if (Math.floor(index / targets.length) % every !== 0) continue;
  const { input, changes } = mutate(createRandom((seed * 2 ** 24 + index) % 2 ** 32));
  parentPort.postMessage({ started: { index, name, changes } });
  const value = await attempt(() => read(input));
  if (value !== undefined) {
    parentPort.postMessage({ opened: true });
    for (const use of uses) await attempt(() => use(value));
  }
  if (sharedKeys() !== clean) throw new Error('A prototype was polluted.');
}
parentPort.postMessage({ finished: true });
