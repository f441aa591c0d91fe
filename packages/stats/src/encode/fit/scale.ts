import { HmError, quantiles } from '@hm/core';
import { columnSquares, ROUNDING } from '../../numeric/moments.js';
import { normalQuantile } from '../../numeric/significance.js';
import type { FittedKind } from '../encoder.js';
import type { Fitted } from '../kinds/kind.js';
import type {
  MinMaxSettings,
  RobustSettings,
  ScalerState,
  StandardSettings,
} from '../kinds/scale.js';
import { namesOnly, type TrainingColumn } from './inputs.js';

/** A spread of nothing, or of rounding alone, counts as 1. Spreads are divided by `stretch`. */
function learnScales<Settings>(
  columns: readonly TrainingColumn[],
  settings: Settings,
  measure: (column: TrainingColumn) => [center: number, spread: number],
  stretch = 1,
): Fitted<Settings, ScalerState> {
  const measures = columns.map(measure);
  const learned = {
    center: measures.map(([center]) => (Number.isFinite(center) ? center + 0 : 0)),
    scale: measures.map(
      ([at, spread]) => (spread > ROUNDING * Math.abs(at) ? spread : 1) / stretch,
    ),
  };
  return { settings, inputs: namesOnly(columns), learned };
}

export function learnRobust(
  columns: readonly TrainingColumn[],
  { quantileRange = [25, 75], unitVariance = false }: Partial<RobustSettings>,
): FittedKind<'robust'> {
  const [low, high] = quantileRange.map((percent) => percent / 100);
  if (unitVariance && (low === 0 || high === 1)) {
    throw new HmError(
      'invalid-option',
      'unitVariance needs a quantileRange above 0 and below 100: normal data has no extremes.',
    );
  }
  return learnScales(
    columns,
    { quantileRange, unitVariance },
    ({ values }) => {
      const [lower, middle, upper] = quantiles(values, [low, 0.5, high]);
      return [middle, upper - lower];
    },
    unitVariance ? normalQuantile(high) - normalQuantile(low) : 1,
  );
}

export function learnStandard(
  columns: readonly TrainingColumn[],
  { center = true }: Partial<StandardSettings>,
): FittedKind<'standard'> {
  return learnScales(columns, { center }, (column) => {
    const { count, mean, squares } = columnSquares(column);
    return [center ? mean : 0, Math.sqrt(squares / count)];
  });
}

function leastAndSpan({ values }: TrainingColumn): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return [least, greatest - least];
}

export function learnMinMax(
  columns: readonly TrainingColumn[],
  { range = [0, 1], clip = false }: Partial<MinMaxSettings>,
): FittedKind<'minMax'> {
  return learnScales(columns, { range, clip }, leastAndSpan, range[1] - range[0]);
}
