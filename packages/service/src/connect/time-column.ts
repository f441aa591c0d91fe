import { HmError } from '@hm/core';
import type { SourceContext } from './connection.js';

/** The column in which a driver puts the times that come beside its values. */
export function timeColumn({ time }: SourceContext): string {
  if (time !== undefined) return time;
  throw new HmError(
    'invalid-option',
    'This connection gives values with their times. Set the source\'s "time" to a name for that column.',
  );
}
