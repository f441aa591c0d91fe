import { HmError } from '@hm/core';
import { measureDuration, type Duration, type SensorConfig, type Spec } from '@hm/pipeline';
import type { ColumnChoices } from '@hm/pipeline/internal';
import { nameKey } from '@hm/table/internal';

/** The flags that say what to forecast. */
export interface TaskFlags extends ColumnChoices {
  delay?: string;
}

/** A flag's duration as a config holds it: a number if it has no unit. */
export function durationOf(text: string, flag: string): Duration {
  const isPlain = /^[\d.]+$/.test(text);
  const length = measureDuration(text, isPlain ? 'row' : 'time', flag);
  return isPlain ? length : text;
}

export interface TargetFlags extends TaskFlags {
  target?: string[];
  spec?: Spec;
}

type Target = SensorConfig['target'];

export const isAmong = (names: readonly string[], { column }: Target): boolean =>
  names.some((name) => nameKey(name) === nameKey(column));

/**
 * A config's targets, with what the flags say of them. They stay even if `--target` chooses another,
 * since they are still known only when the lab reports. A new one comes from the first one's samples.
 */
export function targetsWith(given: readonly Target[], flags: TargetFlags): Target[] {
  const { target: named = [], delay, spec } = flags;
  const { min, max, spec: own, ...sample } = given[0];
  const added = named
    .filter((name) => !given.some((target) => isAmong([name], target)))
    .map((column) => ({ ...sample, column }));
  const targets = [...given, ...added];
  if (spec && (named.length || targets.length) > 1) {
    throw new HmError('invalid-option', '--spec is for one target. Give each its own in a config.');
  }
  return targets.map((target) => ({
    ...target,
    ...(spec && { spec }),
    ...(delay !== undefined && { delay: durationOf(delay, '--delay') }),
  }));
}
