import { choleskyStep, type Random } from '@hm/core';
import { addColumns, plus, project } from '../numeric/algebra.js';
import { cholesky, solveBackward } from '../numeric/cholesky.js';
import { total } from '../numeric/moments.js';

/** A lag after a dead time, as impulse responses: the first has a gain of 1, and the others bend it and have none. */
export interface Shape {
  readonly deadTime: number;
  readonly basis: readonly Float64Array[];
  readonly prior: number;
}

/** In rows. Each is half as much again as the one before, and the bends fill in between. */
const TIME_CONSTANTS = [0, 0.5, 0.75, 1.1, 1.7, 2.5, 3.8, 5.7, 8.5, 13, 19, 29];

/**
 * A gain is near one of these, of either sign, in standard deviations of the target for one of the
 * control. Its bends are in proportion to it, so that no prior is of a swing that dies away.
 */
const GAINS = [0.1, 0.25, 0.6, 1.5, 4, 10].flatMap((gain) => [gain, -gain]);
const GAIN_SPREAD = 0.4;
const BENDS = [
  { size: 0.1, prior: 3 },
  { size: 0.6, prior: 1 },
];

/** A shape's basis has this many responses: those of one, two and three lags in a row. */
const SIZE = 3;

/** Dead times up to half the length. Short ones are likelier, as short lags are. */
export function shapesOf(length: number): Shape[] {
  return TIME_CONSTANTS.filter((tau) => tau < length / 1.5).flatMap((tau) => {
    const pole = Math.exp(-1 / tau);
    return Array.from({ length: Math.floor(length / 2) + 1 }, (_, deadTime) => {
      let input: Float64Array = new Float64Array(length).fill(1, deadTime, deadTime + 1);
      const chain = Array.from({ length: SIZE }, () => {
        let level = 0;
        const output = input.map((value) => (level = pole * level + (1 - pole) * value));
        const gain = total(output);
        input = output.map((_, k) => (k > 0 ? output[k - 1] : 0));
        return output.map((value) => value / gain);
      });
      const basis = chain.map((each, j) => (j > 0 ? plus(each, chain[j - 1], -1) : each));
      return { deadTime, basis, prior: (tau > 0 ? 1 : 3) / (10 + tau) / (4 + deadTime) };
    });
  });
}

/** The data's word on an impulse response h: its log likelihood is h·`right` − ½ hᵀ `products` h. */
export interface Likelihood {
  /** By rows. */
  readonly products: readonly Float64Array[];
  readonly right: Float64Array;
}

export interface Posterior {
  /** The log of the odds that the data give any response over none. */
  readonly evidence: number;
  /** Impulse responses. */
  readonly draws: Float64Array[];
}

/** The posterior of one shape with one prior: coefficients of precision LLᵀ, and of mean L⁻ᵀ times L's spare row. */
function componentOf(products: Float64Array, right: Float64Array, gain: number, bend: number) {
  const spreads = [GAIN_SPREAD, bend, bend * bend].map((share) => share * Math.abs(gain));
  const lower = cholesky(products, SIZE, (j) => spreads[j] ** -2);
  lower.set(right, SIZE * SIZE);
  lower[SIZE * SIZE] += gain / spreads[0] ** 2;
  const explained = choleskyStep(lower, SIZE, SIZE) - GAIN_SPREAD ** -2;
  const volume = spreads.reduce((all, spread, j) => all * spread * lower[j * SIZE + j], 1);
  return { lower, evidence: explained / 2 - Math.log(volume) };
}

/** Averages over shapes and scales by their evidence, so that the draws hold the doubt about the shape too. */
export function posteriorOf(
  { products, right }: Likelihood,
  shapes: readonly Shape[],
  random: Random,
  count: number,
): Posterior {
  const components = shapes.flatMap(({ basis, prior }) => {
    const pulls = basis.map((each) => project(products, each));
    const inBasis = Float64Array.from(pulls.flatMap((pull) => [...project(basis, pull)]));
    const rightInBasis = project(basis, right);
    return GAINS.flatMap((gain) =>
      BENDS.map((bend) => {
        const { lower, evidence } = componentOf(inBasis, rightInBasis, gain, bend.size);
        return { basis, prior: prior * bend.prior, lower, evidence };
      }),
    );
  });
  const most = components.reduce((best, { evidence }) => Math.max(best, evidence), -Infinity);
  const weights = components.map(({ prior, evidence }) => prior * Math.exp(evidence - most));
  const sum = total(weights);
  let [place, reached] = [0, weights[0]];
  const draws = Array.from({ length: count }, (_, i) => {
    while (reached < (sum * (i + 0.5)) / count) reached += weights[++place];
    const { basis, lower } = components[place];
    const parts = lower.subarray(SIZE * SIZE);
    const coefficients = solveBackward(
      lower,
      parts.map((part) => part + random.normal()),
    );
    return addColumns(new Float64Array(right.length), basis, coefficients);
  });
  return { evidence: most + Math.log(sum / total(components.map(({ prior }) => prior))), draws };
}

/** The share of some draws whose gain is above 0. */
export const chanceOfRise = (draws: readonly Float64Array[]): number =>
  draws.filter((draw) => total(draw) > 0).length / draws.length;
