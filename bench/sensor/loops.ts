import { createRandom, type Random } from '@hm/core';
import { responder, type Response } from '../../examples/furnace/operator.js';
import { HOUR, rounded, START } from '../../examples/furnace/process.js';

/** How an operator answers the results. */
export const RULES = ['proportional', 'integrating', 'rounding', 'dead band', 'limited'] as const;

/** What else goes on in the plant. */
export const TWISTS = [
  'plain',
  'gaps',
  'late results',
  'watches the wind',
  'watches a thermocouple',
  'acts through the flame',
  'two controls',
  'answers its own row',
] as const;

export interface LoopOptions {
  rule: (typeof RULES)[number];
  twist: (typeof TWISTS)[number];
  /** Whether the operator has no moves of their own, and whether the control does nothing. */
  isFixed?: boolean;
  isIdle?: boolean;
  events?: number;
}

const AIM = 0.5;
const USUAL = 45;

/** A series of standard deviation 1 that keeps this share of itself from one event to the next. */
function wander(random: Random, kept: number): () => number {
  let level = random.normal();
  return () => (level = kept * level + Math.sqrt(1 - kept * kept) * random.normal());
}

/** A simulated closed loop, with its gain, dead time, lags, noise and operator drawn from the seed. */
export function simulateLoop(seed: number, options: LoopOptions) {
  const { rule, twist, isFixed, isIdle, events = 2000 } = options;
  const random = createRandom(seed);
  const between = (low: number, high: number): number => low + (high - low) * random.uniform();
  const responseOf = (gain: number): Response => ({
    gain,
    deadTime: random.below(8),
    lags: Array.from({ length: random.below(3) }, () => between(0.4, 3)),
  });
  const gain = 0.01 * 8 ** random.uniform() * (random.below(2) ? 1 : -1);
  const response = responseOf(isIdle ? 0 : gain);
  const isAfter = twist === 'answers its own row';
  const [coal, wind, steam] = [response, responseOf(0.04), responseOf(-0.02)].map(responder);
  const delay = twist === 'late results' ? 2 + random.below(4) : 1;
  const slowness = response.lags.reduce((sum, lag) => sum + lag, response.deadTime + delay + 1);
  const [proportional, integral] = [between(0.2, 0.8), between(0.2, 0.6) / slowness];
  const variation = isFixed ? 0 : between(0.012, 0.04) / Math.abs(gain);
  const [state, drift, whim, gusts] = [between(0.7, 0.97), 0.998, 0.8 * random.below(2), 0.8].map(
    (kept) => wander(random, kept),
  );
  const [stateSize, driftSize, labNoise] = [
    between(0.04, 0.1),
    between(0, 0.08),
    between(0.01, 0.04),
  ];
  const resolution = 0.02 / Math.abs(gain);

  const results: number[] = [];
  let [error, sum] = [0, 0];
  const answerTo = (result = NaN): number => {
    const isNew = !Number.isNaN(result);
    if (isNew) error = result - AIM;
    if (rule === 'proportional') return proportional * error;
    if (rule === 'limited') return Math.max(-0.06, Math.min(0.06, proportional * error));
    if (rule === 'rounding')
      return resolution * gain * Math.round((proportional * error) / resolution / gain);
    if (isNew && rule === 'integrating') sum += integral * error;
    if (isNew && rule === 'dead band' && Math.abs(error) > 0.06)
      sum += 0.1 * integral * Math.sign(error);
    // Nobody goes on turning a knob that does nothing.
    return isIdle ? (sum *= 0.95) : sum;
  };
  let [heat, setting] = [0, 0];
  const rows = Array.from({ length: events }, (_, event) => {
    const [gust, own] = [gusts(), whim()];
    const thermocouple = heat + 0.02 * random.normal();
    const flame = setting + (0.02 / gain) * random.normal();
    const steamSetting = twist === 'two controls' ? own + random.normal() + 10 * error : 0;
    const seen =
      (twist === 'watches the wind' ? 0.03 * gust : 0) +
      (twist === 'watches a thermocouple' ? 0.3 * thermocouple : 0);
    const set = (result?: number): number =>
      (setting = variation * own - (answerTo(result) + seen) / gain);
    if (!isAfter) set(results[event - delay]);
    heat = stateSize * state() + driftSize * drift() + wind(gust) + steam(steamSetting);
    heat += coal(twist === 'acts through the flame' ? flame : setting);
    const isLost = twist === 'gaps' && random.uniform() < 0.2;
    results.push(isLost ? NaN : rounded(AIM + heat + labNoise * random.normal(), 3));
    if (isAfter) set(results[event]);
    return {
      Time: new Date(START + 2 * HOUR * event),
      Coal: rounded(USUAL + setting, 2),
      Steam: rounded(20 + steamSetting, 2),
      Wind: rounded(4000 + 40 * gust, 0),
      Flame: rounded(2200 + 500 * gain * flame, 1),
      Thermocouple: rounded(900 + 200 * thermocouple, 1),
      Si: results[event],
    };
  });
  return { rows, response, delay };
}
