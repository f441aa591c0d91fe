import { check, type Check } from '@hm/core';

const DAY = 864e5;

/** "UTC+2" as users write a fixed zone, and "GMT+05:30" as `Intl` writes an offset. */
const OFFSET = /^(?:UTC|GMT)?(?:([+-])(\d\d?)(?::(\d\d))?(?::\d\d)?)?$/i;

function offsetIn(text: string): number {
  const [, sign, hours = '0', minutes = '0'] = OFFSET.exec(text) ?? [];
  return (sign === '-' ? -6e4 : 6e4) * (60 * Number(hours) + Number(minutes));
}

/**
 * Makes the function that moves an instant to the one at which UTC reads as this zone's clocks do.
 * It throws for a zone that is not known.
 */
export function wallClock(timeZone = 'UTC'): (ms: number) => number {
  if (OFFSET.test(timeZone)) {
    const offset = offsetIn(timeZone);
    return (ms) => ms + offset;
  }
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const offsetAt = (ms: number): number => offsetIn(format.format(ms).split(' ').at(-1) ?? '');
  // `Intl` takes microseconds, so it is asked for each time only on a day when the clocks change.
  const steady = new Map<number, number | undefined>();
  return (ms) => {
    if (!(Math.abs(ms) < 8e15)) return ms;
    const day = DAY * Math.floor(ms / DAY);
    if (!steady.has(day)) {
      const offset = offsetAt(day);
      steady.set(day, offset === offsetAt(day + DAY) ? offset : undefined);
    }
    return ms + (steady.get(day) ?? offsetAt(ms));
  };
}

export const zoneCheck: Check<string> = (value, path) => {
  const name = check.string(value, path);
  try {
    wallClock(name);
    return name;
  } catch {
    return check.refuse(path, 'a zone such as "Europe/Berlin" or "UTC+2"', value);
  }
};
