import { Zone } from '@hm/table/internal';
import { DAY } from '../link/clock.js';
import { eachEvent, type Family, type Feature, type Reader } from './family.js';

/** What the features of the clock come from, in place of a tag. */
export const CLOCK = 'time of day and week';

const zones = /* @__PURE__ */ new Map<string, Zone>();

/** A reader of the time that the plant's clocks show. */
const ofTime = (value: (time: number) => number): Reader => ({
  isUnitless: true,
  read({ zone: name }, { times, clockShifts }, events) {
    const zone = name === undefined ? undefined : (zones.get(name) ?? new Zone(name));
    if (name !== undefined && zone) zones.set(name, zone);
    return eachEvent(events, (event) =>
      value(times[event] + (zone?.offsetAt(times[event]) ?? 0) + (clockShifts?.[event] ?? 0)),
    );
  },
});

const turn = (time: number): number => (2 * Math.PI * (time % DAY)) / DAY;

/** The time of day and the weekday in the plant's zone, once the data covers 14 days and 8 weeks. */
export const clock: Family = {
  readers: {
    daySine: /* @__PURE__ */ ofTime((time) => Math.sin(turn(time))),
    dayCosine: /* @__PURE__ */ ofTime((time) => Math.cos(turn(time))),
    // Monday is 0. The epoch began on a Thursday.
    weekday: /* @__PURE__ */ ofTime((time) => (((Math.floor(time / DAY) + 3) % 7) + 7) % 7),
  },
  propose({ plan: { clock, step, timeZone: zone }, timeline: { times }, rows, derived }) {
    if (!derived || clock !== 'time') return [];
    const span = times[rows[rows.length - 1]] - times[rows[0]];
    const feature = (name: string, kind: string): Feature => ({
      name,
      tag: CLOCK,
      of: { kind, zone },
    });
    const daily = [
      feature('time of day: sine', 'daySine'),
      feature('time of day: cosine', 'dayCosine'),
    ];
    return [
      ...(step <= DAY / 3 && span >= 14 * DAY ? daily : []),
      ...(step <= DAY && span >= 56 * DAY ? [feature('weekday', 'weekday')] : []),
    ];
  },
};
