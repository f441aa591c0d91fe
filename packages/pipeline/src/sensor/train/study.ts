import { describeValue, HmError } from '@hm/core';
import { forwardFolds, shuffledFolds } from '@hm/stats';
import { pickIds } from '../../link/order.js';
import { columnConfigOf, findTag } from '../config/lookup.js';
import type { SensorConfig } from '../config/types.js';
import type { Linked } from '../signals/history.js';
import type { SignalPlan } from '../signals/plan.js';
import type { Block, Study } from './blocks.js';
import type { DesignSettings } from './fit-design.js';
import { knownBefore, type Prepared } from './prepare.js';

/** The forward folds cover this share of the events before the test: the latest. */
const VALIDATED = 0.4;

function designSettings(config: SensorConfig, { tags }: SignalPlan): DesignSettings {
  const { cleaning, selection = {}, features = {}, encode = [], seed = 0 } = config;
  const own = (names: readonly string[]): string[] =>
    names.map((name) => tags[findTag(tags, name)].name);
  const joint = (cleaning ? (cleaning.joint ?? []) : []).map(({ columns, method = 'mixture' }) => ({
    signals: own(columns),
    method,
  }));
  const steps = encode.map((step) =>
    step.columns ? { ...step, columns: own(step.columns) } : step,
  );
  const pinned = [
    ...tags
      .filter(({ source, column }) => columnConfigOf(config, source, column).pinned)
      .map(({ name }) => name),
    ...steps.flatMap(({ columns = [] }) => columns),
  ];
  const groups =
    selection &&
    selection.groups &&
    Object.fromEntries(
      Object.entries(selection.groups).map(([group, names]) => [group, own(names)]),
    );
  return {
    joint,
    selection: selection && {
      ...selection,
      groups: groups || undefined,
      pinned: [...new Set(pinned)],
    },
    derived: features.derived ?? true,
    targetLags: features.targetLags ?? 4,
    encode: steps,
    level: config.level ?? 0.9,
    seed,
  };
}

/** Each event's weight, from the column that the config names. A blank counts as 1. */
export function weightsOf(
  column: string | undefined,
  { events, rows }: Linked,
): Float64Array | undefined {
  if (column === undefined) return undefined;
  const { values, levels } = events.history.table.column(column);
  if (levels || values.some((weight) => weight < 0)) {
    throw new HmError(
      'invalid-value',
      `The weights in ${describeValue(column)} must be numbers of 0 or more.`,
    );
  }
  return Float64Array.from(rows, (row) => (Number.isNaN(values[row]) ? 1 : values[row]));
}

export function studyOf(config: SensorConfig, prepared: Prepared): Study {
  const { plan, timeline, arrivals } = prepared;
  const weights = weightsOf(config.target.weight, prepared);
  return { plan, timeline, arrivals, weights, settings: designSettings(config, plan) };
}

/** The folds that choose and tune. They hold only targets that are known when the test begins. */
export function validationBlocks(
  { validation = {}, seed }: SensorConfig,
  { arrivals, measured, testStart, timeline }: Prepared,
): Block[] {
  const early = knownBefore(arrivals, measured[testStart]).filter(
    (event) => !timeline.stopped[event],
  );
  const testable = Math.floor(VALIDATED * early.length);
  if (testable < 2) {
    throw new HmError(
      'invalid-shape',
      'The plant runs in too few events to learn from. Check the operating rule.',
    );
  }
  const folds = Math.min(validation.folds ?? 4, testable);
  const events = (positions: number[]): Int32Array =>
    pickIds(early, Int32Array.from(positions).sort());
  return validation.method === 'shuffled'
    ? shuffledFolds(early.length, { folds, seed }).map(({ train, test }) => ({
        train: events(train),
        test: events(test),
      }))
    : forwardFolds(early.length, { folds, testSize: Math.floor(testable / folds) }).map(
        ({ test }) => ({ test: events(test) }),
      );
}

/** The test in blocks, each forecast by a model fitted on all that was known when it began. */
export function testBlocks(
  { test = {} }: SensorConfig,
  { measured, testStart }: Prepared,
): Block[] {
  const events = measured.subarray(testStart);
  const size = test.refitEvery ?? Math.ceil(events.length / 10);
  return Array.from({ length: Math.ceil(events.length / size) }, (_, k) => ({
    test: events.slice(k * size, (k + 1) * size),
  }));
}
