import { HmError, IndexSorter, readOptions, type Label, type Labels, type Target } from '@hm/core';
import { meanOf, total } from '../numeric/moments.js';
import { ranks } from '../numeric/pairs.js';
import {
  classOrderCheck,
  codeLabels,
  oneVersusRest,
  readScored,
  type ClassOrderOptions,
  type Scored,
} from './labels.js';

export interface ConfusionMatrix<L extends Label = Label> {
  classes: L[];
  /** `counts[i][j]` rows are of class `i` and were predicted as class `j`. */
  counts: number[][];
  /** The share of rows that were predicted right. */
  accuracy: number;
  /** For each class, the share of its predictions that were right. `null` if there were none. */
  precision: (number | null)[];
  /** For each class, the share of its rows that were predicted right. `null` if there were none. */
  recall: (number | null)[];
}

/** More classes than this are measurements, and their table would fill the memory. */
const MAX_CLASSES = 1000;

const classesOf = (owner: string, options: ClassOrderOptions): readonly Label[] | undefined =>
  readOptions<ClassOrderOptions>(owner, options, { classes: classOrderCheck }).classes;

function readProbabilities(
  owner: string,
  labels: Labels,
  given: Target,
  options: ClassOrderOptions,
): Scored {
  const scored = readScored(labels, given, classesOf(owner, options));
  const { scores } = scored;
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] >= 0 && scores[at] <= 1) continue;
    throw new HmError(
      'invalid-value',
      `A probability lies from 0 to 1, but one is ${scores[at]}. Pass probabilities, not margins.`,
    );
  }
  return scored;
}

/**
 * The area under the ROC curve: the chance that a row of a class scores higher than one of another,
 * with a tie as half. Of many classes, it is the mean over those that occur of each against the
 * rest. Any scores will do, in the layout of {@link logLoss}.
 *
 * @example
 * rocAuc([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.75
 */
export function rocAuc(labels: Labels, scores: Target, options: ClassOrderOptions = {}): number {
  const scored = readScored(labels, scores, classesOf('rocAuc', options));
  const { codes } = scored;
  const sorter = new IndexSorter();
  const areas = oneVersusRest(scored).flatMap(({ code, scores }) => {
    // Mann and Whitney's U, from the sum of the class's ranks.
    const ranked = ranks(scores, sorter);
    let count = 0;
    let sum = 0;
    for (let row = 0; row < codes.length; row++) {
      const isMember = Number(codes[row] === code);
      count += isMember;
      sum += isMember * ranked[row];
    }
    const pairs = count * (codes.length - count);
    return pairs > 0 ? (sum - (count * (count - 1)) / 2) / pairs : [];
  });
  if (areas.length > 0) return meanOf(areas);
  throw new HmError(
    'invalid-value',
    'AUC needs rows of two classes, but all are of one. Give more rows, or use stratifiedFolds.',
  );
}

/**
 * The mean of −ln(the probability given to the actual class), which counts as at least 2⁻⁵².
 * Probabilities are row-major, one for each class, or one a row for the second of two classes.
 * Rows without a label are left out.
 *
 * @example
 * logLoss(labels, grade.predictProbabilities(x), { classes: grade.classes });
 */
export function logLoss(
  labels: Labels,
  probabilities: Target,
  options: ClassOrderOptions = {},
): number {
  const { codes, scores, width } = readProbabilities('logLoss', labels, probabilities, options);
  let sum = 0;
  for (let row = 0; row < codes.length; row++) {
    const given =
      width > 1 ? scores[row * width + codes[row]] : Math.abs(1 - codes[row] - scores[row]);
    sum -= Math.log(Math.max(given, Number.EPSILON));
  }
  return sum / codes.length;
}

/**
 * The mean squared error of probabilities, in the layout of {@link logLoss}. Of two classes it is
 * that of the second, from 0 to 1. Of more it is summed over them, from 0 to 2.
 */
export function brierScore(
  labels: Labels,
  probabilities: Target,
  options: ClassOrderOptions = {},
): number {
  const scored = readProbabilities('brierScore', labels, probabilities, options);
  const { codes } = scored;
  let sum = 0;
  for (const { code, scores } of oneVersusRest(scored)) {
    for (let row = 0; row < codes.length; row++) {
      const error = scores[row] - Number(codes[row] === code);
      sum += error * error;
    }
  }
  return sum / codes.length;
}

/**
 * Counts rows by their actual and their predicted class. Rows that lack either are left out.
 *
 * @example
 * confusionMatrix(['ok', 'ok', 'off'], ['ok', 'off', 'off']).counts; // [[1, 0], [1, 1]]
 */
export function confusionMatrix<L extends Label>(
  labels: Labels<L>,
  predicted: Labels<L>,
  options: ClassOrderOptions<L> = {},
): ConfusionMatrix<L> {
  const given = classesOf('confusionMatrix', options);
  const actual = codeLabels(labels, 'labels', given);
  const guessed = codeLabels(predicted, 'predicted', given);
  if (guessed.codes.length !== actual.codes.length) {
    throw new HmError(
      'invalid-shape',
      `predicted has ${predicted.length} values, but there are ${labels.length} labels. Give one a row.`,
    );
  }
  const { classes, codes } = codeLabels([...actual.classes, ...guessed.classes], 'labels', given);
  if (classes.length > MAX_CLASSES) {
    throw new HmError(
      'limit-exceeded',
      `A confusion matrix takes up to ${MAX_CLASSES} classes, but there are ${classes.length}. Pass labels, not probabilities.`,
    );
  }
  const counts = classes.map(() => classes.map(() => 0));
  const [rowOf, columnOf] = [
    new Int32Array(codes),
    new Int32Array(codes.subarray(actual.classes.length)),
  ];
  for (let row = 0; row < labels.length; row++) {
    const i = actual.codes[row];
    const j = guessed.codes[row];
    if (i >= 0 && j >= 0) counts[rowOf[i]][columnOf[j]]++;
  }
  const rows = total(counts.map(total));
  if (rows === 0) throw new HmError('missing-value', 'No row has both a label and a prediction.');
  const right = counts.map((row, k) => row[k]);
  const shareOf = (k: number, line: number[]) => (total(line) > 0 ? right[k] / total(line) : null);
  return {
    classes: [...classes] as L[],
    counts,
    accuracy: total(right) / rows,
    precision: classes.map((_, k) =>
      shareOf(
        k,
        counts.map((row) => row[k]),
      ),
    ),
    recall: counts.map((row, k) => shareOf(k, row)),
  };
}
