import { check, HmError, readSaved, type Check, type Envelope } from '@hm/core';
import { summaryCheck, type InputSummary } from '@hm/stats/internal';
import { designCheck, levelModelCheck } from '../features/saved.js';
import type { Plan } from '../plan/plan.js';
import { partCheck, planCheck, rangeCheck } from '../plan/saved.js';
import { responseCheck, type ResponseState } from '../response/state.js';
import { recentErrorsCheck } from './blend.js';
import type { Bookmark } from './bookmark.js';
import { calibrationsCheck, type Calibration } from './chance.js';
import type { Usual } from './explain.js';
import type { Fallback, Guard, InputWatch } from './guard.js';
import type { Member } from './members.js';
import { fromVersion1 } from './migrate.js';
import type { ModelState } from './model.js';
import type { BlendPolicy, DoubtPolicy, Policy } from './policy.js';

export const SENSOR_ENVELOPE = { format: 'hm-sensor', version: 2 } as const;

/** All that a sensor is. */
export interface SensorState extends ModelState {
  /** As it was trained with. */
  readonly config: object;
  /** By source, how its files were read. */
  readonly schemas: Readonly<Record<string, object>>;
  /** Of all columns, since a refit selects among them anew. */
  readonly plan: Plan;
  readonly members: readonly Member[];
  readonly policy: Policy;
  readonly intervals: readonly object[];
  readonly baselineIntervals: readonly object[];
  /** For each member, what it has learned since its fit. */
  readonly beliefs?: readonly unknown[];
  readonly recentErrors?: readonly number[];
  readonly calibrations?: readonly Calibration[];
  readonly usual?: Usual;
  /** Where the config marks controls. */
  readonly response?: ResponseState;
  /** The last event that it was fitted on, the last that it has adapted to, and the last that `observe` was given. */
  readonly trained: Bookmark;
  readonly adapted?: Bookmark;
  readonly observedUntil?: number;
  /** How many events it was fitted on. */
  readonly trainedOn?: number;
  /** What a monitor compares with: the test's errors, the last value's, and the training inputs. */
  readonly errors: readonly number[];
  readonly baselineErrors: readonly number[];
  readonly inputs: readonly InputSummary[];
}

/** What `JSON.stringify` writes for a sensor. */
export type SavedSensor = Envelope<'hm-sensor'> & SensorState;

const { array, object, oneOf, optional, record, string } = check;

const size = /* @__PURE__ */ check.number({ min: 0 });

const policyCheck = (): Check<Policy> =>
  object<Policy>({
    blend: optional(
      object<BlendPolicy>({
        error: check.number({ above: 0 }),
        rate: check.number({ min: 0, max: 1 }),
        memory: check.number({ min: 1 }),
        recent: optional(check.number({ min: 1 })),
        reach: check.number({ min: 0, max: 100 }),
        disagreement: size,
        widthShare: check.number({ min: 0, below: 1 }),
      }),
    ),
    doubt: optional(
      object<DoubtPolicy>({
        error: size,
        baselineError: size,
        matters: size,
        sizes: object({ missing: size, frozen: size, outside: size, unseen: size }),
      }),
    ),
  });

const guardCheck = (): Check<Guard> =>
  object<Guard>({
    watched: array(
      object<InputWatch>({
        tag: string,
        isReliable: check.boolean,
        range: optional(rangeCheck),
        levels: optional(array(string)),
        longestHold: optional(check.integer({ min: 1, max: 10_000 })),
      }),
    ),
    targetWidth: optional(size),
    stopJump: optional(size),
    staleAfter: check.number({ above: 0 }),
    fallback: optional(
      object<Fallback>({
        model: levelModelCheck(),
        spread: check.number({ min: 0 }),
        memory: check.number({ above: 0 }),
      }),
    ),
  });

function stateCheck(): Check<SensorState> {
  const numbers = array(check.number());
  const marks = optional(numbers);
  const bookmark = object<Bookmark>({ time: check.number(), opening: marks, closing: marks });
  return object<SensorState>({
    config: partCheck,
    schemas: record(partCheck),
    plan: planCheck,
    design: designCheck(),
    guard: guardCheck(),
    members: array(
      object<Member>({
        label: string,
        learner: string,
        on: oneOf('change', 'level'),
        window: optional(check.integer({ min: 1 })),
        halfLife: optional(check.number({ above: 0 })),
        options: record((value) => value),
        weight: check.number({ min: 0, max: 1 }),
        effects: optional(record(size)),
        state: (value) => value,
      }),
    ),
    policy: policyCheck(),
    intervals: array(partCheck),
    baselineIntervals: array(partCheck),
    beliefs: optional(array((value) => value)),
    recentErrors: recentErrorsCheck(),
    calibrations: calibrationsCheck(),
    usual: optional(object<Usual>({ base: check.number(), signals: record(check.number()) })),
    response: (value) => value as ResponseState | undefined,
    trained: bookmark,
    adapted: optional(bookmark),
    observedUntil: optional(check.number()),
    trainedOn: optional(check.integer({ min: 1 })),
    errors: numbers,
    baselineErrors: numbers,
    inputs: array(summaryCheck()),
  });
}

/** Opens a saved sensor with `open`, which loads its parts. A fault in any of them is the file's. */
export function readSensor<T>(saved: unknown, open: (state: SensorState) => T): T {
  const format = { ...SENSOR_ENVELOPE, migrations: { 1: fromVersion1 } };
  return readSaved(saved, format, (value, path) => {
    const state = stateCheck()(value, path);
    optional(responseCheck(state.plan))(state.response, 'response');
    check.integer({ min: 1 })(state.intervals.length, 'the length of intervals');
    check.number({ min: 0.999, max: 1.001 })(
      state.members.reduce((sum, { weight }) => sum + weight, 0),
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
