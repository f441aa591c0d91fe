import { clip, dot, pick } from '@hm/core';
import { plus } from '../numeric/algebra.js';
import { selectOthers, type PlantRecord } from './disturbances.js';
import { Regression, squaresIn } from './regression.js';
import type { Rows, Series } from './series.js';

/** What is left of a control's moves once all that the operator could have answered is taken out. */
export interface OwnMoves {
  /** For each row of the record, in their standard deviations. */
  readonly values: Float64Array;
  /** Their share of the moves that the control's own past does not foretell. */
  readonly share: number;
  /** The column that explains most of the rest. */
  readonly follows: string;
  /** How the control answers earlier results, and how it goes with its own row's, in standard errors. */
  readonly reaction: number;
  readonly sameRow: number;
}

/** No one move counts for more than this many standard deviations. */
const MAX_MOVE = 4;

/** A reading of a control, such as the flow beside its set-point, keeps within this share of its spread. */
const COPY_SPREAD = 0.5;

function isCopy(series: Series, { values, mean, sd }: Series): boolean {
  const gaps = series.values.map((value, i) => (series.mean - mean + series.sd * value) / sd - values[i]);
  return squaresIn(gaps) < COPY_SPREAD ** 2 * gaps.length;
}

/**
 * The variance that is left by any function of `index`, beside a linear one of the columns: between
 * rows that are neighbours in the index, that function cancels (Yatchew, 1997).
 */
function varianceBeyond(index: Float64Array, columns: Float64Array[], y: Float64Array): number {
  const order = Int32Array.from(index.keys()).sort((a, b) => index[a] - index[b]);
  const differences = (values: Float64Array): Float64Array => {
    const sorted = pick(values, order);
    return plus(sorted.subarray(1), sorted.subarray(0, -1), -1);
  };
  return new Regression(columns.map(differences)).fit(differences(y)).variance / 2;
}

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
  const isAllowed = (series: Series): boolean => !isCopy(series, control);
  const watched = [...controls, ...selectOthers(record, { rows, base, y }, isAllowed)];

  const columns = [...own, ...watched.flatMap(lagsOf), ...held, ...fresh];
  const regression = new Regression(columns);
  const { parts, residuals, variance } = regression.fit(y);
  const answers = parts.subarray(own.length);
  const toResults = answers.subarray(watched.length * (order + 1)).subarray(0, held.length);
  const strongest = strongestOf(answers);
  const fitted = plus(y, residuals, -1);
  // A fixed rule may have a dead band, a rounding or a limit: in the setting, in the move, or in what it answers.
  const indices = [fitted, plus(fitted, own[1], -1), columns[own.length + strongest]];
  const least = Math.min(variance, ...indices.map((index) => varianceBeyond(index, columns, y)));
  const unforetold = (squaresIn(residuals) + squaresIn(answers)) / (rows.count - own.length);

  const sd = Math.sqrt(variance);
  const news = regression.fit(rows.lag(target.values, 0)).residuals;
  return {
    values: rows.spread(residuals.map((residual) => clip(residual / sd, MAX_MOVE))),
    share: least / unforetold || 0,
    follows: watched.at(Math.floor(strongest / (order + 1)))?.name ?? target.name,
    reaction: toResults[strongestOf(toResults)] / sd,
    sameRow: dot(residuals, news) / (sd * Math.sqrt(squaresIn(news))),
  };
}
