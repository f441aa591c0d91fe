import { array, isList, number, record, refuse, type Check } from '../check.js';
import { describeValue, HmError } from '../error.js';
import { isMissing } from '../input/cells.js';
import { readWeights } from '../input/vectors.js';
import { suggestName } from '../suggest.js';

/** The name of a class. */
export type Label = string | number | boolean | bigint;

/** One label a row. A row whose label is `null`, `undefined` or `NaN` is left out. */
export type Labels<L extends Label = Label> = object & ArrayLike<L | null | undefined>;

/** The option of every classifier. */
export interface ClassOptions<L extends Label = Label> {
  /**
   * Multiplies the weight of each class's rows, by 1 where it is not named. `'balanced'` gives all
   * classes the same total weight.
   */
  classWeights?: 'balanced' | Readonly<Partial<Record<`${L}`, number>>>;
}

export const classWeightsCheck: Check<NonNullable<ClassOptions['classWeights']>> = (value, path) =>
  value === 'balanced' ? value : record(number({ above: 0 }))(value, path);

/** The most classes that a classifier has. */
const MAX_CLASSES = 1000;

const isLabel = (value: unknown): value is Label =>
  ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value);

function listOf(labels: unknown, name: string): ArrayLike<unknown> {
  if (isList(labels)) return labels;
  throw new HmError('invalid-shape', `${name} must be an array, but is ${describeValue(labels)}.`);
}

/** Each label's position among `classes`, and `NaN` where it is missing. */
export function classCodes(
  labels: unknown,
  classes: readonly Label[],
  name = 'labels',
): Float64Array {
  const list = listOf(labels, name);
  const positions = new Map<unknown, number>(classes.map((label, k) => [label, k]));
  const codes = new Float64Array(list.length);
  for (let row = 0; row < codes.length; row++) {
    const label = list[row];
    const code = positions.get(label) ?? (isMissing(label) ? NaN : undefined);
    if (code === undefined) {
      const expected = isLabel(label) ? 'one of the classes' : 'text, a number or a boolean';
      throw new HmError(
        'invalid-value',
        `${name}, row index ${row}, is ${describeValue(label)}, but must be ${expected}.`,
      );
    }
    codes[row] = code;
  }
  return codes;
}

/** The distinct labels in rising order, and kind by kind where they are of several. */
export function distinctLabels(labels: unknown, name = 'labels'): Label[] {
  const rank = (a: Label, b: Label): number => (a < b ? -1 : Number(a > b));
  const list = listOf(labels, name);
  const seen = new Set<unknown>();
  for (let row = 0; row < list.length; row++) seen.add(list[row]);
  const distinct = [...seen].filter(isLabel).sort((a, b) => rank(typeof a, typeof b) || rank(a, b));
  const texts = new Set<string>();
  const twin = distinct.find((label) => texts.size === texts.add(String(label)).size);
  if (twin === undefined) return distinct;
  throw new HmError(
    'ambiguous',
    `${name} has ${describeValue(twin)} and the same in another type. Make them one kind.`,
  );
}

function classesOf(labels: ArrayLike<unknown>): Label[] {
  const classes = distinctLabels(labels);
  const { length } = classes;
  // scikit-learn warns of the same: over 20 rows, and more than half as many classes.
  if (length > MAX_CLASSES || (labels.length > 20 && length > labels.length / 2)) {
    throw new HmError(
      'limit-exceeded',
      `labels has ${length} different values in ${labels.length} rows, too many to be classes. To predict a number, fit a regression.`,
    );
  }
  return classes;
}

function weightOfEach(
  given: NonNullable<ClassOptions['classWeights']>,
  classes: readonly Label[],
  totals: Float64Array,
): number[] {
  if (given === 'balanced') {
    const share = totals.reduce((a, b) => a + b) / classes.length;
    return Array.from(totals, (total) => (total > 0 ? share / total : 0));
  }
  const names = classes.map(String);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown === undefined) return names.map((name) => given[name] ?? 1);
  throw new HmError(
    'invalid-option',
    `classWeights names ${describeValue(unknown)}, which is no label. ${suggestName(unknown, names)}`,
  );
}

/** Reads labels as their classes, a code for each row, and row weights that hold the class weights. */
export function readClasses(
  labels: unknown,
  options: ClassOptions & { weights?: unknown },
): { classes: Label[]; codes: Float64Array; weights: Float64Array | undefined } {
  const classes = classesOf(listOf(labels, 'labels'));
  const codes = classCodes(labels, classes);
  if (classes.length < 2) {
    const found = classes.length > 0 ? `only ${describeValue(classes[0])}` : 'no value';
    throw new HmError('invalid-value', `labels has ${found}. Give rows of at least two classes.`);
  }
  const weights = readWeights(options.weights, codes.length);
  if (!options.classWeights) return { classes, codes, weights };
  const totals = new Float64Array(classes.length);
  codes.forEach((code, row) => {
    if (code >= 0) totals[code] += weights?.[row] ?? 1;
  });
  const ofClass = weightOfEach(options.classWeights, classes, totals);
  const weigh = (code: number, row: number): number =>
    code >= 0 ? ofClass[code] * (weights?.[row] ?? 1) : 0;
  return { classes, codes, weights: codes.map(weigh) };
}

/** A label as JSON can hold it. */
export type SavedLabel = Exclude<Label, bigint> | { bigint: string };

export function saveClasses(classes: readonly Label[]): SavedLabel[] {
  return classes.map((label) => (typeof label === 'bigint' ? { bigint: String(label) } : label));
}

const labelCheck: Check<Label> = (value, path) => {
  if (isLabel(value)) return value;
  const digits = (value as { bigint?: unknown } | null | undefined)?.bigint;
  const isWhole = typeof digits === 'string' && /^-?\d+$/.test(digits);
  return isWhole ? BigInt(digits) : refuse(path, 'text, a number or a boolean', value);
};

/** Checks classes, given or saved: as many as a model with this many margins a row has, each once. */
export function classesCheck(margins: number): Check<Label[]> {
  return (value, path) => {
    const classes = array(labelCheck, Math.max(2, margins))(value, path);
    return new Set(classes).size === classes.length
      ? classes
      : refuse(path, 'all different', value);
  };
}
