import process from 'node:process';
import { setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { HmError } from '@hm/core';

const forever = () => new Promise(() => {});

const actions = {
  refuse: ({ value }) => {
    throw new HmError('ambiguous', `refused ${value}`, { remedy: { option: 'value', value: 0 } });
  },
  fault: () => null.length,
  exit: () => process.exit(3),
  crash: () => {
    setTimeout(() => {
      throw new Error('uncaught');
    });
    return forever();
  },
  spin: () => {
    for (;;);
  },
};

/** Waits, then does what the input asks, or else squares its value. */
export const obey = {
  name: 'obey',
  module: import.meta.url,
  async run(input) {
    await sleep(input.wait ?? 0);
    if (input.action) await actions[input.action](input);
    return { square: Float64Array.of(input.value ** 2), threadId };
  },
  transfer: (output) => [output.square.buffer],
};
