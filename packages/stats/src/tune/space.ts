import { check, type Check } from '@hm/core';

export type Choice = string | number | boolean | null;

/** One parameter's range, both ends included. A `log` range is searched evenly in its logarithm. */
export type Parameter =
  | { readonly type: 'real' | 'log'; readonly min: number; readonly max: number }
  | { readonly type: 'integer'; readonly min: number; readonly max: number; readonly log?: boolean }
  | { readonly type: 'choice'; readonly values: readonly Choice[] };

export type SearchSpace = Readonly<Record<string, Parameter>>;

/** A value for each parameter of a space. */
export type ParametersOf<Space extends SearchSpace> = {
  -readonly [Name in keyof Space]: Space[Name] extends { values: readonly (infer Value)[] }
    ? Value
    : number;
};

/** A parameter as the searches see it: a position from 0 to 1. */
export interface Axis {
  name: string;
  /** The number of choices, which have no order, or 0 for a number. */
  choices: number;
  /** The least move from `position` that is sure to change the value. */
  grain(position: number): number;
  valueAt(position: number): Choice;
  positionOf(value: Choice): number;
  check: Check<Choice>;
}

/** A position on each axis. */
export type Position = readonly number[];

const isChoice = (value: unknown): value is Choice =>
  value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);

function choiceAxis(name: string, parameter: unknown, path: string): Axis {
  const { values } = check.object({
    type: check.string,
    values: check.array(check.matching('text, a number, a boolean or null', isChoice)),
  })(parameter, path);
  const choices = check.integer({ min: 1 })(values.length, `the length of ${path}.values`);
  return {
    name,
    choices,
    grain: () => 1 / choices,
    valueAt: (position) => values[Math.min(choices - 1, Math.floor(position * choices))],
    positionOf: (value) => (values.indexOf(value) + 0.5) / choices,
    check: check.oneOf(...values),
  };
}

function numberAxis(name: string, parameter: unknown, path: string, type: string): Axis {
  const isWhole = type === 'integer';
  const kind = isWhole ? check.integer : check.number;
  const { min, max, log } = check.object({
    type: check.string,
    min: kind(),
    max: kind(),
    log: isWhole ? check.optional(check.boolean) : check.oneOf(undefined),
  })(parameter, path);
  const isLog = type === 'log' || log === true;
  if (isLog) kind({ above: 0 })(min, `${path}.min`);
  kind({ min })(max, `${path}.max`);
  const [warp, unwarp] = isLog ? [Math.log, Math.exp] : [Number, Number];
  // Each whole number owns the stretch that rounds to it, the two ends included.
  const margin = isWhole ? 0.5 : 0;
  const low = warp(min - margin);
  const span = warp(max + margin) - low;
  const valueAt = (position: number): number => {
    const value = unwarp(low + position * span);
    return Math.max(min, Math.min(max, isWhole ? Math.round(value) + 0 : value));
  };
  const positionOf = (value: Choice): number => (span ? (warp(Number(value)) - low) / span : 0.5);
  return {
    name,
    choices: 0,
    grain: (position) =>
      positionOf(valueAt(position) + margin) - positionOf(valueAt(position) - margin),
    valueAt,
    positionOf,
    check: kind({ min, max }),
  };
}

export function readSpace(space: unknown): Axis[] {
  return check.validate('invalid-option', 'The space of tune', () => {
    const parameters = Object.entries(check.record(check.record((value) => value))(space, 'space'));
    check.integer({ min: 1 })(parameters.length, 'the number of parameters');
    return parameters.map(([name, parameter]) => {
      const type = check.oneOf('real', 'log', 'integer', 'choice')(parameter.type, `${name}.type`);
      return type === 'choice'
        ? choiceAxis(name, parameter, name)
        : numberAxis(name, parameter, name, type);
    });
  });
}

/** Moves a position to that of the value which it stands for, so that equal trials look equal. */
export const snap = (axes: readonly Axis[], position: Position): Position =>
  axes.map((axis, j) => axis.positionOf(axis.valueAt(position[j])));
