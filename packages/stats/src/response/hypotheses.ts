import { total } from '../numeric/moments.js';
import type { PlantRecord } from './disturbances.js';
import type { Assumed, Estimate } from './estimate.js';
import { ownMovesOf, type OwnMoves } from './moves.js';
import type { Series } from './series.js';

export interface ControlFacts {
  /** The sign of its effect. */
  sign?: '+' | '-';
  /**
   * Whether a row's setting may have been made after that row's result was seen. `unlikely` lets the
   * data say so, and `possibly`, the default, also wants them to rule it out.
   */
  setAfter?: 'never' | 'unlikely' | 'possibly';
}

/**
 * Why the data cannot tell. `short`: too few results. `still`: too few moves. `rule`: the moves follow
 * other columns. `weak`: no effect stands out. `mirror`: what stands out may be the operator's own
 * reaction. `sign`: it contradicts the given sign.
 */
export type ResponseDoubt = 'short' | 'still' | 'rule' | 'weak' | 'mirror' | 'sign';

/** How a control may stand to the result of its own row, and what of its movement is then its own. */
export interface Hypothesis extends Assumed {
  readonly own?: OwnMoves;
  readonly doubt?: ResponseDoubt;
}

export const MIN_RESULTS = 60;
const MIN_MOVES = 4;

/** A link or a misfit of this many standard errors is no chance. */
const CLEAR = 3;

/** A sign is sure if this share of the draws have it. */
const SURE = 0.99;

/** A control that answers a wandering target wanders too: its past foretells at least this share of it. */
const MIN_MEMORY = 0.1;

export const signOf = ({ sign }: ControlFacts): number => (sign ? Number(`${sign}1`) : 0);

function hypothesisOf(record: PlantRecord, control: Series, actsAtOnce: boolean): Hypothesis {
  const moves = control.values.filter((value, row, all) => row > 0 && value !== all[row - 1]);
  if (moves.length < MIN_MOVES) return { actsAtOnce, doubt: 'still' };
  if (total(control.isPresent) < MIN_RESULTS) return { actsAtOnce, doubt: 'short' };
  const own = ownMovesOf(record, control, !actsAtOnce);
  return own.isRule ? { actsAtOnce, own, doubt: 'rule' } : { actsAtOnce, own, moves: own.values };
}

/** A control that goes with the result of its own row either acts at once or answers that result. */
function openHypotheses(record: PlantRecord, control: Series, facts: ControlFacts): Hypothesis[] {
  const acting = hypothesisOf(record, control, true);
  const [link, sign] = [acting.own?.sameRow ?? 0, signOf(facts)];
  if (acting.doubt || Math.abs(link) < CLEAR || link * sign > 0) return [acting];
  const answering = hypothesisOf(record, control, false);
  if (answering.doubt && facts.setAfter === 'never') return [acting];
  return answering.doubt || sign !== 0 ? [answering] : [acting, answering];
}

/**
 * Whether a control acts at once, answers its own row's result, or could do either. One that answers
 * that result also goes with what earlier results foretell of it. One that acts goes against that, or
 * not at all. Read the wrong way, an effect that comes at once leaves an echo in the next row, so an
 * opposite effect that comes later keeps the question open.
 *
 * @param gain - How much less the answering hypothesis's misfit is.
 * @param draws - Of the response on that hypothesis.
 */
function verdictOn(
  own: OwnMoves,
  { setAfter = 'possibly' }: ControlFacts,
  gain: number,
  draws: readonly Float64Array[],
) {
  if (Math.abs(gain) > CLEAR) return gain > 0 ? 'answers' : 'acts';
  const side = Math.sign(own.sameRow);
  if (setAfter !== 'never' && side * own.foretold > CLEAR) return 'answers';
  if (setAfter !== 'possibly' || own.memory < MIN_MEMORY) return 'acts';
  const agreeing = draws.filter((draw) => side * total(draw) > 0).length / draws.length;
  const isLate = draws.filter((draw) => draw[1] === 0).length > draws.length / 2;
  if (agreeing < 1 - SURE && isLate) return 'either';
  return agreeing > SURE || side * own.foretold < -CLEAR ? 'acts' : 'either';
}

/** Chooses a hypothesis for each control, and gives the estimate that goes with them. */
export function settle(
  record: PlantRecord,
  facts: readonly ControlFacts[],
  estimate: (hypotheses: readonly Hypothesis[]) => Estimate,
): { hypotheses: Hypothesis[]; best: Estimate } {
  const open = record.controls.map((control, c) => openHypotheses(record, control, facts[c]));
  let hypotheses = open.map(([first]) => first);
  let best = estimate(hypotheses);
  open.forEach(([acting, ...rest], c) => {
    if (rest.length === 0 || !acting.own) return;
    const other = hypotheses.with(c, rest[0]);
    const tried = estimate(other);
    const gain = Math.max(0, best.misfit) - Math.max(0, tried.misfit);
    const verdict = verdictOn(acting.own, facts[c], gain, tried.posteriors[c].draws);
    if (verdict === 'answers') [hypotheses, best] = [other, tried];
    if (verdict === 'either') hypotheses = hypotheses.with(c, { ...acting, doubt: 'mirror' });
  });
  return { hypotheses, best };
}
