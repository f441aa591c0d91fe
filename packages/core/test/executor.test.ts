import { inProcess } from '@hm/core';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test.each(['Node', 'a browser'])('in %s, a timer can cancel jobs that never wait', async (host) => {
  if (host === 'a browser') vi.stubGlobal('setImmediate', undefined);
  const run = vi.fn(() => {
    for (const end = performance.now() + 2; performance.now() < end;);
  });
  const stop = new AbortController();
  setTimeout(() => stop.abort());
  await expect(
    inProcess.run({ name: 'busy', run }, Array(100).fill(0), { signal: stop.signal }),
  ).rejects.toMatchObject({ code: 'aborted' });
  expect(run.mock.calls.length).toBeLessThan(4);
});
