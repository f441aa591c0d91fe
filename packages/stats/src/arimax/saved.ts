import { check, readSaved, schemaCheck, type Envelope, type Schema } from '@hm/core';
import { ArimaFilter, stateSize, type Arima } from './filter.js';

export const ENVELOPE = { format: 'hm-arimax', version: 1 } as const;

/** The most AR or MA terms, and the most differences. */
export const MAX_TERMS = 24;
export const MAX_DIFFERENCES = 2;

/** Where a series ends: the filter's state and its covariance, and each input's last known value. */
export interface SeriesEnd {
  state: number[];
  covariance: number[];
  held: number[];
}

/** All that an ARIMAX model holds. */
export interface ArimaxState extends Arima {
  inputs: Schema;
  coefficients: number[];
  /** Each input's mean in training, which stands in for it until it has a value. */
  centres: number[];
  /** `null` for a model without one. */
  intercept: number | null;
  variance: number;
  logLikelihood: number;
  rows: number;
  converged: boolean;
  end: SeriesEnd;
}

export type SavedArimax = Envelope<typeof ENVELOPE.format> & ArimaxState;

export function readArimaxState(saved: unknown): ArimaxState {
  const numbers = check.array(check.number());
  const body = check.object<ArimaxState>({
    inputs: schemaCheck,
    coefficients: numbers,
    centres: numbers,
    intercept: check.nullable(check.number()),
    ar: numbers,
    differences: check.integer({ min: 0, max: MAX_DIFFERENCES }),
    ma: numbers,
    variance: check.number({ min: 0 }),
    logLikelihood: check.number(),
    rows: check.integer({ min: 1 }),
    converged: check.boolean,
    end: check.object({ state: numbers, covariance: numbers, held: numbers }),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const state = body(value, path);
    const { inputs, end, ar, ma } = state;
    check.integer({ max: MAX_TERMS })(Math.max(ar.length, ma.length), 'the length of ar and ma');
    const sized = (name: string, list: number[], length: number): void => {
      check.oneOf(length)(list.length, `the length of ${name}`);
    };
    sized('coefficients', state.coefficients, inputs.length);
    sized('centres', state.centres, inputs.length);
    sized('end.held', end.held, inputs.length);
    sized('end.state', end.state, stateSize(state));
    sized('end.covariance', end.covariance, stateSize(state) ** 2);
    if (!new ArimaFilter(state).isStationary) check.refuse('ar', 'stationary', ar.join(', '));
    return state;
  });
}
