import { FEW_LEVELS, kindOfText, numberInText, type ColumnSchema } from '@hm/core';
import { Forecaster } from './forecaster.js';
import { cellAt, newKeys } from './row-codes.js';

/** Whether one more value shows that a column of digits, so far taken for codes, holds numbers. */
function turnsNumeric({ levels }: ColumnSchema, cell: unknown): boolean {
  if (!levels || levels.length > FEW_LEVELS || typeof cell !== 'string') return false;
  return !levels.includes(cell) && kindOfText([...levels, cell], Infinity) === 'number';
}

/** The forecaster itself, or a copy with the inputs that `row` adds or shows to be numbers. */
export function reshapedFor(forecaster: Forecaster, row: unknown): Forecaster {
  const { inputs, settings } = forecaster;
  const added = newKeys(row, inputs);
  const turned = inputs.map(
    (column, j) =>
      !settings.categorical?.includes(column.name) && turnsNumeric(column, cellAt(row, column, j)),
  );
  if (added.length === 0 && !turned.includes(true)) return forecaster;
  const valueOf = (value: number, j: number): number =>
    turned[j] ? (numberInText(inputs[j].levels?.[value] ?? '') ?? NaN) : value;
  const reshape = (values: readonly number[]): number[] =>
    values.map(valueOf).toSpliced(inputs.length, 0, ...added.map(() => NaN));
  const { rows, pending, ...state } = forecaster.state;
  return new Forecaster(
    settings,
    [
      ...inputs.map((column, j) => (turned[j] ? { name: column.name } : column)),
      ...added.map((name) => ({ name, optional: true })),
    ],
    { ...state, rows: rows.map(reshape), pending: pending.map(reshape), model: undefined },
  );
}
