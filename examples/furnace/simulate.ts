import { check, createRandom, readOptions, seedCheck } from '@hm/core';
import type { Source, Table } from '@hm/pipeline';
import { CAST_SPACING, simulateCasts } from './casts.js';
import { drawFaults, type Faults } from './faults.js';
import { hourlyTable, minuteSource } from './historian.js';
import { COAL, type Operator, type Response } from './operator.js';
import { HOUR, START, type Period } from './process.js';
import { hourlyInstruments, MIN_TAGS, minuteInstruments } from './tags.js';

export interface FurnaceOptions {
  /** From 2 to 366, starting on 1 January 2024. Each has about ten casts. Default: 30. */
  days?: number;
  /** The minute tags, from 13 to 2,000. Default: 40. */
  tags?: number;
  /** Default: 0. */
  seed?: number;
  /** Closes the loop: sets the casts' `Coal SP` at each tap. It changes nothing but that and what follows from it. Default: none. */
  operator?: Operator;
}

/** The size of the silicon paper's data: 800 tags by the minute, six months, about 1,800 casts. */
export const FULL_SIZE = { days: 182, tags: 800 };

/** What was planted. Times are epoch milliseconds. */
export interface GroundTruth extends Faults {
  /** The only tags that move silicon: by `effect` for one standard deviation, `casts` later. */
  lags: { tag: string; casts: number; milliseconds: number; effect: number }[];
  /** Three thermocouples at one spot. */
  triplets: string[][];
  /** All the thermocouples that read one hidden temperature: whole triplets, or parts at the end. */
  collinearGroups: string[][];
  /** A column of the casts that is worked out from the target. */
  leak: string;
  /** Columns of the casts that follow the same cast's silicon loosely, and come with it. */
  measuredWithTarget: string[];
  falseZeros: { column: string; rows: number[] };
  shutdown: Period;
  /** With an operator: the control, and what it does to silicon. */
  control?: Response & { column: string };
  /** Each cast's silicon, without the lab's error and gaps. */
  silicon: Float64Array;
}

/** A simulated blast furnace: its exports, and the truth behind them. */
export interface Furnace {
  /** Readings by the minute. Never held whole: each day is made as it is read. */
  minutes: Source;
  /** Hourly means, stamped at the start of their hour. */
  hourly: Table;
  /** A row a cast. `Si` is the target. */
  casts: Table;
  ladles: Table;
  truth: GroundTruth;
}

/**
 * Simulates a blast furnace with the troubles of a real one. The same options give the same data.
 *
 * @example
 * const { casts, minutes, truth } = simulateFurnace({ days: 60, tags: 100 });
 */
export function simulateFurnace(options: FurnaceOptions = {}): Furnace {
  const {
    days = 30,
    tags = 40,
    seed = 0,
    operator,
  } = readOptions<FurnaceOptions>('simulateFurnace', options, {
    days: check.integer({ min: 2, max: 366 }),
    tags: check.integer({ min: MIN_TAGS, max: 2000 }),
    seed: seedCheck,
    operator: check.callback(),
  });
  const random = createRandom(seed);
  const from = START + Math.round(days * 24 * 0.4) * HOUR;
  const shutdown = { from, to: from + Math.min(18, 2 * days) * HOUR };
  const minute = minuteInstruments(random, days, tags);
  const hour = hourlyInstruments(random, days);
  const faults = drawFaults(random, minute.tags, days, shutdown);
  const { casts, ladles, silicon, falseZeros } = simulateCasts(
    random,
    days,
    minute.tags,
    shutdown,
    operator,
  );
  return {
    minutes: minuteSource(random.below(2 ** 32), days, minute.tags, shutdown, faults),
    hourly: hourlyTable(random, days, hour.tags),
    casts,
    ladles,
    truth: {
      lags: minute.tags.flatMap(({ name: tag, drives }) => {
        if (!drives) return [];
        const { lag, effect } = drives;
        return { tag, casts: lag, milliseconds: lag * CAST_SPACING, effect };
      }),
      triplets: [...minute.triplets, ...hour.triplets],
      collinearGroups: [...minute.zones, ...hour.zones],
      leak: 'Si load',
      measuredWithTarget: ['Cast avg Ti', 'Cast avg temp', 'Slag SiO2'],
      falseZeros: { column: 'Cast avg Ti', rows: falseZeros },
      ...faults,
      shutdown,
      ...(operator && { control: { column: COAL.column, ...COAL.response } }),
      silicon,
    },
  };
}
