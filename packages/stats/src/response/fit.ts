import {
  check,
  HmError,
  quantile,
  quantiles,
  readOptions,
  readVector,
  seedCheck,
  type Features,
  type Target,
} from '@hm/core';
import { total } from '../numeric/moments.js';
import { namedIn, readCandidates } from '../select/columns.js';
import { findDisturbances, type PlantRecord } from './disturbances.js';
import { estimate, type Assumed, type Basis, type Estimate } from './estimate.js';
import {
  MIN_RESULTS,
  settle,
  signOf,
  type ControlFacts,
  type ResponseDoubt,
} from './hypotheses.js';
import { isCopy, Rows, seriesOf } from './series.js';
import { chanceOfRise, type Posterior } from './shapes.js';

export interface ResponseOptions {
  /** The columns that are controls, and what is known of each. */
  controls: Record<string, ControlFacts>;
  /** How many rows a response may take to settle, of which half may be dead time. Default: 48, or less in a short record. */
  length?: number;
  /** How many rows late the operator learns a result. Default: 0. */
  delay?: number;
  /** The rows that do not follow from the row before, as after a stop. */
  breaks?: readonly number[];
  /** Default: 0. */
  seed?: number;
}

/** A change in the target, with its 90% interval. */
export interface Effect {
  effect: number;
  lower: number;
  upper: number;
}

export interface StepResponse {
  name: string;
  /** The effect of one unit more, held, after 0, 1, 2… rows. The last is the gain. Empty where there is a `doubt`. */
  steps: Effect[];
  doubt?: ResponseDoubt;
  /** For a `rule`: the column that it follows most, unless that is the target. */
  follows?: string;
  /** Whether its setting answers the result of its own row. */
  isSetAfter: boolean;
}

export interface Responses {
  controls: StepResponse[];
  /** The other columns that foretell the target: those that no control moves, and those that follow a control or the target. */
  disturbances: string[];
  indicators: string[];
  /** The standard deviation of what neither these nor the target's past foretell. */
  noise: number;
}

// These limits were set on the simulated loops of bench/sensor/response.ts, with other seeds than it reports.

const MIN_LENGTH = 5;

/** An answer needs these odds of a response over none, and this chance of its sign. */
const SURE = { odds: 8, sign: 0.98 };
const SURE_WITH_SIGN = { odds: 4, sign: 0.9 };

/** Where the own moves are too weak, an answer that leans on the noise's model needs odds this many times as high. */
const MODEL_ODDS = 10;

/** In standard errors: a reaction to earlier results that is beyond doubt. */
const REACTION = 4.5;

/** An interval's ends are moved out by these, towards 0 and away from it: weak data hide the slow part of an effect. */
const WIDENING = { near: 1.12, far: 1.4 };

/** The steps that a posterior allows, in the target's units for `scale`, or why it allows none. */
function answerOf(
  { evidence, draws }: Posterior,
  { sign, reaction, scale }: { sign: number; reaction: number; scale: number },
): Pick<StepResponse, 'steps' | 'doubt'> {
  const rising = chanceOfRise(draws);
  const found = Math.sign(rising - 0.5);
  const isSure = (sure: typeof SURE): boolean =>
    evidence >= Math.log(sure.odds) && Math.max(rising, 1 - rising) >= sure.sign;
  if (!isSure(found === sign ? SURE_WITH_SIGN : SURE)) return { steps: [], doubt: 'weak' };
  if (found === -sign) return { steps: [], doubt: 'sign' };
  // An operator moves against the error. A response that says otherwise is the loop seen backwards.
  if (sign === 0 && found * reaction > REACTION) return { steps: [], doubt: 'mirror' };
  const allowed = draws.filter((draw) => sign * total(draw) >= 0);
  const levels = new Float64Array(allowed.length);
  const steps = Array.from(draws[0], (_, k) => {
    allowed.forEach((draw, i) => (levels[i] += scale * draw[k]));
    const [low, middle, high] = quantiles(levels, [0.05, 0.5, 0.95]);
    const [lower, effect, upper] = [low - middle, 0, high - middle]
      .map((gap) => middle + gap * (gap * found > 0 ? WIDENING.far : WIDENING.near))
      .map((end) => (end * sign < 0 ? 0 : end));
    return { effect, lower, upper };
  });
  return { steps };
}

