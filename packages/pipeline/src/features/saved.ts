import { check, type Check } from '@hm/core';
import { partCheck, rangeCheck } from '../plan/saved.js';
import type { DesignState } from './design.js';
import { allReaders } from './families.js';
import type { Feature, Reading } from './family.js';
import type { JointRule } from './joint.js';
import type { LevelModel } from './level-model.js';

const { array, object, oneOf, optional, record, string } = check;

export const levelModelCheck = (): Check<LevelModel> =>
  object<LevelModel>({
    model: partCheck,
    inputs: record(object({ range: rangeCheck, centre: check.number() })),
    range: rangeCheck,
  });

export function designCheck(): Check<DesignState> {
  const numbers = optional(record(check.number()));
  const reading = object<Reading>({
    kind: oneOf(...allReaders().keys()),
    signal: optional(string),
    n: optional(check.number({ above: 0, max: 1000 })),
    zone: optional(string),
    settings: numbers,
    weights: numbers,
  });
  return object<DesignState>({
    joint: array(
      object<JointRule>({
        signals: array(string),
        method: oneOf('mixture', 'forest'),
        detector: partCheck,
      }),
    ),
    steady: optional(levelModelCheck()),
    base: reading,
    features: array(
      object<Feature>({
        name: string,
        tag: string,
        of: reading,
        minus: optional(reading),
        describes: optional(check.boolean),
        levels: optional(array(string)),
        bounds: optional(rangeCheck),
      }),
    ),
    encoders: array(partCheck),
  });
}
