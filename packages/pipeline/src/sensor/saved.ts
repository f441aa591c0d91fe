import { createSensorFilter, type FilterRules } from '@hm/anomaly';
import { check, HmError, readSaved, type Check, type Envelope } from '@hm/core';
import { summaryCheck, type InputSummary } from '@hm/stats/internal';
import type { JointRule } from '../clean/joint.js';
import { durationCheck } from '../link/clock.js';
import { columnTimingChecks, timingChecks } from '../link/timing.js';
import { STATISTICS } from '../link/window/summary.js';
import { BUILT_IN, MOMENTS, type Feature, type Reading } from './features/spec.js';
import type { DesignState, InputWatch } from './model/design.js';
import type { SteadyState } from './model/estimates.js';
import type { LevelModel } from './model/fallback.js';
import type { Member } from './model/model.js';
import type {
  OperatingRule,
  Signal,
  SignalPlan,
  SourcePlan,
  Tag,
  TargetPlan,
} from './signals/plan.js';

export const SENSOR_ENVELOPE = { format: 'hm-sensor', version: 1 } as const;

/** All that a sensor is. */
export interface SensorState {
  /** As it was trained with. Only a refit reads it. */
  readonly config: object;
  /** By source, how its files were read. */
  readonly schemas: Readonly<Record<string, object>>;
  readonly plan: SignalPlan;
  readonly design: DesignState;
  readonly members: readonly Member[];
  readonly intervals: readonly object[];
  /** The time of the last event that it learned from. */
  readonly trainedUntil: number;
  /** Its data's first and last targets. Where row order is time, they tell that data from a new file. */
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  /** What a monitor compares with: the test's errors, the last value's, and the training inputs. */
  readonly errors: readonly number[];
  readonly baselineErrors: readonly number[];
  readonly inputs: readonly InputSummary[];
}

/** What `JSON.stringify` writes for a sensor. */
export type SavedSensor = Envelope<'hm-sensor'> & SensorState;

const { array, boolean, object, oneOf, optional, record, string } = check;

/** A part that has a loader of its own, which checks the rest. */
const part: Check<object> = (value, path) =>
  typeof value === 'object' && value !== null ? value : check.refuse(path, 'an object', value);

const range: Check<[number, number]> = (value, path) => {
  const [low, high] = array(check.number(), 2)(value, path);
  return [low, high];
};

function planCheck(): Check<SignalPlan> {
  const length = check.number({ min: 0 });
  const duration = optional(durationCheck);
  const rules: Check<FilterRules> = (value, path) => createSensorFilter(part(value, path)).rules;
  return object<SignalPlan>({
    clock: oneOf('time', 'number', 'row'),
    step: check.number({ above: 0 }),
    longestGap: length,
    sparse: boolean,
    keysRepeat: boolean,
    target: object<TargetPlan>({
      source: string,
      column: string,
      unit: optional(string),
      delay: duration,
      availableAt: optional(string),
      horizon: duration,
      rules,
      plausible: optional(range),
      isUnsigned: optional(boolean),
    }),
    sources: array(
      object<SourcePlan>({
        name: string,
        timing: check.partial(timingChecks()),
        key: array(string),
      }),
    ),
    tags: array(
      object<Tag>({
        name: string,
        source: string,
        column: string,
        unit: optional(string),
        isText: boolean,
        timing: check.partial(columnTimingChecks()),
        rules,
        reach: length,
      }),
    ),
    signals: array(
      object<Signal>({
        name: string,
        tag: string,
        role: oneOf('main', 'variant', 'extra', 'operating'),
        statistic: oneOf(...STATISTICS),
        window: (value, path) => (value === 'sinceTarget' ? value : durationCheck(value, path)),
        lag: duration,
        scope: optional(oneOf('sameKey', 'latestKey', 'anyKey')),
        ownRow: optional(boolean),
      }),
    ),
    operating: array(
      object<OperatingRule>({
        now: string,
        since: array(string),
        min: optional(check.number()),
        max: optional(check.number()),
        is: optional(string),
      }),
    ),
  });
}

function designCheck(): Check<DesignState> {
  const number = check.number();
  const reading = object<Reading>({
    signal: optional(string),
    builtIn: optional(oneOf(...BUILT_IN)),
    at: optional(oneOf(...MOMENTS)),
    n: optional(check.number({ above: 0, max: 1000 })),
  });
  const steady = object<SteadyState>({
    model: part,
    inputs: record(object({ range, centre: number })),
    range,
  });
  return object<DesignState>({
    joint: array(
      object<JointRule>({
        signals: array(string),
        method: oneOf('mixture', 'forest'),
        detector: part,
      }),
    ),
    steady: optional(steady),
    level: optional(
      object<LevelModel>({
        state: steady,
        spread: check.number({ min: 0 }),
        memory: check.number({ above: 0 }),
      }),
    ),
    features: array(
      object<Feature>({
        name: string,
        tag: string,
        of: reading,
        minus: optional(reading),
        levels: optional(array(string)),
        bounds: optional(range),
      }),
    ),
    encoders: array(part),
    watched: array(
      object<InputWatch>({
        tag: string,
        missing: check.number({ min: 0, max: 1 }),
        range: optional(range),
      }),
    ),
    usualAge: check.number({ above: 0 }),
    fallback: number,
    scales: record(number),
  });
}

/** Opens a saved sensor with `open`, which loads its parts. A fault in any of them is the file's. */
export function readSensor<T>(saved: unknown, open: (state: SensorState) => T): T {
  const count = check.integer({ min: 1 });
  const numbers = array(check.number());
  const stateCheck = object<SensorState>({
    config: part,
    schemas: record(part),
    plan: planCheck(),
    design: designCheck(),
    members: array(
      object<Member>({
        label: string,
        learner: string,
        on: oneOf('change', 'level'),
        window: optional(count),
        halfLife: optional(check.number({ above: 0 })),
        options: record((value) => value),
        weight: check.number({ above: 0, max: 1 }),
        state: (value) => value,
      }),
    ),
    intervals: array(part),
    trainedUntil: check.number(),
    opening: numbers,
    closing: numbers,
    errors: numbers,
    baselineErrors: numbers,
    inputs: array(summaryCheck()),
  });
  return readSaved(saved, SENSOR_ENVELOPE, (value, path) => {
    const state = stateCheck(value, path);
    const { plan, members, intervals } = state;
    oneOf(...plan.sources.map(({ name }) => name))(plan.target.source, 'plan.target.source');
    if (plan.sources.some(({ name, key }) => name === plan.target.source && key.length === 0)) {
      oneOf(false)(plan.keysRepeat, 'plan.keysRepeat, without a key,');
    }
    count(intervals.length, 'the length of intervals');
    check.number({ min: 0.999, max: 1.001 })(
      members.reduce((sum, { weight }) => sum + weight, 0),
      'the sum of the weights',
    );
    try {
      JSON.stringify(state);
    } catch (cause) {
      throw new HmError('invalid-file', 'This hm-sensor file is damaged: it is cyclic.', { cause });
    }
    return open(state);
  });
}