function recordOf(x: Features, y: Target, options: ResponseOptions): PlantRecord {
  const names = Object.keys(options.controls);
  const candidates = readCandidates(x);
  const { rows } = candidates;
  namedIn({ ...candidates, names: candidates.columns.map(({ name }) => name) }, 'controls', names);
  const all = candidates.columns.map(seriesOf);
  const controls = names.flatMap((name) => all.filter((series) => series.name === name));
  const target = seriesOf({ name: '', values: readVector(y, 'y', { missing: true, rows }) });
  const breaks = new Set(options.breaks);
  let start = 0;
  const starts = new Int32Array(rows).map((_, row) => (breaks.has(row) ? (start = row) : start));
  const results = total(target.isPresent);
  const order = Math.max(4, Math.min(12, Math.floor(results / 50)));
  // No run shows more of a response than it is long.
  const shown = quantile(
    starts.map((first, row) => row - first + 1),
    0.9,
  );
  const usual = Math.floor(Math.min(48, Math.max(12, results / 10), shown));
  const { length = Math.max(MIN_LENGTH, usual), delay = 0 } = options;
  return {
    rows: new Rows(starts),
    target,
    controls,
    others: all.filter((each) => each.sd > 0 && !controls.some((control) => isCopy(each, control))),
    order,
    targetOrder: order + Math.min(Math.ceil(delay), Math.floor(results / 40), 48),
    length,
  };
}

/**
 * What a move of each control does to `y`, from rows in order of time in which an operator may have
 * been answering `y` and the other columns of `x`. It rests on the moves that nothing else explains,
 * and says so where those cannot tell. It cannot allow for what the operator saw and `x` lacks.
 *
 * @example
 * const { controls } = fitResponses({ coal, wind }, silicon, { controls: { coal: { sign: '+' } } });
 * controls[0].steps.at(-1); // the gain: { effect, lower, upper }
 */
export function fitResponses(x: Features, y: Target, options: ResponseOptions): Responses {
  const given = readOptions<Partial<ResponseOptions>>('fitResponses', options, {
    controls: check.record(
      check.partial({
        sign: check.oneOf('+', '-'),
        setAfter: check.oneOf('never', 'unlikely', 'possibly'),
      }),
    ),
    length: check.integer({ min: MIN_LENGTH, max: 400 }),
    delay: check.number({ min: 0 }),
    breaks: check.array(check.integer({ min: 0 })),
    seed: seedCheck,
  });
  const { controls = {}, seed = 0 } = given;
  const told = Object.values(controls);
  if (told.length === 0) {
    throw new HmError('invalid-option', 'fitResponses needs controls, such as { coal: {} }.');
  }
  const record = recordOf(x, y, { ...given, controls });
  const { rows, target } = record;
  const usable = rows.where((row) => target.isPresent[row] > 0).afterFirst().rows.count;
  if (usable < MIN_RESULTS || target.sd === 0) {
    const doubt: ResponseDoubt = usable < MIN_RESULTS ? 'short' : 'weak';
    const none = record.controls.map(({ name }) => ({ name, steps: [], doubt, isSetAfter: false }));
    return { controls: none, disturbances: [], indicators: [], noise: target.sd };
  }

  const { disturbances, indicators } = findDisturbances(record);
  const estimateOn = (basis: Basis) => (assumed: readonly Assumed[]) =>
    estimate(record, disturbances, assumed, { basis, seed });
  const { hypotheses, best } = settle(record, told, estimateOn('moves'));
  let closer: Estimate | undefined;
  const answerFor = (c: number): Omit<StepResponse, 'name' | 'isSetAfter'> => {
    const { own, doubt } = hypotheses[c];
    if (doubt === 'rule') return { steps: [], doubt, follows: own?.follows || undefined };
    if (doubt) return { steps: [], doubt };
    const scale = target.sd / record.controls[c].sd;
    const context = { sign: signOf(told[c]), reaction: own?.reaction ?? 0, scale };
    const answer = answerOf(best.posteriors[c], context);
    if (answer.doubt !== 'weak' || hypotheses.some((each) => each.own?.foresees)) return answer;
    const { evidence, draws } = (closer ??= estimateOn('all')(hypotheses)).posteriors[c];
    return answerOf({ evidence: evidence - Math.log(MODEL_ODDS), draws }, context);
  };
  return {
    controls: record.controls.map(({ name }, c) => ({
      name,
      isSetAfter: !hypotheses[c].actsAtOnce,
      ...answerFor(c),
    })),
    disturbances: disturbances.map(({ name }) => name),
    indicators: indicators.map(({ name }) => name),
    noise: best.noise * target.sd,
  };
}
