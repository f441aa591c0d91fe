import {
  check,
  classCodes,
  classesCheck,
  distinctLabels,
  HmError,
  readVector,
  type Check,
  type Label,
  type Target,
} from '@hm/core';

export interface ClassOrderOptions<L extends Label = Label> {
  /** The classes in the order of their probabilities, such as a classifier's. Default: those seen, sorted. */
  classes?: readonly L[];
}

export const classOrderCheck: Check<Label[]> = (value, path) =>
  classesCheck(check.list()(value, path).length)(value, path);

/** The classes, and each row's position among them: `NaN` where its label is missing. */
export function codeLabels(
  labels: unknown,
  name: string,
  classes: readonly Label[] = distinctLabels(labels, name),
) {
  return { classes, codes: classCodes(labels, classes, name) };
}

/** The rows that have a label, with their scores. */
export interface Scored {
  classes: number;
  codes: Float64Array;
  /** Row-major: a score for each class, or for the second of two alone. */
  scores: Float64Array;
  width: number;
}

/** Classes that a single label implies. */
const PAIRS: readonly (readonly Label[])[] = [
  [0, 1],
  [false, true],
];

export function readScored(labels: unknown, scores: Target, given?: readonly Label[]): Scored {
  let { classes, codes } = codeLabels(labels, 'labels', given);
  if (!codes.some((code) => code >= 0)) throw new HmError('missing-value', 'No row has a label.');
  const pair = classes.length === 1 && PAIRS.find((both) => both.includes(classes[0]));
  if (pair) ({ classes, codes } = codeLabels(labels, 'labels', pair));
  const all = readVector(scores, 'probabilities');
  const width = all.length / codes.length;
  if (classes.length < 2 || (width !== classes.length && (width !== 1 || classes.length > 2))) {
    throw new HmError(
      'invalid-shape',
      `There are ${all.length} probabilities for ${codes.length} labels of ${classes.length} class(es). Give each row one for each class, or one for the second of two. If the labels lack a class, set classes.`,
      { remedy: { option: 'classes' } },
    );
  }
  const isWhole = !codes.includes(NaN);
  return {
    classes: classes.length,
    codes: isWhole ? codes : codes.filter((code) => code >= 0),
    scores: isWhole ? all : all.filter((_, at) => codes[Math.floor(at / width)] >= 0),
    width,
  };
}

/** Each class against the rest: its code and its scores. Of two classes, the second alone. */
export function oneVersusRest({ classes, codes, scores, width }: Scored) {
  const chosen = classes === 2 ? [1] : [...Array(classes).keys()];
  return chosen.map((code) => {
    if (width === 1) return { code, scores };
    const column = new Float64Array(codes.length);
    for (let row = 0; row < column.length; row++) column[row] = scores[row * width + code];
    return { code, scores: column };
  });
}
