import { check, readSaved, schemaCheck, type Check, type Envelope } from '@hm/core';
import { MIN_ROWS } from './findings.js';
import type { Outcome } from './performance.js';
import { summaryCheck, type InputSummary } from './summary.js';

export const ENVELOPE = { format: 'hm-monitor', version: 1 } as const;

/** A forecast as it was issued, with `null` for what was not given. */
export interface Issued {
  predicted: number;
  baseline: number | null;
  lower: number | null;
  upper: number | null;
}

/** All that a monitor holds. */
export interface MonitorState {
  window: number;
  level: number;
  test: Outcome[];
  inputs: InputSummary[];
  /** How many results and rows of inputs it has been given in all. */
  results: number;
  rows: number;
  /** The latest `window` outcomes, and as many values of each input. */
  outcomes: Outcome[];
  values: (number | null)[][];
  /** Forecasts that await a result, from the oldest. */
  pending: { id: string; forecast: Issued }[];
}

export type SavedMonitor = Envelope<typeof ENVELOPE.format> & MonitorState;

export const windowCheck = (): Check<number> => check.integer({ min: MIN_ROWS, max: 10_000 });
export const levelCheck = (): Check<number> => check.number({ above: 0, below: 1 });

export const inputsCheck: Check<InputSummary[]> = (value, path) => {
  const inputs = check.array(summaryCheck())(value, path);
  schemaCheck(
    inputs.map(({ name }) => ({ name })),
    path,
  );
  return inputs;
};

export function readMonitorState(saved: unknown): MonitorState {
  const maybe = check.nullable(check.number());
  const outcomes = check.array(
    check.object<Outcome>({
      error: check.number(),
      baselineError: maybe,
      covered: check.nullable(check.boolean),
    }),
  );
  const forecast = check.object<Issued>({
    predicted: check.number(),
    baseline: maybe,
    lower: maybe,
    upper: maybe,
  });
  const body = check.object<MonitorState>({
    window: windowCheck(),
    level: levelCheck(),
    test: outcomes,
    inputs: inputsCheck,
    results: check.integer({ min: 0 }),
    rows: check.integer({ min: 0 }),
    outcomes,
    values: check.array(check.array(maybe)),
    pending: check.array(check.object({ id: check.string, forecast })),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const state = body(value, path);
    check.integer({ min: 1 })(state.test.length, 'the length of test');
    check.oneOf(state.inputs.length)(state.values.length, 'the length of values');
    return state;
  });
}
