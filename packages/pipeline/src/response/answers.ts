import { check, describeValue, HmError, suggestName } from '@hm/core';
import { rounded } from '@hm/stats/internal';
import { nameKey } from '@hm/table/internal';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { smallestMoves } from './moves.js';
import { presentOf } from './present.js';
import type { Control, ResponseState, ResponseStep } from './state.js';

/** `degraded`: answered with doubts. `abstained`: the data cannot tell. */
interface Answer {
  status: 'ok' | 'degraded' | 'abstained';
  /** Why the status is not `ok`, in sentences. */
  reasons: string[];
}

export interface WhatIf extends Answer {
  /** What the change adds to the target, from the cut-off's event until it has settled. Empty for an abstention. */
  steps: ResponseStep[];
}

export interface Advice extends Answer {
  /** For each control that can be used: how far to move it, and where that puts it. Empty for an abstention. */
  moves: { column: string; change: number; setting: number }[];
  /** Where the target settles `without` the moves, and is `expected` with them, in the conditions foreseen `after` some events. */
  outlook?: { after: number; without: number; expected: number };
  /** With a `risk`: the forecast's result falls below `lower` with that chance, and likewise above `upper`. */
  bound?: { lower: number; upper: number };
}

/** A cut-off of a sensor. */
export interface Situation {
  readonly history: History;
  readonly event: Event;
  readonly response?: ResponseState;
}

const NO_CONTROLS =
  'No column is a control. Mark one with "control" in the config, and train again.';

const answerOf = (reasons: string[]): Answer => ({
  status: reasons.length > 0 ? 'degraded' : 'ok',
  reasons,
});

const stepAt = ({ steps }: Control, after: number): ResponseStep =>
  steps[Math.min(after, steps.length - 1)];

/** A doubt about a setting that training never saw. */
const unseen = ({ column, range: [low, high] }: Control, setting: number): string[] =>
  setting < low || setting > high
    ? [
        `${column} would be ${rounded(setting)}, and training saw only ${rounded(low)} to ${rounded(high)}.`,
      ]
    : [];

/** Checks `change`, and gives it by control. */
export const changeCheck =
  (controls: readonly Control[]) =>
  (value: unknown, path: string): [Control, number][] =>
    Object.entries(check.record(check.number())(value, path)).map(([name, change]) => {
      const control = controls.find(({ column }) => nameKey(column) === nameKey(name));
      if (control) return [control, change];
      const names = controls.map(({ column }) => column);
      const hint = names.length > 0 ? suggestName(name, names) : NO_CONTROLS;
      throw new HmError('invalid-option', `There is no control ${describeValue(name)}. ${hint}`);
    });

export function whatIf(
  { history, event, response }: Situation,
  changes: [Control, number][] = [],
): WhatIf {
  if (!response || changes.length === 0) {
    throw new HmError('invalid-option', 'whatIf needs a change, such as { Coal: 1 }.', {
      remedy: { option: 'change' },
    });
  }
  const untold = changes.flatMap(([{ steps, sentence }]) => (steps.length > 0 ? [] : sentence));
  if (untold.length > 0) return { status: 'abstained', reasons: untold, steps: [] };
  const length = Math.max(...changes.map(([{ steps }]) => steps.length));
  const steps = Array.from({ length }, (_, after) => {
    const sum = { after, effect: 0, lower: 0, upper: 0 };
    // The errors of several controls may go together, so their bounds are added.
    for (const [control, change] of changes) {
      const { effect, lower, upper } = stepAt(control, after);
      sum.effect += change * effect;
      sum.lower += change * (change < 0 ? upper : lower);
      sum.upper += change * (change < 0 ? lower : upper);
    }
    return sum;
  });
  const reasons = presentOf(history, event, response).standings.flatMap(({ control, setting }) =>
    changes.flatMap(([each, change]) => {
      if (each !== control) return [];
      const { column, min, max } = control;
      const to = setting + change;
      return to < min || to > max
        ? `${column} would be ${rounded(to)}, beyond its limits.`
        : unseen(control, to);
    }),
  );
  return { ...answerOf(reasons), steps };
}

export function advise(
  { history, event, response }: Situation,
  forecast: Answer & { value: number },
  aim: number,
): Advice {
  const decline = (reasons: string[]): Advice => ({ status: 'abstained', reasons, moves: [] });
  if (!response) return decline([NO_CONTROLS]);
  if (response.levers.length === 0) return decline(response.controls.map((each) => each.sentence));
  if (forecast.status === 'abstained') return decline(forecast.reasons);
  const present = presentOf(history, event, response);
  const lost = present.standings.flatMap(({ control, setting }) =>
    Number.isNaN(setting) ? `No recent setting of ${control.column} is known.` : [],
  );
  const standings = present.standings.filter(({ setting }) => !Number.isNaN(setting));
  if (standings.length === 0) return decline(lost);

  const { after } = response.outlook;
  const without = present.outlookFrom(forecast.value);
  const rooms = standings.map(({ control, setting }) => {
    const { min, max, step = Infinity, range } = control;
    const towards = (limit: number): number => Math.max(-step, Math.min(step, limit - setting));
    const gain = stepAt(control, Infinity).effect;
    return { gain, scale: range[1] - range[0], least: towards(min), most: towards(max) };
  });
  const changes = smallestMoves(rooms, aim - without);
  const expected = changes.reduce((sum, change, c) => sum + change * rooms[c].gain, without);
  const moves = standings.map(({ control: { column }, setting }, c) => ({
    column,
    change: changes[c],
    setting: setting + changes[c],
  }));
  const isShort = Math.abs(aim - expected) > 1e-6 * (Math.abs(aim) + Math.abs(without));
  const reasons = [
    ...forecast.reasons,
    ...lost,
    ...standings.flatMap(({ control }, c) => unseen(control, moves[c].setting)),
    ...(isShort
      ? [`Within the limits and steps, these moves reach ${rounded(expected)}, not the aim.`]
      : []),
  ];
  return { ...answerOf(reasons), moves, outlook: { after, without, expected } };
}
