import {
  check,
  HmError,
  matchFeatures,
  readFeatures,
  rowReader,
  schemaCheck,
  seedCheck,
  progressChecks,
  type FeaturesFor,
  type FeatureTable,
  type OptionShape,
  type ProgressOptions,
  type RowFor,
  type RowReader,
  type Schema,
  type Shape,
} from '@hm/core';
import type { Detector } from '../detector.js';
import { blameColumns } from './blame.js';
import type { Cutoffs } from './cutoffs.js';
import type { Points, Scorer } from './points.js';
import {
  columnScaleCheck,
  columnWarnings,
  differs,
  standardise,
  type ColumnScale,
  type FitWarning,
} from './scaling.js';

/** The options that both joint detectors take. */
export interface JointOptions extends ProgressOptions {
  /**
   * The share of the training rows to flag, from 0 to 0.5. By default the threshold lies past the
   * tail of the training scores, and may flag none.
   */
  contamination?: number;
  /** Default 0. */
  seed?: number;
}

export function jointOptionChecks(): OptionShape<JointOptions> {
  return {
    ...progressChecks(),
    contamination: check.number({ min: 0, max: 0.5 }),
    seed: seedCheck,
  };
}

/** Why a row was flagged. */
export interface Explanation<Name extends string = string> {
  /** Its index in the input. */
  readonly row: number;
  readonly score: number;
  /** The columns responsible, the worst first. */
  readonly columns: Name[];
}

/** What every joint detector learns beside its own model. */
export interface JointState extends Cutoffs {
  readonly schema: Schema;
  readonly scales: readonly ColumnScale[];
}

export function jointStateChecks(): Shape<JointState> {
  return {
    schema: schemaCheck,
    scales: check.array(columnScaleCheck),
    threshold: check.number(),
    usual: check.number(),
  };
}

/** Checks that the parts of a saved state agree, and returns how many columns its model has. */
export function checkedWidth({ schema, scales }: JointState, maxColumns: number): number {
  check.integer({ min: 1, max: maxColumns })(schema.length, 'the length of schema');
  check.oneOf(schema.length)(scales.length, 'the length of scales');
  const categorical = schema.find(({ levels }) => levels);
  if (categorical) check.refuse('each column', 'numeric', categorical.name);
  return scales.filter(({ scale }) => scale > 0).length;
}

const INPUT = { missing: true };

/** Reads training rows: numbers, of which some may be missing. */
export function readTraining(x: unknown, maxColumns: number): FeatureTable {
  const table = readFeatures(x, INPUT);
  if (table.columns.length === 0) {
    throw new HmError('invalid-shape', 'x has no columns. Give at least one.');
  }
  if (table.columns.length > maxColumns) {
    throw new HmError(
      'limit-exceeded',
      `This detector takes at most ${maxColumns} columns, but x has ${table.columns.length}. Fit one to each group of related columns.`,
    );
  }
  if (table.columns.every((column) => column.every(Number.isNaN))) {
    throw new HmError(
      'missing-value',
      'Every value of x is missing, so there is nothing to learn.',
    );
  }
  return table;
}

type Cells = Pick<FeatureTable, 'rows' | 'columns'>;

/** What the detectors of several columns share: input, constant columns, flags and explanations. */
export abstract class JointDetector<Name extends string> implements Detector<FeaturesFor<Name>> {
  /** The names of the columns, in order. */
  readonly columns: readonly Name[];
  readonly threshold: number;
  readonly warnings: readonly FitWarning[];
  readonly #state: JointState;
  readonly #scorer: Scorer;
  readonly #readRow: RowReader;
  readonly #constants: readonly { column: number; value: number }[];

  protected constructor(state: JointState, scorer: Scorer, warnings: readonly FitWarning[] = []) {
    this.#state = state;
    this.#scorer = scorer;
    this.#readRow = rowReader(state.schema, INPUT);
    this.#constants = state.scales.flatMap(({ centre, scale }, column) =>
      centre !== null && scale === 0 ? [{ column, value: centre }] : [],
    );
    this.columns = Object.freeze(state.schema.map(({ name }) => name as Name));
    this.threshold = state.threshold;
    this.warnings = Object.freeze([...columnWarnings(this.columns, state.scales), ...warnings]);
  }

  /** Higher for stranger rows. A row is judged on the values that it has; with none, it is `NaN`. */
  score(x: FeaturesFor<Name>): Float64Array {
    return this.#scoreCells(this.#read(x));
  }

  /** The score of one row. */
  scoreOne(row: RowFor<Name>): number {
    const columns = Array.from(this.#readRow(row), (value) => Float64Array.of(value));
    return this.#scoreCells({ rows: 1, columns })[0];
  }

  /** 1 where the score is above the threshold, else 0. */
  flag(x: FeaturesFor<Name>): Uint8Array {
    const scores = this.score(x);
    const flags = new Uint8Array(scores.length);
    for (let i = 0; i < flags.length; i++) flags[i] = Number(scores[i] > this.threshold);
    return flags;
  }

  /** For each flagged row, the columns without which it would be ordinary. */
  explain(x: FeaturesFor<Name>): Explanation<Name>[] {
    const cells = this.#read(x);
    const { scales, usual } = this.#state;
    const points = standardise(cells, scales);
    const modelScores = this.#scorer(points);
    const modelled = this.columns.filter((_, j) => scales[j].scale > 0);
    const explanations: Explanation<Name>[] = [];
    this.#withJumps(modelScores.slice(), cells).forEach((score, row) => {
      if (!(score > this.threshold)) return;
      const columns = this.#constants
        .filter(({ column, value }) => differs(cells.columns[column][row], value))
        .map(({ column }) => this.columns[column]);
      if (modelScores[row] > this.threshold) {
        const point = Float64Array.from(points.columns, (values) => values[row]);
        const blamed = blameColumns(point, modelScores[row], usual, this.#scorer);
        columns.push(...blamed.map((j) => modelled[j]));
      }
      explanations.push({ row, score, columns });
    });
    return explanations;
  }

  abstract toJSON(): object;

  /** The input as the model sees it. */
  protected points(x: FeaturesFor<Name>): Points {
    return standardise(this.#read(x), this.#state.scales);
  }

  #read(x: unknown): Cells {
    return matchFeatures(x, this.#state.schema, INPUT);
  }

  #scoreCells(cells: Cells): Float64Array {
    return this.#withJumps(this.#scorer(standardise(cells, this.#state.scales)), cells);
  }

  /** Lifts a row past the threshold, by 1, for each constant column that has left its value. */
  #withJumps(scores: Float64Array, { rows, columns }: Cells): Float64Array {
    for (const { column, value } of this.#constants) {
      const values = columns[column];
      for (let i = 0; i < rows; i++) {
        if (Number.isNaN(values[i])) continue;
        if (Number.isNaN(scores[i])) scores[i] = this.#state.usual;
        if (differs(values[i], value)) scores[i] = Math.max(scores[i], this.threshold) + 1;
      }
    }
    return scores;
  }
}
