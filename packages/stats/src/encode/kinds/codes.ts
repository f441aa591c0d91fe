import { check } from '@hm/core';
import { total } from '../../numeric/moments.js';
import { levelCounts, type Fitted, type Kind } from './kind.js';

export interface OrdinalSettings {
  /** For any column, its levels from first to last. Default: those seen, sorted. */
  order: Readonly<Record<string, readonly (string | number)[]>>;
}

/** Which levels are kept. The others count as unseen. */
export interface LevelSettings {
  /** The fewest training rows that a level needs. Default: 1. */
  minCount: number;
  /** The most levels of one column, the commonest first. Default: 100. */
  maxLevels: number;
}

export interface OneHotSettings extends LevelSettings {
  /** Whether each column's first level goes without an output, as a linear model wants. Default: false. */
  dropFirst: boolean;
}

/** The levels themselves are in the encoder's `inputs`. */
export interface LevelState {
  /** The training rows of each level, one input after another. */
  counts: readonly number[];
}

export const levelSettings = {
  minCount: check.integer({ min: 1 }),
  maxLevels: check.integer({ min: 1 }),
};

const levelState: Kind<unknown, LevelState>['learned'] = (inputs) =>
  check.object<LevelState>({
    counts: check.array(check.integer({ min: 0 }), total(levelCounts(inputs))),
  });

const level = check.matching(
  'text or a number',
  (value): value is string | number => typeof value === 'string' || Number.isFinite(value),
);

export const ordinal: Kind<OrdinalSettings, LevelState> = {
  categorical: true,
  settings: { order: check.record(check.array(level)) },
  learned: levelState,
  outputs: ({ inputs }) => inputs.map(({ name }) => name),
  weights: (_, output) => [[output, 1]],
  kernel: () => (inputs, outputs) => {
    outputs.forEach((output, j) => {
      output.set(inputs[j]);
    });
  },
};

/** For each input, the index of its first output, and at the end the number of outputs. */
function firstOutputs({ inputs, settings }: Fitted<OneHotSettings, LevelState>): number[] {
  const firsts = [0];
  levelCounts(inputs).forEach((count, j) => {
    firsts.push(firsts[j] + Math.max(0, count - Number(settings.dropFirst)));
  });
  return firsts;
}

export const oneHot: Kind<OneHotSettings, LevelState> = {
  categorical: true,
  settings: { ...levelSettings, dropFirst: check.boolean },
  learned: levelState,
  outputs: ({ inputs, settings }) =>
    inputs.flatMap(({ name, levels = [] }) =>
      levels.slice(Number(settings.dropFirst)).map((label) => `${name}=${label}`),
    ),
  weights: (fitted, output) => [[firstOutputs(fitted).findLastIndex((at) => at <= output), 1]],
  kernel(fitted) {
    const firsts = firstOutputs(fitted);
    const skipped = Number(fitted.settings.dropFirst);
    return (inputs, outputs) => {
      inputs.forEach((codes, j) => {
        for (let i = 0; i < codes.length; i++) {
          if (codes[i] >= skipped) outputs[firsts[j] + codes[i] - skipped][i] = 1;
        }
      });
    };
  },
};
