import { HmError } from '@hm/core';
import { DAY } from './serial.js';
import { Zone } from './zone.js';

export const repeatedHourError = (place: string): HmError =>
  new HmError(
    'ambiguous',
    `${place}: this time comes twice when the clocks go back, and the order of the rows does not show which is meant. Set repeatedHour to "first" or "second".`,
    { remedy: { option: 'repeatedHour' } },
  );

/** A cell in the repeated autumn hour. */
interface Repeated {
  /** Its position among the column's values. */
  at: number;
  row: number;
  wall: number;
  first: number;
  second: number;
}

/**
 * Turns one column's clock readings into instants. Readings in the repeated autumn hour wait until
 * the hour is over, since only the step back in their order shows which pass each belongs to.
 */
export class LocalTimes {
  /** The first row whose pass neither the order nor the option settles. */
  unsettledRow: number | undefined;
  /** Whether the first reading is in the repeated hour, where an earlier one would have had a say. */
  dependsOnEarlier = false;
  readonly #zone: Zone;
  #waiting: Repeated[] = [];
  #before = NaN;

  constructor(
    name: string,
    private readonly pass: 'first' | 'second' | undefined,
    private readonly settle: (at: number, instant: number) => void,
  ) {
    this.#zone = new Zone(name);
  }

  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** The instant of a reading, or `NaN` if the clocks skipped it. `settle` may correct it later. */
  place(wall: number, at: number, row: number): number {
    let instant = wall - this.#zone.steadyOffset(wall);
    if (Number.isNaN(instant)) {
      const fits = this.#zone.instantsOf(wall);
      if (fits.length === 2) {
        if (Number.isNaN(this.#before)) this.dependsOnEarlier = true;
        if (Math.abs(wall - (this.#waiting.at(0)?.wall ?? wall)) > DAY) this.finish(wall);
        this.#waiting.push({ at, row, wall, first: fits[0], second: fits[1] });
        return fits[0];
      }
      instant = fits.at(0) ?? NaN;
    }
    if (this.isWaiting) this.finish(wall);
    this.#before = wall;
    return instant;
  }

  /** Settles the waiting cells, given the reading that follows them. */
  finish(after = NaN): void {
    const cells = this.#waiting;
    if (cells.length === 0) return;
    this.#waiting = [];
    const isNewestFirst = this.#before > cells[0].wall || after < cells[0].wall;
    if (isNewestFirst) cells.reverse();
    let split = this.#secondPassStart(cells, isNewestFirst ? after : this.#before);
    if (split === undefined) {
      if (!this.pass) this.unsettledRow ??= cells[0].row;
      split = this.pass === 'second' ? 0 : cells.length;
    }
    for (const { at, second } of cells.slice(split)) this.settle(at, second);
  }

  #secondPassStart(cells: readonly Repeated[], before: number): number | undefined {
    const stepsBack = cells.flatMap(({ wall }, i) => (i > 0 && wall < cells[i - 1].wall ? i : []));
    if (stepsBack.length > 0) return stepsBack.length === 1 ? stepsBack[0] : undefined;
    // Hourly data has no step back: it shows one stamp twice.
    const [{ wall, first, second }] = cells;
    const isHourly = Number.isNaN(before) || wall - before === second - first;
    const isDoubled = cells.length % 2 === 0 && cells.every((cell) => cell.wall === wall);
    return isHourly && isDoubled ? cells.length / 2 : undefined;
  }
}
