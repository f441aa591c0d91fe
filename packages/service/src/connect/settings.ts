import { HmError } from '@hm/core';
import { measureDuration } from '@hm/pipeline';
import { z } from 'zod';
import type { SourceContext } from './connection.js';

function lengthOf(text: string): number {
  try {
    return measureDuration(text, 'time');
  } catch {
    return NaN;
  }
}

/** A length of time such as `10s`, as milliseconds. */
export const period = z
  .string()
  .transform(lengthOf)
  .refine((length) => length > 0, 'must be a length of time such as "10s", "5m" or "2d"');

/** The column in which a driver puts the times that come beside its values. */
export function timeColumn({ time }: SourceContext): string {
  if (time !== undefined) return time;
  throw new HmError(
    'invalid-option',
    'This connection gives values with their times. Set the source\'s "time" to a name for that column.',
  );
}
