import {
  check,
  describeValue,
  presentValues,
  quantilesInPlace,
  toFloat64,
  type Check,
  type FeatureTable,
  type NumericColumn,
} from '@hm/core';
import { thinned } from '../thinned.js';
import type { Points } from './points.js';

/** Something about a fit that its user should know. */
export interface FitWarning {
  readonly code: 'constant-column' | 'empty-column' | 'collapsed-component' | 'not-converged';
  readonly message: string;
}

/** How a column is brought to a common scale. */
export interface ColumnScale {
  /** `null` for a column that had no values in training, which is ignored. */
  readonly centre: number | null;
  /** 0 for a column that was constant or empty in training, which the model leaves out. */
  readonly scale: number;
}

export const columnScaleCheck: Check<ColumnScale> = (value, path) => {
  const scaleShape = { centre: check.nullable(check.number()), scale: check.number({ min: 0 }) };
  const column = check.object<ColumnScale>(scaleShape)(value, path);
  if (column.centre === null) check.oneOf(0)(column.scale, `${path}.scale`);
  return column;
};

/** Standardised values are held within this, so that their squares can be summed. */
const MAX_STANDARD = 1e100;

/** Whether `value` differs from a column's constant by more than rounding. False for NaN. */
export function differs(value: number, constant: number): boolean {
  return Math.abs(value - constant) > 1e-13 * Math.abs(constant);
}

/** The median, and a standard deviation from the 10th and 90th percentiles, which outliers spare. */
function scaleOf(column: NumericColumn): ColumnScale {
  const values = presentValues(column);
  if (values.length === 0) return { centre: null, scale: 0 };
  const [low, centre, high] = quantilesInPlace(thinned(values, 5000), [0.1, 0.5, 0.9]);
  if (differs(low, high)) return { centre, scale: high / 2.5631 - low / 2.5631 };
  const departures = values
    .filter((v) => differs(v, centre))
    .map((v) => Math.abs(v / 2 - centre / 2));
  return { centre, scale: quantilesInPlace(departures, [0.5])[0] || 0 };
}

export function learnScales({ columns }: FeatureTable): ColumnScale[] {
  return columns.map(scaleOf);
}

function standardiseColumn(values: Float64Array, centre: number, scale: number): Float64Array {
  const standard = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = (values[i] - centre) / scale;
    standard[i] = Math.abs(value) > MAX_STANDARD ? Math.sign(value) * MAX_STANDARD : value;
  }
  return standard;
}

/** The columns that varied in training, standardised. */
export function standardise(
  { rows, columns }: Pick<FeatureTable, 'rows' | 'columns'>,
  scales: readonly ColumnScale[],
): Points {
  const standard: Float64Array[] = [];
  scales.forEach(({ centre, scale }, j) => {
    if (centre === null || scale === 0) return;
    standard.push(standardiseColumn(toFloat64(columns[j]), centre, scale));
  });
  return { rows, columns: standard };
}

/** A warning for each column that the model leaves out. */
export function columnWarnings(
  names: readonly string[],
  scales: readonly ColumnScale[],
): FitWarning[] {
  return scales.flatMap(({ centre, scale }, j): FitWarning[] => {
    if (scale > 0) return [];
    const column = `Column ${describeValue(names[j])}`;
    return [
      centre === null
        ? { code: 'empty-column', message: `${column} has no values, so it is ignored.` }
        : {
            code: 'constant-column',
            message: `${column} is always ${centre}, so any other value is flagged.`,
          },
    ];
  });
}
