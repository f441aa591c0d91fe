import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from './fuzz';

// HM_SEED and HM_RUNS explore further, and HM_ONLY chooses readers by a pattern.
const { seed, numRuns: rounds } = fc.readConfigureGlobal();

test(
  'a damaged file gives a value or an HmError, within the caps',
  { timeout: 2000 * rounds },
  async () => {
    const { cases, opened, faults } = await fuzz({ seed, rounds, only: process.env.HM_ONLY });
    expect(faults).toEqual([]);
    // Damage that never got past the first check would test little.
    expect(opened).toBeGreaterThan(cases / 20);
  },
);
