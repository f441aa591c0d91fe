import type { Random } from '@hm/core';
import { Drift, HOUR } from './process.js';

/** An instrument: it reads `mean + sd × (drift + noise × a standard normal)`. */
export interface Tag {
  name: string;
  mean: number;
  sd: number;
  decimals: number;
  drift: Drift;
  noise: number;
  /** What it reads while the furnace is off blast, if that differs. */
  offBlast?: number;
  /** A driver adds `effect` × its drift to the silicon of the cast `lag` casts later. */
  drives?: { effect: number; lag: number };
}

type Instrument = Omit<Tag, 'drift' | 'noise'>;

/** Levels and units follow the silicon paper's Table 1, and the first two lags its Figure 8. */
const PROCESS: Instrument[] = [
  { name: 'Coke rate', mean: 937, sd: 30, decimals: 1, drives: { effect: 0.13, lag: 4 } },
  {
    name: 'Natural gas',
    mean: 11_200,
    sd: 1500,
    decimals: 0,
    offBlast: 0,
    drives: { effect: -0.11, lag: 0 },
  },
  { name: 'Blast moisture', mean: 6.35, sd: 1.2, decimals: 2, drives: { effect: -0.09, lag: 1 } },
  {
    name: 'Blast temp',
    mean: 2134,
    sd: 30,
    decimals: 0,
    offBlast: 902,
    drives: { effect: 0.1, lag: 2 },
  },
  { name: 'Wind rate', mean: 186, sd: 4, decimals: 1, offBlast: 5.5 },
  { name: 'Blast pressure', mean: 35.8, sd: 1.5, decimals: 2, offBlast: 0.05 },
  { name: 'Top gas CO2', mean: 18.8, sd: 0.6, decimals: 2, offBlast: 3.8 },
  { name: 'Top gas temp', mean: 239, sd: 25, decimals: 1, offBlast: 100 },
  { name: 'Top gas pressure', mean: 19.4, sd: 1, decimals: 2, offBlast: 0.4 },
];

/** The one tag of text. It is `Open` while the furnace is off blast. */
export const VALVE = 'Snort valve';

/** The process tags, the valve and one triplet. */
export const MIN_TAGS = PROCESS.length + 4;

/** With the process tags and the slower sources, this leaves about 50 independent inputs. */
const ZONES = 32;

/** Tags that read one drift, and the triplets among them that sit at one spot. */
export interface Instruments {
  tags: Tag[];
  triplets: string[][];
  zones: string[][];
}

function thermocouples(
  random: Random,
  drifts: Drift[],
  count: number,
  { place, mean, sd }: { place: string; mean: number; sd: number },
): Instruments {
  const triplets: string[][] = [];
  const zones = drifts.map((): string[] => []);
  const tags = Array.from({ length: count }, (_, i): Tag => {
    const spot = Math.floor(i / 3);
    const name = `${place} TC ${String(spot + 1).padStart(3, '0')}${'ABC'[i % 3]}`;
    (triplets[spot] ??= []).push(name);
    zones[spot % drifts.length].push(name);
    return {
      name,
      mean: mean + sd * (random.normal() - (i % 3)),
      sd: sd * (0.8 + 0.4 * random.uniform()),
      decimals: 1,
      drift: drifts[spot % drifts.length],
      noise: 0.08,
    };
  });
  return {
    tags,
    triplets: triplets.filter(({ length }) => length === 3),
    zones: zones.filter(({ length }) => length > 1),
  };
}

/** The numeric tags of a historian with `count` tags in all: process tags, then wall thermocouples. */
export function minuteInstruments(random: Random, days: number, count: number): Instruments {
  const process = PROCESS.map((tag) => ({
    ...tag,
    drift: new Drift(random, days, 3 * HOUR),
    noise: 0.2,
  }));
  const walls = count - process.length - 1;
  const drifts = Array.from(
    { length: Math.min(ZONES, Math.ceil(walls / 3)) },
    () => new Drift(random, days, 12 * HOUR),
  );
  const wall = thermocouples(random, drifts, walls, { place: 'Wall', mean: 457, sd: 16 });
  return { ...wall, tags: [...process, ...wall.tags] };
}

/** The tags that are kept only as hourly means. */
export function hourlyInstruments(random: Random, days: number): Instruments {
  const drifts = [0, 1].map(() => new Drift(random, days, 24 * HOUR));
  return thermocouples(random, drifts, 6, { place: 'Bottom', mean: 1017, sd: 60 });
}
