import { createRandom, type Random } from '@hm/core';

/** The limits of Table 1 in Díaz, Fernández and Prieto, Metals 10(1) 41, 2020, in °C, hours and minutes. */
export const ROUTE_LIMITS = {
  inputs: {
    initialTemperature: [1400, 1540],
    holdingHours: [2, 20],
    pretreatmentMinutes: [0, 40],
    emptyTorpedoHours: [1, 16],
    emptyLadleHours: [0, 8],
  },
  target: [1200, 1420],
} as const;

type Input = keyof typeof ROUTE_LIMITS.inputs;

/** Heats on their way from the blast furnace to the steel plant. */
export interface Route {
  x: Record<Input, Float64Array>;
  /** The hot metal temperature just before charging, in °C. */
  temperature: Float64Array;
}

/** The square root of Table 3's mean squared error, on the scale of 0 to 1. */
const NOISE = 0.064;

const positive = (value: number): number => Math.max(0, value);
const clamp = (value: number): number => Math.min(1, positive(value));

/** The paper's Table 3: the five inputs and the last three temperatures, all scaled to [0, 1]. */
export function table3([x1, x2, x3, x4, x5, x6, x7, x8]: readonly number[]): number {
  return (
    0.4411 -
    0.532 * positive(x2 - 0.2672) +
    0.3201 * positive(0.6998 - x4) +
    0.3777 * positive(x1 - 0.4643) +
    0.4428 * positive(0.2672 - x2) -
    0.5489 * positive(0.4643 - x1) -
    0.1124 * positive(0.6409 - x6) -
    0.0683 * positive(x5 - 0.0312) +
    0.1408 * positive(x6 - 0.6409) +
    0.0862 * positive(x7 - 0.5818) -
    0.0526 * positive(x3 - 0.4571) +
    0.0928 * positive(x8 - 0.6818)
  );
}

/** A standard normal series that forgets its past over about `heats` heats. */
function wander(random: Random, heats: number): () => number {
  const memory = Math.exp(-1 / heats);
  let value = random.normal();
  return () => (value = memory * value + Math.sqrt(1 - memory ** 2) * random.normal());
}

/**
 * Simulates the torpedo route; the paper's own data is private. The temperature follows Table 3,
 * with noise and a slow drift that no input shows. The inputs' distributions are our own, shaped
 * after the paper's description: skewed waiting times, and heats without pre-treatment.
 */
export function simulateRoute(heats = 12_195, seed = 1): Route {
  const random = createRandom(seed);
  const furnace = wander(random, 40);
  const logistics = wander(random, 15);
  const lining = wander(random, 1500);
  const inputs = Object.entries(ROUTE_LIMITS.inputs).map(([name, limits]) => ({
    name,
    limits,
    values: new Float64Array(heats),
  }));
  const temperature = new Float64Array(heats);
  const measure = (share: number, [min, max]: readonly number[], step: number): number =>
    Math.round((min + share * (max - min)) * step) / step;

  let latest = [0.6, 0.6, 0.6];
  for (let heat = 0; heat < heats; heat++) {
    const queue = logistics();
    const shares = [
      0.58 + 0.09 * furnace() + 0.09 * random.normal(),
      0.2 * Math.exp(0.3 * queue + 0.35 * random.normal()),
      random.uniform() < 0.25 ? 0 : 0.45 + 0.14 * random.normal(),
      0.24 * Math.exp(0.25 * queue + 0.5 * random.normal()),
      (random.uniform() < 0.7 ? 0.05 : 0.2) * Math.exp(0.5 * random.normal()),
    ].map(clamp);
    const share = table3([...shares, ...latest]) + 0.015 * lining() + NOISE * random.normal();
    inputs.forEach(({ limits, values }, j) => {
      values[heat] = measure(shares[j], limits, j === 0 ? 1 : 100);
    });
    temperature[heat] = measure(share, ROUTE_LIMITS.target, 1);
    latest = [share, latest[0], latest[1]];
  }
  const x = Object.fromEntries(inputs.map(({ name, values }) => [name, values])) as Route['x'];
  return { x, temperature };
}
