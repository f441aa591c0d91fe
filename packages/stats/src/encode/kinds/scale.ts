import { check, type NumericColumn, type Shape } from '@hm/core';
import { rangeCheck, type Kind } from './kind.js';

export interface RobustSettings {
  /** The percentiles whose distance is the scale. Default: `[25, 75]`. */
  quantileRange: readonly [number, number];
  /** Whether to stretch the scale so that normal data gets variance 1. Default: false. */
  unitVariance: boolean;
}

export interface StandardSettings {
  /** Whether to subtract the mean. Default: true. */
  center: boolean;
}

export interface MinMaxSettings {
  /** Where the least and the greatest training value go. Default: `[0, 1]`. */
  range: readonly [number, number];
  /** Whether later values are held within `range`. Default: false. */
  clip: boolean;
}

/** For each input, an output is `(value − center) / scale`, plus the low end of a min-max range. */
export interface ScalerState {
  center: readonly number[];
  scale: readonly number[];
}

interface Placement {
  offset?: number;
  limits?: readonly [number, number];
}

function rescale(
  input: NumericColumn,
  center: number,
  scale: number,
  offset: number,
  output: Float64Array,
): void {
  for (let i = 0; i < output.length; i++) output[i] = (input[i] - center) / scale + offset;
}

function scaler<Settings>(
  settings: Shape<Settings>,
  place: (settings: Settings) => Placement = () => ({}),
): Kind<Settings, ScalerState> {
  return {
    categorical: false,
    settings,
    learned: ({ length }) =>
      check.object<ScalerState>({
        center: check.array(check.number(), length),
        scale: check.array(check.number({ above: 0 }), length),
      }),
    outputs: ({ inputs }) => inputs.map(({ name }) => name),
    weights: (_, output) => [[output, 1]],
    kernel(fitted) {
      const { offset = 0, limits } = place(fitted.settings);
      return (inputs, outputs) => {
        outputs.forEach((output, j) => {
          rescale(inputs[j], fitted.learned.center[j], fitted.learned.scale[j], offset, output);
          if (!limits) return;
          const [low, high] = limits;
          for (let i = 0; i < output.length; i++) {
            output[i] = Math.min(high, Math.max(low, output[i]));
          }
        });
      };
    },
  };
}

export const robust = scaler<RobustSettings>({
  quantileRange: rangeCheck({ min: 0, max: 100 }),
  unitVariance: check.boolean,
});

export const standard = scaler<StandardSettings>({ center: check.boolean });

export const minMax = scaler<MinMaxSettings>(
  { range: rangeCheck(), clip: check.boolean },
  ({ range, clip }) => ({ offset: range[0], limits: clip ? range : undefined }),
);
