import { Forecaster } from './forecaster.js';
import { newKeys } from './row-codes.js';

/** The forecaster itself, or a copy with the inputs that `row` adds. */
export function reshapedFor(forecaster: Forecaster, row: unknown): Forecaster {
  const { inputs, settings } = forecaster;
  const added = newKeys(row, inputs).map((name) => ({ name, optional: true }));
  if (added.length === 0) return forecaster;
  const widen = (values: readonly number[]): number[] =>
    values.toSpliced(inputs.length, 0, ...added.map(() => NaN));
  const { rows, pending, ...state } = forecaster.state;
  return new Forecaster(settings, [...inputs, ...added], {
    ...state,
    rows: rows.map(widen),
    pending: pending.map(widen),
    model: undefined,
  });
}
