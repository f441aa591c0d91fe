import { HmError } from '@hm/core';
import { total } from '../../numeric/moments.js';
import type { FittedKind } from '../encoder.js';
import type { McaSettings } from '../kinds/mca.js';
import { commonLevels, describeLevels, LEVEL_DEFAULTS, type Level } from './codes.js';
import { fromEntries, leadingPairs } from './eigen.js';
import type { TrainingColumn } from './inputs.js';

const MAX_LEVELS = 2000;

/** A dimension with less inertia than this is rounding. The most that one can have is 1. */
const MIN_INERTIA = 1e-12;

/** One input: each row's level (−1 for none), and where its levels begin among all. */
interface Factor {
  codes: Int32Array;
  counts: number[];
  first: number;
}

function factorOf({ values }: TrainingColumn, levels: Level[], first: number): Factor {
  const places = new Map(levels.map(({ value }, code) => [value, code]));
  const codes = new Int32Array(values.length);
  for (let i = 0; i < codes.length; i++) codes[i] = places.get(values[i]) ?? -1;
  return { codes, counts: levels.map(({ count }) => count), first };
}

/**
 * The cross-products of two factors' indicators, each less its mean, from their table of counts.
 * Centring takes out the trivial dimension, and a row that lacks a level then adds nothing.
 */
function centeredTable(a: Factor, b: Factor): Float64Array[] {
  const width = b.counts.length;
  const cells = new Float64Array(a.counts.length * width);
  const [left, right] = [a.codes, b.codes];
  for (let i = 0; i < left.length; i++) {
    if ((left[i] | right[i]) >= 0) cells[left[i] * width + right[i]]++;
  }
  const table = a.counts.map((_, j) => cells.subarray(j * width, (j + 1) * width));
  const [rowsOfA, rowsOfB] = [total(a.counts), total(b.counts)];
  const sums = new Float64Array(width);
  for (const row of table) {
    const sum = total(row);
    for (let k = 0; k < width; k++) sums[k] += row[k] -= (sum * b.counts[k]) / rowsOfB;
  }
  table.forEach((row, j) => {
    for (let k = 0; k < width; k++) row[k] -= (sums[k] * a.counts[j]) / rowsOfA;
  });
  return table;
}

/** Multiple correspondence analysis from the Burt table, on the scale of R's `MASS::mca`. */
export function learnMca(
  columns: readonly TrainingColumn[],
  options: Partial<McaSettings>,
): FittedKind<'mca'> {
  const settings = { ...LEVEL_DEFAULTS, components: 2, prefix: 'MC', ...options };
  const levels = columns.map((column) => commonLevels(column, settings));
  const { inputs, learned } = describeLevels(columns, levels);
  const width = learned.counts.length;
  if (width > MAX_LEVELS) {
    throw new HmError(
      'limit-exceeded',
      `MCA takes up to ${MAX_LEVELS} levels in all, but these columns have ${width}. Name fewer columns, or lower maxLevels.`,
    );
  }
  const factors = columns.map((column, j) =>
    factorOf(column, levels[j], levels.slice(0, j).flat().length),
  );
  const weights = learned.counts.map((count) => 1 / Math.sqrt(columns.length * count));
  const burt = new Float64Array(width * width);
  factors.forEach((a, place) => {
    for (const b of factors.slice(place)) {
      centeredTable(a, b).forEach((row, level) => {
        const j = a.first + level;
        row.forEach((cell, other) => {
          const k = b.first + other;
          burt[j * width + k] = burt[k * width + j] = cell * weights[j] * weights[k];
        });
      });
    }
  });
  const pairs = leadingPairs(fromEntries(burt, width), { most: settings.components }).filter(
    ({ value }) => value > MIN_INERTIA,
  );
  const coordinates = pairs.map(({ vector }) =>
    Array.from(vector, (entry, j) => entry * weights[j]),
  );
  const singularValues = pairs.map(({ value }) => Math.sqrt(value));
  return { settings, inputs, learned: { ...learned, coordinates, singularValues } };
}
