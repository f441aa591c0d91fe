import { createRandom } from '@hm/core';
import { findLags, pruneCorrelated, screenLeaks, selectByVif } from '@hm/stats';
import { describe, expect, it } from 'vitest';
import { simulateCasts } from '../../../../examples/furnace/casts.js';
import { HOUR, START } from '../../../../examples/furnace/process.js';
import { minuteInstruments } from '../../../../examples/furnace/tags.js';
import { names } from './series.js';

describe('on the simulated furnace, with a mean a cast for each of 800 tags', () => {
  const random = createRandom(0);
  const { tags, zones } = minuteInstruments(random, 182, 800);
  const shutdown = { from: START + 1700 * HOUR, to: START + 1718 * HOUR };
  const casts = simulateCasts(random, 182, tags, shutdown).casts.toColumns();
  const taps = Array.from(casts['Tap start'], Number);
  const means = new Map(
    [...new Set(tags.map(({ drift }) => drift))].map((drift) => [
      drift,
      taps.map((tap, i) => drift.meanOver(taps[i - 1] ?? START, tap)),
    ]),
  );
  const x = Object.fromEntries(
    tags.map(({ name, drift, mean, sd, noise }) => [
      name,
      means.get(drift).map((level) => mean + sd * (level + (noise * random.normal()) / 12)),
    ]),
  );

  it('the screen finds the leak alone', () => {
    const { Si, Cast, ...own } = casts;
    expect(names(screenLeaks({ ...x, ...own }, Si).suspects)).toEqual(['Si load']);
  });

  it('pruning and VIF each keep the process tags and one thermocouple a zone', () => {
    for (const { kept, dropped } of [pruneCorrelated(x, { y: casts.Si }), selectByVif(x)]) {
      expect(kept).toHaveLength(9 + zones.length);
      for (const { name, standIn } of dropped) {
        expect(zones.find((zone) => zone.includes(name))).toContain(standIn);
      }
    }
  }, 60_000);

  it('the lag search finds the planted lags alone', () => {
    const found = findLags(x, casts.Si).columns.filter(({ significant }) => significant);
    const planted = tags
      .filter(({ drives }) => drives)
      .map(({ name, drives }) => [name, drives.lag]);
    expect(found.map(({ name, lag }) => [name, lag]).sort()).toEqual(planted.sort());
  });
});
