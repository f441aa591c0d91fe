import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { integer } from './check.js';

/** A seeded stream of random numbers. */
export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  /** A whole number from 0 to `count − 1`. */
  below(count: number): number;
  /** Standard normal. */
  normal(): number;
}

/** Checks a `seed` option: the generator takes 32 bits. */
export const seedCheck = /* @__PURE__ */ integer({ min: 0, max: 4294967295 });

/** The same `seed` gives the same stream. */
export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, the first draw is nearly 1 for every small seed.
  generator.jump();
  const uniform = (): number => uniformFloat64(generator);
  return {
    uniform,
    below: (count) => Math.floor(uniform() * count),
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}
