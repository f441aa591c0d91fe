import { createRandom } from '@hm/core';
import { addColumns, project } from '../numeric/algebra.js';
import type { PlantRecord } from './disturbances.js';
import { fitNoise } from './noise.js';
import { Regression, squaresIn } from './regression.js';
import type { Series } from './series.js';
import { posteriorOf, shapesOf, type Likelihood, type Posterior } from './shapes.js';

/** What is assumed of a control: its own moves, if it has any, and whether it can act in its own row. */
export interface Assumed {
  readonly moves?: Float64Array;
  readonly actsAtOnce: boolean;
}

export interface Estimate {
  readonly posteriors: readonly Posterior[];
  /** By how many standard errors the responses fail to explain the target's link with the own moves. */
  readonly misfit: number;
  /** The standard deviation of the target's news. */
  readonly noise: number;
}

/** The responses and the noise are fitted in turn. More rounds than this changed nothing in simulated loops. */
const ROUNDS = 3;

/** The draws of the last round, and those of the others, which stand for a control while another is fitted. */
const DRAWS = { last: 1000, earlier: 24 };

/** The likelihood of one response, where `nuisance` holds what the other controls may add, at a prior size of 1. */
function likelihoodOf(own: Float64Array[], y: Float64Array, nuisance: Float64Array[]): Likelihood {
  const regression = new Regression(nuisance, 1);
  const rest = (vector: Float64Array) => project(own, regression.fit(vector).residuals);
  return { products: own.map(rest), right: rest(y) };
}

const meanOf = (draws: Float64Array[]): Float64Array =>
  addColumns(
    new Float64Array(draws[0].length),
    draws,
    new Float64Array(draws.length).fill(1 / draws.length),
  );

/**
 * `moves`: instrumental variables, with each control's own moves as the instruments. Only the true
 * responses leave a target that is unrelated to those moves at every lag, whatever the operator
 * answers and whatever the noise is.
 *
 * `all`: Box and Jenkins' model, which also learns from the operator's answers. It needs fewer rows,
 * but holds only if its few terms foretell the noise as well as the operator could.
 */
export type Basis = 'moves' | 'all';

export function estimate(
  { rows: all, target, controls, order, length }: PlantRecord,
  disturbances: readonly Series[],
  assumed: readonly Assumed[],
  { basis, seed }: { basis: Basis; seed: number },
): Estimate {
  const measured = all.where((row) => target.isPresent[row] > 0);
  const { rows, places: results } = measured.afterFirst();
  const known = [rows.ones(), ...disturbances.flatMap(({ values }) => rows.lags(values, 0, order))];
  const moves = assumed.flatMap(({ moves }) => (moves ? rows.lags(moves, 0, length - 1) : []));
  const byMoves = basis === 'moves' ? new Regression([...known, ...moves]) : undefined;
  const y = measured.lag(target.values, 0);
  const settings = controls.map(({ values }) => measured.lags(values, 0, length - 1));
  const shapes = shapesOf(length);
  const random = createRandom(seed);

  // At first, the other controls may have any response: an impulse at each lag.
  const impulses = Array.from({ length }, (_, k) =>
    new Float64Array(length).fill(0.95 ** k, k, k + 1),
  );
  let posteriors = controls.map((): Posterior => ({ evidence: 0, draws: impulses }));
  let means = controls.map((): Float64Array => new Float64Array(length));
  const without = (vector: Float64Array, columns: Float64Array[][]): Float64Array =>
    columns.reduce<Float64Array>(
      (rest, each, c) => addColumns(rest, each, means[c], -1),
      vector.slice(),
    );
  let [squares, noise] = [0, 0];
  for (let round = 1; round <= ROUNDS; round++) {
    const { past, sd, whiten } = fitNoise(without(y, settings), results, known, basis === 'all');
    const white = settings.map((lags) => lags.map(whiten));
    const instruments = byMoves ?? new Regression([...known, ...past, ...white.flat()]);
    // Where no shape fits the data, the intervals widen to match.
    const spread = sd * Math.sqrt(Math.max(1, (byMoves && squares / moves.length) || 0));
    const first = known.length + (byMoves ? 0 : past.length);
    const momentsOf = (values: Float64Array): Float64Array =>
      instruments
        .partsOf(values)
        .subarray(first)
        .map((part) => part / spread);
    const ofTarget = momentsOf(whiten(y));
    const ofSettings = white.map((lags) => lags.map(momentsOf));
    const effects = posteriors.map(({ draws }, c) =>
      draws.map((draw) => addColumns(new Float64Array(ofTarget.length), ofSettings[c], draw)),
    );
    posteriors = assumed.map(({ actsAtOnce }, c) =>
      posteriorOf(
        likelihoodOf(ofSettings[c], ofTarget, effects.toSpliced(c, 1).flat()),
        shapes.filter(({ deadTime }) => actsAtOnce || deadTime > 0),
        random,
        round < ROUNDS ? DRAWS.earlier : DRAWS.last,
      ),
    );
    means = posteriors.map(({ draws }) => meanOf(draws));
    squares = squaresIn(without(ofTarget, ofSettings)) * (spread / sd) ** 2;
    noise = sd;
  }
  return { posteriors, misfit: (squares - moves.length) / Math.sqrt(2 * moves.length), noise };
}
