import { dot } from '@hm/core';
import { plus } from '../numeric/algebra.js';
import { Regression, squaresIn } from './regression.js';
import type { Rows, Series } from './series.js';

/** A plant's record, and how far back its regressions look. */
export interface PlantRecord {
  readonly rows: Rows;
  readonly target: Series;
  readonly controls: readonly Series[];
  /** The other columns. */
  readonly others: readonly Series[];
  /** The lags of a column in a regression, of the target in the operator's, and of a response. */
  readonly order: number;
  readonly targetOrder: number;
  readonly length: number;
}

/** A regression takes at most this many other columns, and has this many rows for each of their lags. */
const MAX_COLUMNS = 8;
const ROWS_A_LAG = 10;

/** The controls and the target may foretell these shares of a column's news, as they do where it is a noisy reading of a true cause. */
const MAX_FOLLOWING = { controls: 0.01, target: 0.1 };

/** How many standard errors the strongest link has between white residuals and a series' level, or its news at any lag. */
function scoreOf({ values }: Series, residuals: Float64Array, order: number): number {
  const [earlier, later] = [values.subarray(0, -1), values.subarray(1)];
  const news = plus(later, earlier, -dot(earlier, later) / squaresIn(earlier));
  const size = Math.sqrt(squaresIn(news));
  let best = Math.abs(dot(values, residuals)) / Math.sqrt(squaresIn(values));
  for (let lag = 0; lag <= order; lag++) {
    const product = dot(news, residuals, 0, lag + 1, news.length - lag);
    best = Math.max(best, Math.abs(product) / size || 0);
  }
  return best * Math.sqrt(values.length / squaresIn(residuals));
}

/** Forward selection of the other columns whose lags explain what `base` leaves of `y`. */
export function selectOthers(
  { others, order }: PlantRecord,
  { rows, base, y }: { rows: Rows; base: readonly Float64Array[]; y: Float64Array },
  isAllowed: (series: Series) => boolean = () => true,
): Series[] {
  const most = Math.min(MAX_COLUMNS, rows.count / (ROWS_A_LAG * order), others.length);
  // About the largest score that so many unrelated columns and lags would give.
  const chance = Math.max(3, Math.sqrt(2 * Math.log(others.length * (order + 2))));
  const chosen: Series[] = [];
  let left = others;
  while (chosen.length < most) {
    const columns = [...base, ...chosen.flatMap(({ values }) => rows.lags(values, 0, order))];
    const residuals = rows.spread(new Regression(columns).fit(y).residuals);
    const ranked = left
      .map((series) => ({ series, score: scoreOf(series, residuals, order) }))
      .filter(({ score }) => score > chance)
      .sort((a, b) => b.score - a.score)
      .map(({ series }) => series);
    const place = ranked.findIndex(isAllowed);
    if (place < 0) break;
    chosen.push(ranked[place]);
    left = left.filter((series) => !ranked.slice(0, place + 1).includes(series));
  }
  return chosen;
}

/** Granger's test: whether a column follows the controls or the target. */
export function isDownstream(
  { rows: all, target, controls, order }: PlantRecord,
  each: Series,
): boolean {
  const rows = all.where((row) => each.isPresent[row] > 0);
  const past = [each, target, ...controls].flatMap(({ values }) => rows.lags(values, 1, order));
  const { parts, variance } = new Regression([rows.ones(), ...past]).fit(rows.lag(each.values, 0));
  const [ofTarget, ofControls] = [
    parts.subarray(1 + order, 1 + 2 * order),
    parts.subarray(1 + 2 * order),
  ];
  const excessOf = (some: Float64Array): number =>
    (squaresIn(some) / variance - some.length - 3 * Math.sqrt(2 * some.length)) / rows.count;
  return excessOf(ofControls) > MAX_FOLLOWING.controls || excessOf(ofTarget) > MAX_FOLLOWING.target;
}

/**
 * The columns that foretell the target. A disturbance moves it, and no control moves the disturbance.
 * An indicator follows the controls or the target, as a flame temperature does. To allow for one of
 * those would hide a control's effect.
 */
export function findDisturbances(record: PlantRecord): {
  disturbances: Series[];
  indicators: Series[];
} {
  const { target, order } = record;
  const rows = record.rows.where(
    (row) => target.isPresent[row] > 0 && row > record.rows.starts[row],
  );
  const base = [rows.ones(), ...rows.lags(target.values, 1, order)];
  const indicators: Series[] = [];
  const disturbances = selectOthers(
    record,
    { rows, base, y: rows.lag(target.values, 0) },
    (series) => {
      if (isDownstream(record, series)) indicators.push(series);
      return !indicators.includes(series);
    },
  );
  return { disturbances, indicators };
}
