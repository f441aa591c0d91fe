import { createSensorFilter, type FilterRules } from '@hm/anomaly';
import { check, type Check } from '@hm/core';
import { durationCheck } from '../link/clock.js';
import { columnTimingChecks, timingChecks } from '../link/timing.js';
import { STATISTICS } from '../link/window/summary.js';
import type { OperatingRule, Plan, Sampling, Signal, SourcePlan, Tag, TargetPlan } from './plan.js';

const { array, boolean, object, oneOf, optional, string } = check;

/** A part of a saved file that has a loader of its own, which checks the rest. */
export const partCheck: Check<object> = (value, path) =>
  typeof value === 'object' && value !== null ? value : check.refuse(path, 'an object', value);

export const rangeCheck: Check<[number, number]> = (value, path) => {
  const [low, high] = array(check.number(), 2)(value, path);
  return [low, high];
};

const rules: Check<FilterRules> = (value, path) => createSensorFilter(partCheck(value, path)).rules;

const samplingCheck: Check<Sampling> = (value, path) => {
  const length = check.number({ min: 0 });
  const byKey = optional(boolean);
  return (partCheck(value, path) as Partial<Sampling>).kind === 'held'
    ? object({ kind: oneOf('held'), byKey })(value, path)
    : object({ kind: oneOf('interpolated'), byKey, gap: length, tolerance: length })(value, path);
};

function fieldsCheck(): Check<Plan> {
  const length = check.number({ min: 0 });
  const duration = optional(durationCheck);
  const column = { source: string, column: string, unit: optional(string) };
  return object<Plan>({
    clock: oneOf('time', 'number', 'row'),
    step: check.number({ above: 0 }),
    longestGap: length,
    sparse: boolean,
    keysRepeat: boolean,
    keysOverlap: boolean,
    keyGap: length,
    memory: check.integer({ min: 1, max: 10_000 }),
    timeZone: optional(string),
    target: object<TargetPlan>({
      ...column,
      description: optional(string),
      delay: duration,
      availableAt: optional(string),
      horizon: duration,
      spec: optional(check.partial({ min: check.number(), max: check.number() })),
      weight: optional(string),
      rules,
      plausible: optional(rangeCheck),
      usual: optional(object({ range: rangeCheck, jump: length })),
      isUnsigned: optional(boolean),
      sampling: optional(samplingCheck),
    }),
    sources: array(
      object<SourcePlan>({
        name: string,
        timing: check.partial(timingChecks()),
        key: array(string),
        dateKeys: optional(array(string)),
        isKeyFound: optional(boolean),
      }),
    ),
    tags: array(
      object<Tag>({
        name: string,
        ...column,
        description: optional(string),
        isText: boolean,
        timing: check.partial(columnTimingChecks()),
        rules,
        lead: optional(length),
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

export const planCheck: Check<Plan> = (value, path) => {
  const plan = fieldsCheck()(value, path);
  const { sources, target, tags } = plan;
  const isSource = oneOf(...sources.map(({ name }) => name));
  isSource(target.source, `${path}.target.source`);
  tags.forEach(({ source }, k) => isSource(source, `${path}.tags[${k}].source`));
  if (sources.some(({ name, key }) => name === target.source && key.length === 0)) {
    oneOf(false)(plan.keysRepeat, `${path}.keysRepeat, without a key,`);
  }
  return plan;
};
