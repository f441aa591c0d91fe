import { createRandom } from '@hm/core';
import { addColumns, project } from '../numeric/algebra.js';
import type { PlantRecord } from './disturbances.js';
import { Regression, squaresIn } from './regression.js';
import type { Rows, Series } from './series.js';
import { posteriorOf, shapesOf, type Likelihood, type Posterior } from './shapes.js';

/** What is assumed of a control: its own moves, if it has any, and whether it can act in its own row. */
export interface Assumed {
  readonly moves?: Float64Array;
  readonly actsAtOnce: boolean;
}

export interface Estimate {
  readonly posteriors: readonly Posterior[];
  /** χ² of what the responses leave of the target's link with the own moves. */
  readonly misfit: number;
  /** The standard deviation of the target's news. */
  readonly noise: number;
}

/** The responses and the noise are fitted in turn. More rounds than this changed nothing in simulated loops. */
const ROUNDS = 3;

/** The draws of the last round, and those of the others, which stand for a control while another is fitted. */
const DRAWS = { last: 1000, earlier: 24 };

/** The noise is foretold from this many earlier results, and from averages over these many. */
const NOISE_LAGS = 4;
const NOISE_MEMORIES = [4, 16, 64];

/** For each result, what the earlier ones of its run say. The first of a run has only itself. */
function pastOf(values: Float64Array, results: Rows): Float64Array[] {
  const averages = NOISE_MEMORIES.map((memory) => {
    const average = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) {
      const isFirst = results.starts[i] === i;
      average[i] = isFirst ? values[i] : average[i - 1] + (values[i - 1] - average[i - 1]) / memory;
    }
    return results.lag(average, 0);
  });
  return [...results.lags(values, 1, NOISE_LAGS), ...averages];
}

/** The likelihood of one response, where `nuisance` holds what the other controls may add, at a prior size of 1. */
function likelihoodOf(own: Float64Array[], y: Float64Array, nuisance: Float64Array[]): Likelihood {
  const regression = new Regression(nuisance, 1);
  const rest = (vector: Float64Array) => project(own, regression.fit(vector).residuals);
  return { products: own.map(rest), right: rest(y) };
}

const meanOf = (draws: Float64Array[]): Float64Array =>
  addColumns(new Float64Array(draws[0].length), draws, new Float64Array(draws.length).fill(1 / draws.length));

/**
 * Instrumental variables, with each control's own moves as the instruments. Only the true responses
 * leave a target that is unrelated to those moves at every lag, whatever the operator answers and
 * whatever the noise is. Whitening the noise narrows the interval, and cannot bias it.
 */
export function estimate(
  { rows: all, target, controls, order, length }: PlantRecord,
  disturbances: readonly Series[],
  assumed: readonly Assumed[],
  seed: number,
): Estimate {
  const measured = all.where((row) => target.isPresent[row] > 0);
  const { rows, places: results } = measured.afterFirst();
  const known = [rows.ones(), ...disturbances.flatMap(({ values }) => rows.lags(values, 0, order))];
  const moves = assumed.flatMap(({ moves }) => (moves ? rows.lags(moves, 0, length - 1) : []));
  const instruments = new Regression([...known, ...moves]);
  const y = measured.lag(target.values, 0);
  const settings = controls.map(({ values }) => measured.lags(values, 0, length - 1));
  const shapes = shapesOf(length);
  const random = createRandom(seed);

  // At first, the other controls may have any response: an impulse at each lag.
  const impulses = Array.from({ length }, (_, k) => new Float64Array(length).fill(0.95 ** k, k, k + 1));
  let posteriors = controls.map(() => ({ evidence: 0, draws: impulses as Float64Array[] }));
  let means = controls.map((): Float64Array => new Float64Array(length));
  const without = (vector: Float64Array, columns: Float64Array[][]): Float64Array =>
    columns.reduce((rest, each, c) => addColumns(rest, each, means[c], -1), vector.slice());
  let [misfit, noise] = [0, 0];
  for (let round = 1; round <= ROUNDS; round++) {
    const disturbed = without(y, settings);
    const past = pastOf(disturbed, results);
    const { coefficients, variance } = new Regression([...past, ...known]).fit(results.lag(disturbed, 0));
    noise = Math.sqrt(variance);
    // Where no shape fits the data, the intervals widen to match.
    const spread = noise * Math.sqrt(Math.max(1, misfit / moves.length || 0));
    const momentsOf = (values: Float64Array): Float64Array => {
      const news = addColumns(results.lag(values, 0), pastOf(values, results), coefficients, -1);
      return instruments.partsOf(news).subarray(known.length).map((part) => part / spread);
    };
    const ofTarget = momentsOf(y);
    const ofSettings = settings.map((lags) => lags.map(momentsOf));
    const effects = posteriors.map(({ draws }, c) =>
      draws.map((draw) => addColumns(new Float64Array(moves.length), ofSettings[c], draw)),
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
    misfit = squaresIn(without(ofTarget, ofSettings)) * (spread / noise) ** 2;
  }
  return { posteriors, misfit, noise };
}
