import type { Random } from '@hm/core';
import { Table } from '@hm/pipeline';
import { COAL, responder, type Operator } from './operator.js';
import { DAY, HOUR, isIn, MINUTE, rounded, START, type Period } from './process.js';
import type { Tag } from './tags.js';

/** The mean time from one tap to the next. */
export const CAST_SPACING = 145 * MINUTE;

/** The standard deviation of the lab's error in silicon. */
const LAB_NOISE = 0.04;

export interface Casting {
  casts: Table;
  ladles: Table;
  /** Each cast's silicon, without the lab's error and gaps. */
  silicon: Float64Array;
  /** The rows whose titanium was lost and written as 0. */
  falseZeros: number[];
}

function tapTimes(random: Random, days: number, shutdown: Period): number[] {
  const taps: number[] = [];
  const step = () => CAST_SPACING + (random.below(51) - 25) * MINUTE;
  for (let time = START + step(); time < START + days * DAY - 2 * HOUR; time += step()) {
    if (!isIn({ from: shutdown.from - 2 * HOUR, to: shutdown.to + HOUR }, time)) taps.push(time);
  }
  return taps;
}

/**
 * Silicon follows each driver's mean over the stretch between two taps, `lag` casts back, and a
 * slow thermal state that no tag shows. The furnace comes back hot from the shutdown.
 */
function siliconOf(random: Random, taps: number[], tags: Tag[], shutdown: Period): Float64Array {
  let thermal = 0;
  return Float64Array.from(taps, (tap, cast) => {
    thermal = 0.85 * thermal + 0.05 * random.normal();
    let silicon = 0.91 + thermal;
    for (const { drives, drift } of tags) {
      if (!drives || cast < drives.lag) continue;
      const then = cast - drives.lag;
      silicon += drives.effect * drift.meanOver(then > 0 ? taps[then - 1] : START, taps[then]);
    }
    if (tap > shutdown.to) silicon += 0.5 * Math.exp((shutdown.to - tap) / (6 * HOUR));
    return Math.max(0.2, silicon);
  });
}

/** The casts, and their three to five ladles each. */
export function simulateCasts(
  random: Random,
  days: number,
  tags: Tag[],
  shutdown: Period,
  operator?: Operator,
): Casting {
  const taps = tapTimes(random, days, shutdown);
  const silicon = siliconOf(random, taps, tags, shutdown);
  const near = (mean: number, sd: number, decimals: number) =>
    rounded(mean + sd * random.normal(), decimals);
  const falseZeros: number[] = [];
  const ladles: object[] = [];
  const casts: Record<string, unknown>[] = [];
  const effectOf = responder(COAL.response);
  let setting = COAL.usual;
  taps.forEach((tap, row) => {
    if (operator) {
      setting = Math.max(COAL.min, Math.min(COAL.max, operator({ time: tap, casts, setting })));
      silicon[row] = Math.max(0.2, silicon[row] + effectOf(setting - COAL.usual));
    }
    const cast = String(3001 + row);
    const minutes = 80 + random.below(31);
    const excess = silicon[row] - 0.91;
    const measured = near(silicon[row], LAB_NOISE, 3);
    const temperature = near(2716 + 80 * excess, 30, 0);
    const count = 3 + random.below(3);
    for (let ladle = 1; ladle <= count; ladle++) {
      ladles.push({
        Cast: cast,
        Ladle: ladle,
        Sampled: new Date(tap + Math.round((minutes * ladle) / count) * MINUTE),
        'Hot metal temp': near(temperature, 15, 0),
        Mn: near(0.331, 0.03, 3),
        Weight: near(180, 12, 1),
      });
    }
    // The third cast always loses its titanium, so that the smallest furnace has a false zero.
    const lost = random.uniform() < 0.05 || row === 2;
    if (lost) falseZeros.push(row);
    casts.push({
      Cast: cast,
      'Tap start': new Date(tap),
      'Tap end': new Date(tap + minutes * MINUTE),
      Taphole: 1 + (row % 3),
      Bauxite: Math.floor(row / 40) % 2 ? 2000 : 1800,
      ...(operator && { [COAL.column]: setting }),
      Si: random.uniform() < 0.05 ? null : measured,
      'Si load': near(measured * 7.2, 0.1, 2),
      'Cast avg Ti': lost ? 0 : Math.max(0.012, near(0.043 + 0.02 * excess, 0.008, 3)),
      'Cast avg temp': temperature,
      'Slag SiO2': random.uniform() < 0.11 ? null : near(38.5 - 2 * excess, 1.5, 1),
    });
  });
  return {
    casts: Table.fromRows(casts, {
      types: { Cast: 'text', Taphole: 'category', Bauxite: 'category' },
    }),
    ladles: Table.fromRows(ladles, { types: { Cast: 'text', Ladle: 'category' } }),
    silicon,
    falseZeros,
  };
}
