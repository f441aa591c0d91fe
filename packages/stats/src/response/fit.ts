import {
  check,
  HmError,
  quantilesInPlace,
  readOptions,
  readVector,
  seedCheck,
  type Features,
  type Target,
} from '@hm/core';
import { total } from '../numeric/moments.js';
import { namedIn, readCandidates } from '../select/columns.js';
import { findDisturbances, type PlantRecord } from './disturbances.js';
import { estimate, type Assumed } from './estimate.js';
import { ownMovesOf, type OwnMoves } from './moves.js';
import { Rows, seriesOf, type Series } from './series.js';
import type { Posterior } from './shapes.js';

export interface ResponseOptions {
  /** The columns that are controls, each with the sign of its effect if that is known. */
  controls: Record<string, { sign?: '+' | '-' }>;
  /** How many rows a response may take to settle, of which half may be dead time. Default: 48, or a tenth of the rows. */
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

/**
 * Why the data cannot tell. `short`: too few results. `still`: too few moves. `rule`: the moves follow
 * another column. `weak`: no effect stands out. `mirror`: what stands out is the operator's own
 * reaction. `sign`: it contradicts the given sign.
 */
export type ResponseDoubt = 'short' | 'still' | 'rule' | 'weak' | 'mirror' | 'sign';

export interface StepResponse {
  name: string;
  /** The effect of one unit more, held, after 0, 1, 2… rows. The last is the gain. Empty where there is a `doubt`. */
  steps: Effect[];
  doubt?: ResponseDoubt;
  /** For a `rule`: the column that it follows most, unless that is the target. */
  follows?: string;
}

export interface Responses {
  controls: StepResponse[];
  /** The other columns that move the target, and that no control moves. */
  disturbances: string[];
  /** The standard deviation of what neither these nor the target's past foretell. */
  noise: number;
}

// These limits were set on the simulated loops of bench/sensor/response.ts, with other seeds than it reports.

const MIN_RESULTS = 60;
const MIN_MOVES = 4;

/** With less of a control's movement its own, what looks so is mostly rounding. */
const MIN_OWN_SHARE = 0.04;

/** An answer needs these odds of a response over none, and this chance of its sign. */
const SURE = { odds: 20, sign: 0.99 };
const SURE_WITH_SIGN = { odds: 5, sign: 0.9 };

/** In standard errors: a link with the result of the same row, and a reaction to earlier ones. */
const SAME_ROW = 3;
const REACTION = 4.5;

/** The χ² by which a reaction to the same row's result must fit better than an effect on it. */
const BETTER_FIT = 15;

/** A control, and what is taken to be its own part. */
interface Reading extends Assumed {
  readonly own?: OwnMoves;
  readonly doubt?: ResponseDoubt;
}

function readingOf(record: PlantRecord, control: Series, actsAtOnce: boolean): Reading {
  const moves = control.values.filter((value, row, all) => row > 0 && value !== all[row - 1]);
  if (moves.length < MIN_MOVES) return { actsAtOnce, doubt: 'still' };
  if (total(control.isPresent) < MIN_RESULTS) return { actsAtOnce, doubt: 'short' };
  const own = ownMovesOf(record, control, !actsAtOnce);
  const isRule = own.share < MIN_OWN_SHARE;
  return isRule ? { actsAtOnce, own, doubt: 'rule' } : { actsAtOnce, own, moves: own.values };
}

/**
 * A control that goes with the result of its own row either acts at once or answers that result.
 * Gives the readings that are left open, the likelier first.
 */
function readingsOf(record: PlantRecord, control: Series, sign: number): Reading[] {
  const acting = readingOf(record, control, true);
  const link = acting.own?.sameRow ?? 0;
  if (acting.doubt || Math.abs(link) < SAME_ROW || link * sign > 0) return [acting];
  const answering = readingOf(record, control, false);
  return answering.doubt || sign !== 0 ? [answering] : [acting, answering];
}

/** The steps that a posterior allows, in the target's units for `scale`, or why it allows none. */
function answerOf(
  { evidence, draws }: Posterior,
  { sign, reaction, scale }: { sign: number; reaction: number; scale: number },
): Pick<StepResponse, 'steps' | 'doubt'> {
  const rising = draws.filter((draw) => total(draw) > 0).length / draws.length;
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
    const signed = levels.map((level) => (level * sign < 0 ? 0 : level));
    const [lower, effect, upper] = quantilesInPlace(signed, [0.05, 0.5, 0.95]);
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
  const target = seriesOf({ name: '', values: readVector(y, 'y', { missing: true, rows }) });
  const breaks = new Set(options.breaks);
  let start = 0;
  const starts = new Int32Array(rows).map((_, row) => (breaks.has(row) ? (start = row) : start));
  const results = total(target.isPresent);
  const order = Math.max(4, Math.min(12, Math.floor(results / 50)));
  const { length = Math.max(12, Math.min(48, Math.floor(results / 10))), delay = 0 } = options;
  return {
    rows: new Rows(starts),
    target,
    controls: names.flatMap((name) => all.filter((series) => series.name === name)),
    others: all.filter(({ name, sd }) => sd > 0 && !names.includes(name)),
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
    controls: check.record(check.partial({ sign: check.oneOf('+', '-') })),
    length: check.integer({ min: 8, max: 400 }),
    delay: check.number({ min: 0 }),
    breaks: check.array(check.integer({ min: 0 })),
    seed: seedCheck,
  });
  const { controls = {}, seed = 0 } = given;
  const signs = Object.values(controls).map(({ sign }) => (sign ? Number(`${sign}1`) : 0));
  if (signs.length === 0) {
    throw new HmError('invalid-option', 'fitResponses needs controls, such as { coal: {} }.');
  }
  const record = recordOf(x, y, { ...given, controls });
  const { rows, target } = record;
  const usable = rows.where((row) => target.isPresent[row] > 0).afterFirst().rows.count;
  if (usable < MIN_RESULTS || target.sd === 0) {
    const doubt: ResponseDoubt = usable < MIN_RESULTS ? 'short' : 'weak';
    const none = record.controls.map(({ name }) => ({ name, steps: [], doubt }));
    return { controls: none, disturbances: [], noise: target.sd };
  }

  const disturbances = findDisturbances(record);
  const open = record.controls.map((control, c) => readingsOf(record, control, signs[c]));
  let readings = open.map(([first]) => first);
  let best = estimate(record, disturbances, readings, seed);
  open.forEach((each, c) => {
    if (each.length === 1) return;
    const other = readings.with(c, each[1]);
    const tried = estimate(record, disturbances, other, seed);
    if (tried.misfit < best.misfit - BETTER_FIT) [readings, best] = [other, tried];
  });
  return {
    controls: record.controls.map(({ name, sd }, c) => {
      const { own, doubt } = readings[c];
      if (doubt) return { name, steps: [], doubt, follows: own?.follows || undefined };
      const context = { sign: signs[c], reaction: own?.reaction ?? 0, scale: target.sd / sd };
      return { name, ...answerOf(best.posteriors[c], context) };
    }),
    disturbances: disturbances.map(({ name }) => name),
    noise: best.noise * target.sd,
  };
}
