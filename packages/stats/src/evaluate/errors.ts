import {
  check,
  createRandom,
  describeValue,
  histogram,
  HmError,
  readFeatures,
  readOptions,
  readVector,
  regressionMetrics,
  seedCheck,
  type Features,
  type Histogram,
  type Target,
} from '@hm/core';
import { meanOf } from '../numeric/moments.js';
import { associationOf, clusteringOf, type Association, type Clustering } from './association.js';
import { distributionOf, type Distribution } from './distribution.js';
import { percent, rounded } from './words.js';

export interface ErrorAnalysisOptions {
  /** Numeric inputs to set side by side for large and small errors, one row for each forecast. */
  inputs?: Features;
  /** An error is large beyond this many mean errors. Default: 2. */
  factor?: number;
  /** How many earlier changes of the target measure its local variability. Default: 5. */
  window?: number;
  /** Default: 0. */
  seed?: number;
}

/** A column where errors were large and where they were small, and its association with being large. */
export interface Contrast extends Association {
  name: string;
  large: Distribution | null;
  small: Distribution | null;
}

/** The size of errors against the mean absolute change of the target over the rows before. */
export interface Variability extends Association {
  /** The rows in up to five equal groups, from the calmest. */
  groups: { count: number; variability: number; mae: number; largeShare: number }[];
}

export interface ErrorAnalysis {
  count: number;
  mae: number;
  /** Errors beyond this are large. */
  threshold: number;
  /** The indices of the rows with large errors. */
  largeRows: number[];
  largeShare: number;
  /** Of forecast minus actual. */
  histogram: Histogram;
  target: Contrast;
  inputs: Contrast[];
  clustering: Clustering;
  variability: Variability;
  sentences: string[];
}

const SIGNIFICANT = 0.05;
const GROUPS = 5;

function contrastOf(name: string, values: number[], marks: number[]): Contrast {
  const present = values.filter((value) => !Number.isNaN(value));
  const marked = marks.filter((_, i) => !Number.isNaN(values[i]));
  const [small, large] = [0, 1].map((mark) =>
    distributionOf(present.filter((_, i) => marked[i] === mark)),
  );
  return {
    name,
    large,
    small,
    ...associationOf(new Float64Array(present), new Float64Array(marked)),
  };
}

/** A row's own change is left out: it would go with the error of any forecast. */
function variabilityOf(
  truth: number[],
  sizes: number[],
  marks: number[],
  window: number,
): Variability {
  const changes = truth.slice(1).map((value, i) => Math.abs(value - truth[i]));
  const rows = sizes.slice(window + 1).map((size, i) => ({
    size,
    mark: marks[i + window + 1],
    local: meanOf(changes.slice(i, i + window)),
  }));
  const sorted = rows.toSorted((a, b) => a.local - b.local);
  const count = Math.min(GROUPS, rows.length);
  const groups = Array.from({ length: count }, (_, k) => {
    const group = sorted.slice((k * rows.length) / count, ((k + 1) * rows.length) / count);
    const [variability, mae, largeShare] = (['local', 'size', 'mark'] as const).map((key) =>
      meanOf(group.map((row) => row[key])),
    );
    return { count: group.length, variability, mae, largeShare };
  });
  const local = new Float64Array(rows.map((row) => row.local));
  return { ...associationOf(local, Float64Array.from(sizes.slice(window + 1))), groups };
}

function sentencesOf(analysis: Omit<ErrorAnalysis, 'sentences'>): string[] {
  const { count, threshold, largeRows, largeShare, clustering, variability, inputs } = analysis;
  if (largeRows.length === 0) return [`No error is large (above ${rounded(threshold)}).`];
  const { groups } = variability;
  const pairs = `${clustering.adjacent} directly follow another, where chance would give ${rounded(clustering.expected)}`;
  const sentences = [
    `${largeRows.length} of ${count} errors (${percent(largeShare)}) are large (above ${rounded(threshold)}).`,
    clustering.pValue <= SIGNIFICANT
      ? `Large errors come in clusters: ${pairs}.`
      : `Large errors show no clear clustering in time: ${pairs}.`,
    variability.pValue <= SIGNIFICANT
      ? `Errors are ${variability.correlation > 0 ? 'larger' : 'smaller'} when the target has been moving: the mean error is ${rounded(groups[groups.length - 1].mae)} after its most variable stretches and ${rounded(groups[0].mae)} after its calmest.`
      : 'Errors show no clear link to how much the target has been moving.',
  ];
  // Bonferroni's correction: among many inputs, one would stand out by chance.
  const apart = inputs.filter(({ pValue }) => pValue * inputs.length <= SIGNIFICANT);
  for (const { name, correlation } of apart) {
    sentences.push(
      `${describeValue(name)} tends to be ${correlation > 0 ? 'higher' : 'lower'} where errors are large.`,
    );
  }
  if (inputs.length > 0 && apart.length === 0) {
    sentences.push('None of these inputs clearly sets large errors apart from small ones.');
  }
  return sentences;
}

/**
 * The silicon paper's error analysis (section 3.5): which errors are large, what the inputs were
 * then, whether they cluster in time, and whether they follow a restless target. Rows are in time
 * order, and those without both an actual value and a forecast are left out.
 *
 * Inputs and variability are tested by rank correlation against the series rotated in time, which
 * respects autocorrelation. Beyond every rotation, a p-value comes from the normal tail of their
 * spread. The sentences allow for the number of inputs.
 */
export function analyseErrors(
  actual: Target,
  predicted: Target,
  options: ErrorAnalysisOptions = {},
): ErrorAnalysis {
  const given = readOptions<ErrorAnalysisOptions>('analyseErrors', options, {
    inputs: (value) => value as Features,
    factor: check.number({ above: 0 }),
    window: check.integer({ min: 1 }),
    seed: seedCheck,
  });
  const { factor = 2, window = 5, seed = 0 } = given;
  const all = readVector(actual, 'actual', { missing: true });
  const forecast = readVector(predicted, 'predicted', { rows: all.length, missing: true });
  const table = given.inputs && readFeatures(given.inputs, { missing: true });
  if (table && table.rows !== all.length) {
    throw new HmError(
      'invalid-shape',
      `inputs has ${table.rows} rows, but there are ${all.length} forecasts. Give one row for each.`,
    );
  }
  const { count, mae } = regressionMetrics(all, forecast);
  const rows = [...all.keys()].filter((i) => !Number.isNaN(forecast[i] - all[i]));
  const scored = (column: ArrayLike<number>): number[] => rows.map((i) => column[i]);
  const errors = rows.map((i) => forecast[i] - all[i]);
  const sizes = errors.map(Math.abs);
  const threshold = factor * mae;
  const marks = sizes.map((size) => Number(size > threshold));
  const analysis = {
    count,
    mae,
    threshold,
    largeRows: rows.filter((_, i) => marks[i]),
    largeShare: meanOf(marks),
    histogram: histogram(errors),
    target: contrastOf('target', scored(all), marks),
    inputs:
      table?.schema.map(({ name }, j) => contrastOf(name, scored(table.columns[j]), marks)) ?? [],
    clustering: clusteringOf(marks, createRandom(seed)),
    variability: variabilityOf(scored(all), sizes, marks, window),
  };
  return { ...analysis, sentences: sentencesOf(analysis) };
}
