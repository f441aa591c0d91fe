import { isList } from '../check.js';
import { describeValue, HmError } from '../error.js';
import { numberOf, numbersOf, placeOf, toFloat64 } from './cells.js';

/** How to read one number a row. */
interface VectorRules {
  /** The length that it must have. */
  readonly rows?: number;
  /** Whether missing values are allowed. They become `NaN`. */
  readonly missing?: boolean;
}

/** Reads the vector called `label`, such as a target. The result may be the user's own array. */
export function readVector(values: unknown, label: string, rules: VectorRules = {}): Float64Array {
  if (!isList(values)) {
    throw new HmError(
      'invalid-shape',
      `${label} must be an array of numbers, but is ${describeValue(values)}.`,
    );
  }
  if (rules.rows !== undefined && values.length !== rules.rows) {
    throw new HmError(
      'invalid-shape',
      `${label} has ${values.length} values, but there are ${rules.rows} rows. Give one value a row.`,
    );
  }
  return toFloat64(numbersOf(values, rules.missing ?? false, placeOf(label)));
}

/** Reads a single value by the rules of {@link readVector}. */
export function readNumber(
  value: unknown,
  label: string,
  rules: Pick<VectorRules, 'missing'> = {},
): number {
  return numberOf(value, rules.missing ?? false, placeOf(label));
}

/** Reads row weights: none negative, and at least one above zero. */
export function readWeights(weights: unknown, rows: number): Float64Array | undefined {
  if (weights === undefined) return undefined;
  const values = readVector(weights, 'weights', { rows });
  let largest = 0;
  for (let i = 0; i < rows; i++) {
    if (values[i] < 0) {
      throw new HmError(
        'invalid-value',
        `${placeOf('weights')(i)} is ${values[i]}, but must be 0 or more.`,
      );
    }
    largest = Math.max(largest, values[i]);
  }
  if (largest === 0) {
    throw new HmError(
      'invalid-value',
      'All weights are 0. Give at least one row a weight above 0.',
    );
  }
  return values;
}

/**
 * Reads a fit's target and weights. A row without a target is left out: it gets the weight 0, and
 * another row's value so that nothing meets a `NaN`.
 */
export function readTarget(
  values: unknown,
  rowWeights: unknown,
  rows: number,
  label = 'y',
): { y: Float64Array; weights: Float64Array | undefined } {
  const y = readVector(values, label, { rows, missing: true });
  const given = readWeights(rowWeights, rows);
  if (!y.includes(NaN)) return { y, weights: given };
  const weights = y.map((value, row) => (Number.isNaN(value) ? 0 : (given?.[row] ?? 1)));
  const first = weights.findIndex((weight) => weight > 0);
  if (first < 0) {
    throw new HmError(
      'missing-value',
      `${label} is missing in every row that counts. Give a row with a target and a weight above 0.`,
    );
  }
  return { y: y.map((value) => (Number.isNaN(value) ? y[first] : value)), weights };
}
