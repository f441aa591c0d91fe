import { check, type Check } from '@hm/core';
import { Zone } from '@hm/table/internal';

/** A zone takes far longer to make than to ask. */
const zones = new Map<string, Zone>();

function zoneOf(name: string): Zone {
  const zone = zones.get(name) ?? new Zone(name);
  zones.set(name, zone);
  return zone;
}

function isZone(value: unknown): value is string {
  try {
    return typeof value === 'string' && Boolean(zoneOf(value));
  } catch {
    return false;
  }
}

/** Makes the function that moves an instant to the one at which UTC reads as this zone's clocks do. */
export function wallClock(timeZone = 'UTC+0'): (ms: number) => number {
  const zone = zoneOf(timeZone);
  return (ms) => (Math.abs(ms) < 8e15 ? ms + zone.offsetAt(ms) : ms);
}

export const zoneCheck: Check<string> = /* @__PURE__ */ check.matching(
  'a zone such as "Europe/Berlin" or "UTC+2"',
  isZone,
);
