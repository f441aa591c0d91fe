import { check, HmError, quantile, readOptions } from '@hm/core';
import type { History } from '../history/history.js';
import { advise, changeCheck, whatIf, type Advice, type WhatIf } from '../response/answers.js';
import { reachAt } from './chance.js';
import type { Engine, PredictOptions } from './engine.js';
import type { Forecast, Forecaster } from './forecaster.js';
import type { SensorState } from './saved.js';

export interface WhatIfOptions extends PredictOptions {
  /** By control, how far it is moved at the cut-off, and then held. */
  change: Readonly<Record<string, number>>;
}

export interface AdviseOptions extends PredictOptions {
  /** Where the target should be. Default: the middle of its spec, if a column is a control. */
  aim?: number;
  /** Asks for the `bound`: the chance, up to a half, of a result beyond it on either side. */
  risk?: number;
}

/** A sensor beside its history. */
export interface Running {
  readonly state: SensorState;
  readonly engine: Engine;
  readonly history: History;
  readonly forecaster: Forecaster;
}

/** The engine checks these. */
const cutoffChecks = {
  at: (value: unknown) => value as number,
  key: (value: unknown) => value as string,
};

/** With this many of the test's errors beyond a bound, they count as much as the tails that chances assume. */
const TAIL_ERRORS = 15;

export function whatIfAt(
  { state: { response }, engine, history }: Running,
  options: WhatIfOptions,
): WhatIf {
  const checks = { ...cutoffChecks, change: changeCheck(response?.controls ?? []) };
  const { change, ...cutoff } = readOptions('whatIf', options as object, checks);
  return whatIf({ history, event: engine.eventOf(history, 'whatIf', cutoff), response }, change);
}

/** The interval's ends, each taken to the chosen risk as the test's errors on that side were spread. */
function boundOf(
  { value, lower, upper }: Forecast,
  state: SensorState,
  risk: number,
): Advice['bound'] {
  const { errors, intervals } = state;
  const { level } = intervals[0] as { level: number };
  const usual = quantile(errors.map(Math.abs), level);
  const trust = usual > 0 ? 1 - TAIL_ERRORS / (TAIL_ERRORS + risk * errors.length) : 0;
  const [below, above] = [1, -1].map((side) => {
    const seen =
      trust &&
      quantile(
        errors.map((error) => side * error),
        1 - risk,
      ) / usual;
    return trust * seen + (1 - trust) * reachAt(level, risk);
  });
  return { lower: value - below * (value - lower), upper: value + above * (upper - value) };
}

export function adviseAt(
  { state, engine, history, forecaster }: Running,
  options: AdviseOptions,
): Advice {
  const { response, plan } = state;
  const { min = NaN, max = NaN } = (response && plan.target.spec) ?? {};
  const checks = {
    ...cutoffChecks,
    aim: check.number(),
    risk: check.number({ above: 0, max: 0.5 }),
  };
  const {
    aim = (min + max) / 2,
    risk,
    ...cutoff
  } = readOptions<AdviseOptions>('advise', options, checks);
  const event = engine.eventOf(history, 'advise', cutoff);
  const [forecast] = forecaster.forecast([event]);
  const bound = risk === undefined ? undefined : { bound: boundOf(forecast, state, risk) };
  if (!Number.isNaN(aim))
    return { ...advise({ history, event, response }, forecast, aim), ...bound };
  if (bound) return { status: forecast.status, reasons: forecast.reasons, moves: [], ...bound };
  throw new HmError('invalid-option', 'Advice needs a value to bring the target to. Give aim.', {
    remedy: { option: 'aim' },
  });
}
