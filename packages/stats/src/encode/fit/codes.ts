import { describeValue, HmError, suggestName, type ColumnSchema } from '@hm/core';
import type { FittedKind } from '../encoder.js';
import type { LevelSettings, OneHotSettings, OrdinalSettings } from '../kinds/codes.js';
import type { TrainingColumn } from './inputs.js';

export const LEVEL_DEFAULTS: LevelSettings = { minCount: 1, maxLevels: 100 };

/** A level as it was seen: `value` is the number, or the code of the text, that stands for it. */
export interface Level {
  label: string;
  value: number;
  count: number;
}

/** Codes of text, and whole numbers below this, are counted in an array. */
const SMALL_WHOLES = 32;

/** A column's levels: text in the order of its code units, numbers from low to high. */
function levelsSeen({ values, levels }: TrainingColumn): Level[] {
  const small = new Int32Array(levels?.length ?? SMALL_WHOLES);
  const counts = new Map<number, number>();
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if ((value | 0) === value && value >= 0 && value < small.length) small[value | 0]++;
    else if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...small.entries(), ...counts]
    .filter(([, count]) => count > 0)
    .map(([value, count]) => ({ label: levels ? levels[value] : String(value), value, count }))
    .sort((a, b) => a.value - b.value);
}

/** The levels that are common enough, in their usual order. */
export function commonLevels(column: TrainingColumn, settings: LevelSettings): Level[] {
  return levelsSeen(column)
    .filter(({ count }) => count >= settings.minCount)
    .sort((a, b) => b.count - a.count)
    .slice(0, settings.maxLevels)
    .sort((a, b) => a.value - b.value);
}

/** The inputs and the counts of an encoder that has these levels for each column. */
export function describeLevels(
  columns: readonly TrainingColumn[],
  levels: readonly Omit<Level, 'value'>[][],
): { inputs: ColumnSchema[]; learned: { counts: number[] } } {
  return {
    inputs: columns.map(({ name }, j) => ({ name, levels: levels[j].map(({ label }) => label) })),
    learned: { counts: levels.flat().map(({ count }) => count) },
  };
}

function inOrder(column: TrainingColumn, order: readonly (string | number)[]) {
  const listed = new Set(order.map(String));
  const labels = [...listed];
  const counts = new Map(levelsSeen(column).map(({ label, count }) => [label, count]));
  const stray = [...counts.keys()].find((label) => !listed.has(label));
  if (stray !== undefined) {
    throw new HmError(
      'invalid-value',
      `Column ${describeValue(column.name)} holds ${describeValue(stray)}, which its order lacks. ${suggestName(stray, labels)}`,
    );
  }
  return labels.map((label) => ({ label, count: counts.get(label) ?? 0 }));
}

export function learnOrdinal(
  columns: readonly TrainingColumn[],
  { order = {} }: Partial<OrdinalSettings>,
): FittedKind<'ordinal'> {
  const names = columns.map(({ name }) => name);
  const stray = Object.keys(order).find((name) => !names.includes(name));
  if (stray !== undefined) {
    throw new HmError(
      'missing-column',
      `order names ${describeValue(stray)}, which is not among the encoder's columns. ${suggestName(stray, names)}`,
    );
  }
  const levels = columns.map((column) =>
    Object.hasOwn(order, column.name) ? inOrder(column, order[column.name]) : levelsSeen(column),
  );
  return { settings: { order }, ...describeLevels(columns, levels) };
}

export function learnOneHot(
  columns: readonly TrainingColumn[],
  options: Partial<OneHotSettings>,
): FittedKind<'oneHot'> {
  const settings = { ...LEVEL_DEFAULTS, dropFirst: false, ...options };
  const levels = columns.map((column) => commonLevels(column, settings));
  return { settings, ...describeLevels(columns, levels) };
}
