import { check, type OptionShape } from '@hm/core';
import { checkCombination, settingChecks, type MarsSettings } from '../options.js';

/** The options of a moving-window forecaster. Each refit takes the MARS settings. */
export interface RollingOptions extends MarsSettings {
  /** How many of the latest rows with a result each model is fitted on: the paper's w. @defaultValue 2000 */
  window?: number;
  /** How many of the latest known results are extra inputs: the paper's L. @defaultValue 0 */
  lags?: number;
  /** How many new results call for a new model. @defaultValue 1 */
  refitEvery?: number;
  /** With fewer rows than this, or than `window`, the forecast is a moving average. @defaultValue 20 */
  minRows?: number;
  /** With fewer rows than this, or than `window`, the lags are left out. @defaultValue 200 */
  minRowsForLags?: number;
  /** How many results that moving average takes. @defaultValue 5 */
  averageOf?: number;
}

export type RollingSettings = MarsSettings & Required<Omit<RollingOptions, keyof MarsSettings>>;

/** The best length of moving average that the paper found. */
export const AVERAGE_OF = 5;

/** The final settings of Díaz et al. 2020 (Table 2), with the threshold of the ARESLab toolbox that they ran. */
export const paperSettings = /* @__PURE__ */ Object.freeze({
  maxDegree: 1,
  maxTerms: 21,
  penalty: 2,
  threshold: 1e-4,
  window: 2000,
  lags: 4,
} satisfies RollingOptions);

export function rollingChecks(): OptionShape<RollingOptions> {
  const count = check.integer({ min: 1 });
  return {
    ...settingChecks(),
    window: count,
    lags: check.integer({ min: 0, max: 1000 }),
    refitEvery: count,
    minRows: count,
    minRowsForLags: count,
    averageOf: count,
  };
}

export function withRollingDefaults(options: RollingOptions): RollingSettings {
  checkCombination(options);
  return {
    window: 2000,
    lags: 0,
    refitEvery: 1,
    minRows: 20,
    minRowsForLags: 200,
    averageOf: AVERAGE_OF,
    ...options,
  };
}
