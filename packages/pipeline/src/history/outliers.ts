import { sideOf } from '../plan/outliers.js';
import type { Plan, TargetRules } from '../plan/plan.js';
import type { Event } from './events.js';
import type { KeyText } from './rows.js';

/** A jump within the usual range must be this many times as large as one that leaves it. */
const INSIDE_JUMPS = 4;

/** −1 or 1 for a result that is implausibly low or high, given the last trusted one of its key; else 0. */
function oddSide(result: number, before: number | undefined, rules: TargetRules): number {
  const side = sideOf(result, rules);
  if (side !== 0 || !rules.usual || before === undefined) return side;
  const { range, jump } = rules.usual;
  const isInside = result >= range[0] && result <= range[1];
  return Math.abs(result - before) > (isInside ? INSIDE_JUMPS : 1) * jump
    ? Math.sign(result - before)
    : 0;
}

/** A slip that is sent twice has one value. A level that holds still has it at three times. */
const bearOut = (run: readonly Event[]): boolean =>
  new Set(run.map(({ time }) => time)).size >
  (run.every(({ result }) => result === run[0].result) ? 2 : 1);

/**
 * Known results, the latest first, without the implausible ones that no other bears out. So a slip of
 * the pen is passed over, and a new level is followed from its second result.
 */
export function trustedAmong(known: Event[], { target, keysRepeat }: Plan): Event[] {
  const isCalm = known.every(({ result }) => oddSide(result, known[0].result, target) === 0);
  if (isCalm && (known.length < 2 || oddSide(known[0].result, known[1].result, target) === 0))
    return known;
  const keyOf = ({ key }: Event): KeyText => (keysRepeat ? key : undefined);
  const latest = new Map<KeyText, number>();
  const trusted = new Set<Event>();
  let run: Event[] = [];
  let runSide = 0;
  for (const event of known.toReversed()) {
    const side = oddSide(event.result, latest.get(keyOf(event)), target);
    const endsRun = side === 0 ? run.some((odd) => keyOf(odd) === keyOf(event)) : side !== runSide;
    if (endsRun) run = [];
    if (side !== 0) [run, runSide] = [[...run, event], side];
    for (const each of side === 0 ? [event] : bearOut(run) ? run : []) {
      trusted.add(each);
      latest.set(keyOf(each), each.result);
    }
  }
  return trusted.size === known.length ? known : known.filter((event) => trusted.has(event));
}
