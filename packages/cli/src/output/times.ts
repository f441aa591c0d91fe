import type { Clock, TableSchema } from '@hm/pipeline';
import { Zone } from '@hm/table/internal';

const MINUTE = 60_000;

/** Writes instants as a plant's clocks show them. */
export class PlantTime {
  readonly #zone: Zone | undefined;

  /** The plant's zone is the one that this table was read in, or else that of its first column to have one. */
  constructor({ schema: { settings, columns } }: { schema: TableSchema }) {
    const name = [settings, ...Object.values(settings.columns ?? {}), ...columns].find(
      ({ timeZone }) => timeZone !== undefined,
    )?.timeZone;
    const isUtc = name === undefined || /^(Etc\/)?(UTC|GMT)$/i.test(name);
    this.#zone = isUtc ? undefined : new Zone(name);
  }

  /** ISO 8601, with the zone's offset. */
  iso(instant: number): string {
    if (!this.#zone) return new Date(instant).toISOString();
    const minutes = Math.round(this.#zone.offsetAt(instant) / MINUTE);
    const size = new Date(Math.abs(minutes) * MINUTE).toISOString().slice(11, 16);
    const wall = new Date(instant + minutes * MINUTE).toISOString().slice(0, -1);
    return `${wall}${minutes < 0 ? '-' : '+'}${size}`;
  }

  /** For a person: without seconds where it has none, and with `utc` in place of the Z. */
  brief(instant: number, utc = ''): string {
    if (Number.isNaN(instant)) return '';
    return this.iso(instant)
      .replace('T', ' ')
      .replace(/(:00)?\.000/, '')
      .replace('Z', utc);
  }

  /** A time on any clock, for a person. */
  moment(time: number, clock: Clock): string {
    if (clock === 'row') return `row ${time + 1}`;
    return clock === 'time' ? this.brief(time, ' UTC') : String(time);
  }

  /** A time as files hold it: ISO, or the time column's own number. Row order has none. */
  cell(time: number, clock: Clock): string | number | null {
    if (clock === 'row') return null;
    return clock === 'time' ? this.iso(time) : time;
  }
}
