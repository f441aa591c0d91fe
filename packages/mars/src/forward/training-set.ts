import type { Schema } from '@hm/core';
import type { SearchSettings } from '../options.js';
import type { Sample } from '../sample.js';
import type { Arena } from './arena.js';
import { endsOf, extentOf, usableInputs, type Inputs } from './variables.js';

/** How a response was centred and scaled. */
interface ResponseUnits {
  readonly offset: number;
  readonly unit: number;
  /** Turns a sum of squares of its target into the user's units. */
  readonly rssUnit: number;
}

/** What the forward pass works on. Weighted least squares is plain least squares on rows × `root`. */
export interface TrainingSet extends Inputs {
  readonly schema: Schema;
  readonly rows: number;
  /** How many inputs vary and are no copy of another: the p of the defaults. */
  readonly inputCount: number;
  /** The square root of each weight over the largest weight. */
  readonly root: Float64Array;
  /** Unless the weights differ, `root` is all 1. */
  readonly isWeighted: boolean;
  /** For each response, root × (y − offset) / unit. */
  readonly targets: readonly Float64Array[];
  readonly units: readonly ResponseUnits[];
}

/** Fills `root`. `weightUnit` is the weight that a root of 1 stands for. */
function fillRoots(root: Float64Array, weights: Float64Array | undefined) {
  const [least, weightUnit] = weights ? endsOf(weights) : [1, 1];
  const isWeighted = least < weightUnit;
  if (!weights || !isWeighted) root.fill(1);
  else for (let i = 0; i < root.length; i++) root[i] = Math.sqrt(weights[i] / weightUnit);
  return { weightUnit, isWeighted };
}

function weightedMean(values: Float64Array, root: Float64Array, origin: number): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const weight = root[i] * root[i];
    sum += weight * (values[i] - origin);
    total += weight;
  }
  return origin + sum / total;
}

/** Scales a target to the sum of squares `weight`, so that no response counts by its units. Returns the factor. */
function standardise(target: Float64Array, weight: number): number {
  let squares = 0;
  for (let i = 0; i < target.length; i++) squares += target[i] * target[i];
  const factor = squares > 0 ? Math.sqrt(weight / squares) : 1;
  for (let i = 0; i < target.length; i++) target[i] *= factor;
  return factor;
}

/** Prepares the inputs and centres the responses, of a sample whose weights are all above 0. */
export function trainingSet(
  sample: Sample,
  { linear = false }: SearchSettings,
  arena: Arena,
): TrainingSet {
  const { schema, responses, responseWeights } = sample;
  const rows = responses[0].length;
  const root = arena.floats(rows);
  const { weightUnit, isWeighted } = fillRoots(root, sample.weights);
  const targets = responses.map(() => arena.floats(rows));
  const units = responses.map((y, r): ResponseUnits => {
    const target = targets[r];
    const scale = extentOf(...endsOf(y), () => 'y')?.scale ?? 0;
    const offset = weightedMean(y, root, y[0]);
    for (let i = 0; i < rows; i++) target[i] = root[i] * (y[i] - offset) * scale;
    const factor = responses.length > 1 ? standardise(target, responseWeights?.[r] ?? 1) : 1;
    const unit = scale > 0 ? 1 / (scale * factor) : 0;
    return { offset, unit, rssUnit: unit * unit * weightUnit };
  });
  const { variables, categories, domains } = usableInputs(sample, linear, arena);
  const inputCount = variables.length + categories.filter(({ isGap }) => !isGap).length;
  return {
    schema,
    rows,
    inputCount,
    variables,
    categories,
    domains,
    root,
    isWeighted,
    targets,
    units,
  };
}
