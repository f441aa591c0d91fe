import { median } from '@hm/core';
import type { Clock, Sensor } from '@hm/pipeline';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Writes one sensor's numbers and times for an operator. */
export class Wording {
  readonly unit: string;
  readonly zone: string;
  readonly clock: Clock;
  readonly #decimals: number;

  constructor({ state: { plan, errors } }: Sensor) {
    this.unit = plan.target.unit ?? '';
    this.zone = plan.timeZone ?? 'UTC';
    this.clock = plan.clock;
    // The last digit shown is about a tenth of the usual error.
    const error = median(Array.from(errors, Math.abs)) || 1;
    this.#decimals = Math.min(8, Math.max(0, Math.round(1 - Math.log10(error))));
  }

  value(value: number | null): string {
    return value === null ? '–' : value.toFixed(this.#decimals).replace(/^-(?=[0.]*$)/, '');
  }

  /** With its sign, and a digit more. */
  change(value: number): string {
    return `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(this.#decimals + 1)}`;
  }

  /** A time on the sensor's clock. */
  time(time: number): string {
    if (this.clock === 'time') return this.moment(time);
    return this.clock === 'row' ? `row ${time + 1}` : String(time);
  }

  /** Such as `3 Mar, 14:30`, on the plant's clocks. */
  moment(milliseconds: number): string {
    const format =
      formats.get(this.zone) ??
      new Intl.DateTimeFormat('en-GB', {
        timeZone: this.zone,
        day: 'numeric',
        month: 'short',
        hour: '2-digit',
        minute: '2-digit',
      });
    formats.set(this.zone, format);
    return format.format(milliseconds);
  }
}

/** Such as `40 s`, `12 min` or `3 h`. */
export function lengthOf(seconds: number): string {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${Number((seconds / 3600).toFixed(1))} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

/** No chance is shown as none or as certain. */
export function percent(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 ? '>99%' : `${Math.round(100 * share)}%`;
}
