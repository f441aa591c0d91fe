import { loadMars } from '@hm/mars';
import { valuesOf, type Timeline } from '../history/timeline.js';
import { within } from './columns.js';

type Range = readonly [number, number];

/** A MARS model of the target from the tags' present values alone. */
export interface LevelModel {
  readonly model: object;
  /** For each tag, the range that it is held within and what stands in for a missing value. */
  readonly inputs: Readonly<Record<string, { readonly range: Range; readonly centre: number }>>;
  /** The range that its estimate is held within. */
  readonly range: Range;
}

/** The inputs of a level model, without gaps and without extrapolation. */
export function levelInputs(
  inputs: LevelModel['inputs'],
  column: (name: string) => Float64Array,
): Record<string, Float64Array> {
  const held = Object.entries(inputs).map(([name, { range, centre }]) => {
    const values = column(name).slice();
    for (let i = 0; i < values.length; i++) {
      values[i] = Number.isNaN(values[i]) ? centre : within(values[i], range[0], range[1]);
    }
    return [name, values] as const;
  });
  return Object.fromEntries(held);
}

/** Makes the function that gives a level model's estimate at every event. */
export function levelEstimator({
  model,
  inputs,
  range: [low, high],
}: LevelModel): (timeline: Timeline) => Float64Array {
  const mars = loadMars(model);
  const isConstant = Object.keys(inputs).length === 0;
  return (timeline) => {
    const x = isConstant
      ? Array.from(timeline.times, () => [])
      : levelInputs(inputs, (name) => valuesOf(timeline, name));
    return mars.predict(x).map((value) => within(value, low, high));
  };
}
