import { check, type Check, type NumericColumn, type Schema, type Shape } from '@hm/core';

/** Fills `outputs`, which start as zeros, from `inputs`. Each row depends on that row alone. */
export type Kernel = (inputs: readonly NumericColumn[], outputs: readonly Float64Array[]) => void;

/** What a fitted encoder is made of. */
export interface Fitted<Settings, Learned> {
  /** What the user chose, with the defaults filled in. */
  settings: Settings;
  /** The columns that it reads. Those read as categories have their levels. */
  inputs: Schema;
  /** What it took from the data. */
  learned: Learned;
}

/** All that is needed to use one kind of encoder. Fitting lives apart, under `fit/`. */
export interface Kind<Settings, Learned> {
  /** Whether its inputs are categories. */
  categorical: boolean;
  settings: Shape<Settings>;
  learned(inputs: Schema): Check<Learned>;
  outputs(fitted: Fitted<Settings, Learned>): string[];
  /** For one output, the weight of each input that it comes from, by position, on any scale. */
  weights(fitted: Fitted<Settings, Learned>, output: number): Iterable<[number, number]>;
  kernel(fitted: Fitted<Settings, Learned>): Kernel;
}

/** Two rising numbers within bounds. */
export function rangeCheck(bounds?: check.Bounds): Check<readonly [number, number]> {
  return (value, path) => {
    const [low, high] = check.array(check.number(bounds), 2)(value, path);
    return [low, check.number({ above: low })(high, `${path}[1]`)];
  };
}

export const levelCounts = (inputs: Schema): number[] =>
  inputs.map(({ levels = [] }) => levels.length);
