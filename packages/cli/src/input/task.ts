import { measureDuration, type Duration, type SensorConfig } from '@hm/pipeline';
import type { ColumnChoices } from '@hm/pipeline/internal';

/** The flags that say what to forecast. */
export interface TaskFlags extends ColumnChoices {
  target?: string;
  delay?: string;
}

/** A flag's duration as a config holds it: a number if it has no unit. */
export function durationOf(text: string, flag: string): Duration {
  const isPlain = /^[\d.]+$/.test(text);
  const length = measureDuration(text, isPlain ? 'row' : 'time', flag);
  return isPlain ? length : text;
}

/** The target, with what the flags say of it. */
export function targetWith(
  target: SensorConfig['target'],
  flags: TaskFlags,
): SensorConfig['target'] {
  return {
    ...target,
    column: flags.target ?? target.column,
    ...(flags.delay !== undefined && { delay: durationOf(flags.delay, '--delay') }),
  };
}
