import { clip, dot } from '@hm/core';
import { plus } from '../numeric/algebra.js';
import { isDownstream, selectOthers, type PlantRecord } from './disturbances.js';
import { Regression, squaresIn } from './regression.js';
import { isFixedRule } from './rule.js';
import type { Rows, Series } from './series.js';

/** What is left of a control's moves once all that the operator could have answered is taken out. */
export interface OwnMoves {
  /** For each row of the record, in their standard deviations. */
  readonly values: Float64Array;
  /** Whether they are too small a part to be more than a fixed rule leaves, and the column that explains most of the rest. */
  readonly isRule: boolean;
  readonly follows: string;
  /** Whether the operator watches a column that shows the target's state, and so may foresee its noise. */
  readonly foresees: boolean;
  /** The share of the control's variance that its own past foretells. */
  readonly memory: number;
  /**
   * In standard errors: how the control answers earlier results, how it goes with its own row's, and
   * how it goes with what the earlier ones foretell of that.
   */
  readonly reaction: number;
  readonly sameRow: number;
  readonly foretold: number;
}

/** No one move counts for more than this many standard deviations. */
const MAX_MOVE = 4;

/** A rule may go by the mean of these many of the latest known results. */
const SUMMED = [2, 3, 4, 5];

const strongestOf = (parts: Float64Array): number =>
  parts.reduce((best, part, j) => (Math.abs(part) > Math.abs(parts[best]) ? j : best), 0);

/** The target's lags, the oldest first. Where results are missing, an operator may answer only the new ones. */
function resultColumns({ target, targetOrder, order }: PlantRecord, rows: Rows, first: number) {
  const { values, isPresent } = target;
  const fresh = values.map((value, row) => value * isPresent[row]);
  const gaps = isPresent.includes(0) ? [fresh, isPresent] : [];
  return {
    held: rows.lags(values, first, targetOrder).reverse(),
    fresh: gaps.flatMap((each) => rows.lags(each, first, 2 + targetOrder - order)),
  };
}

/**
 * Models the operator: a control's setting from its past, the other columns and the earlier results.
 *
 * @param seesOwnRow - Whether the setting may answer the result of its own row too.
 */
export function ownMovesOf(record: PlantRecord, control: Series, seesOwnRow: boolean): OwnMoves {
  const { target, order } = record;
  const { values, isPresent } = control;
  const { starts } = record.rows;
  const warmUp = Math.min(order, Math.ceil(starts.length / new Set(starts).size / 10));
  const rows = record.rows.where(
    (row) => row - starts[row] >= warmUp && isPresent[row] * isPresent[row - 1] > 0,
  );
  const y = rows.lag(values, 0);
  const own = [rows.ones(), ...rows.lags(values, 1, order)];
  const { held, fresh } = resultColumns(record, rows, seesOwnRow ? 0 : 1);
  const lagsOf = (series: Series): Float64Array[] => rows.lags(series.values, 0, order);
  const controls = record.controls.filter((each) => each !== control);
  const base = [...own, ...held, ...fresh, ...controls.flatMap(lagsOf)];
  const watched = selectOthers(record, { rows, base, y });
  // A column that follows the target comes after it, or it would take the credit for the reaction to it.
  const downstream = watched.filter((series) => isDownstream(record, series));
  const upstream = [...controls, ...watched.filter((series) => !downstream.includes(series))];

  const groupOf = (series: Series) => ({ name: series.name, columns: lagsOf(series) });
  const groups = [
    ...upstream.map(groupOf),
    { name: target.name, columns: [...held, ...fresh] },
    ...downstream.map(groupOf),
  ];
  const columns = [...own, ...groups.flatMap((group) => group.columns)];
  const regression = new Regression(columns);
  const { parts, residuals, variance } = regression.fit(y);
  const answers = parts.subarray(own.length);
  const ofResults = (all: Float64Array) =>
    all.subarray(columns.indexOf(held[0])).subarray(0, held.length);
  const toResults = ofResults(parts);
  const answered = columns[own.length + strongestOf(answers)];
  const fitted = plus(y, residuals, -1);
  const known = held.slice(0, seesOwnRow ? undefined : order).reverse();
  const sums = SUMMED.map((count) => known.slice(0, count).reduce((sum, each) => plus(sum, each)));
  const inputs = new Set([answered, held[strongestOf(toResults)]]);
  const indices = [fitted, plus(fitted, own[1], -1), ...inputs, ...sums];
  const unforetold = (squaresIn(residuals) + squaresIn(answers)) / (rows.count - own.length);

  const sd = Math.sqrt(variance);
  const result = regression.fit(rows.lag(target.values, 0));
  const together = dot(residuals, result.residuals);
  // Less what goes with the moves, this is independent of `toResults` where there is no reaction.
  const persistence = plus(ofResults(result.parts), toResults, -together / squaresIn(residuals));
  return {
    values: rows.spread(residuals.map((residual) => clip(residual / sd, MAX_MOVE))),
    isRule: isFixedRule({ columns, settings: y, variance, unforetold, indices }),
    follows: groups.filter((group) => group.columns.includes(answered))[0].name,
    foresees: downstream.length > 0,
    memory: squaresIn(parts.subarray(1, own.length)) / (squaresIn(y) - parts[0] ** 2),
    reaction: toResults[strongestOf(toResults)] / sd,
    sameRow: together / (sd * Math.sqrt(squaresIn(result.residuals))),
    foretold: dot(toResults, persistence) / (sd * Math.sqrt(squaresIn(persistence))),
  };
}
