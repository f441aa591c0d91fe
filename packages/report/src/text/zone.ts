import { check, type Check } from '@hm/core';
import { FixedOffsetZone, IANAZone, type Zone } from 'luxon';

const MINUTE = 6e4;
const DAY = 864e5;

function zoneOf(name: string): Zone {
  const offset = name.replace(/^(GMT|(?=[-+]))/i, 'UTC');
  const fixed = FixedOffsetZone.parseSpecifier(offset) as Zone | null;
  return fixed ?? IANAZone.create(name);
}

/** Makes the function that moves an instant to the one at which UTC reads as this zone's clocks do. */
export function wallClock(timeZone = 'UTC'): (ms: number) => number {
  const zone = zoneOf(timeZone);
  // An offset takes microseconds, so it is asked for each time only on a day when the clocks change.
  const steady = new Map<number, number | undefined>();
  return (ms) => {
    if (!(Math.abs(ms) < 8e15)) return ms;
    const day = DAY * Math.floor(ms / DAY);
    if (!steady.has(day)) {
      const offset = zone.offset(day);
      steady.set(day, offset === zone.offset(day + DAY) ? offset : undefined);
    }
    return ms + MINUTE * (steady.get(day) ?? zone.offset(ms));
  };
}

export const zoneCheck: Check<string> = /* @__PURE__ */ check.matching(
  'a zone such as "Europe/Berlin" or "UTC+2"',
  (value): value is string => typeof value === 'string' && zoneOf(value).isValid,
);
