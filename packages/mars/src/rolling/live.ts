import {
  HmError,
  readFeatures,
  readNumber,
  readOptions,
  trainingRules,
  type RowFor,
  type Settled,
} from '@hm/core';
import { checkResults } from '../fit/read.js';
import type { MarsModel } from '../model/model.js';
import { Forecaster, unknownTicket, type ForecastMethod } from './forecaster.js';
import {
  rollingChecks,
  withRollingDefaults,
  type RollingOptions,
  type RollingSettings,
} from './options.js';
import { reshapedFor } from './reshape.js';
import { readRolling, saveRolling, type SavedRollingMars } from './saved.js';

/** A measured result. `NaN`, `null` and `undefined` say that there will be none. */
type Measurement = number | null | undefined;

/**
 * MARS on a moving window, one row at a time (Díaz, Fernández and Prieto, Metals 10(1) 41, 2020).
 * Each key of a recorded row is an input, missing in the rows that lack it. A call that throws changes nothing.
 *
 * A new key that is spelt much like an absent one is refused. Rules such as `linear` may name lags.
 *
 * @example
 * const live = new RollingMars(paperSettings);
 * const forecast = live.predictOne(heat);
 * live.observe(heat, measured);
 */
export class RollingMars<Name extends string = string, Optional extends string = never> {
  readonly #settings: RollingSettings;
  #forecaster: Forecaster | undefined;

  constructor(options: RollingOptions = {}) {
    this.#settings = withRollingDefaults(readOptions('RollingMars', options, rollingChecks()));
  }

  /** What the next forecast will come from. */
  get method(): ForecastMethod {
    return this.#forecaster?.method ?? 'none';
  }

  /** The model for the next forecast, once there is history for one. Lags are named `y[t-1]` and so on. */
  get model(): MarsModel | undefined {
    return this.#forecaster?.currentModel();
  }

  /** The forecast for the next row, from the results known now; `NaN` before the first result. */
  predictOne(row: RowFor<Name, Optional>): number {
    const forecaster = this.#forecaster ?? this.#startFrom(row);
    return forecaster.predict(forecaster.read(row, false));
  }

  /** The row with its lags, as {@link model} takes it: for an interval, or to explain the forecast. */
  inputsFor(row: RowFor<Name, Optional>): Record<string, number | string | null> | undefined {
    const forecaster = this.#forecaster;
    const model = forecaster?.currentModel();
    if (!forecaster || !model) return undefined;
    const cells = forecaster.cellsFor(forecaster.read(row, false), model);
    return Object.fromEntries(model.inputs.map((name, j) => [name, cells[j]]));
  }

  /** Records a row and its result. For a result that comes after later rows, use {@link defer}. */
  observe(row: RowFor<Name, Optional>, y: Measurement, weight = 1): void {
    const result = this.#readResult(y);
    this.resolve(this.defer(row, weight), result);
  }

  /** Records a row whose result is still to come, and returns the ticket for {@link resolve}. */
  defer(row: RowFor<Name, Optional>, weight = 1): number {
    if (readNumber(weight, 'weight') < 0) {
      throw new HmError('invalid-value', `weight is ${weight}, but must be 0 or more.`);
    }
    const forecaster = this.#forecaster ? reshapedFor(this.#forecaster, row) : this.#startFrom(row);
    const values = forecaster.read(row, true);
    this.#forecaster = forecaster;
    return forecaster.open(values, weight);
  }

  /** Gives a deferred row its result. Results may come in any order, or not at all. */
  resolve(ticket: number, y: Measurement): void {
    if (!this.#forecaster) throw unknownTicket(ticket);
    this.#forecaster.close(ticket, this.#readResult(y));
  }

  toJSON(): SavedRollingMars {
    return saveRolling(this.#settings, this.#forecaster);
  }

  /** @internal */
  static restore<Name extends string, Optional extends string>(
    saved: unknown,
  ): RollingMars<Name, Optional> {
    const { settings, forecaster } = readRolling(saved);
    const live = new RollingMars<Name, Optional>(settings);
    live.#forecaster = forecaster;
    return live;
  }

  #startFrom(row: RowFor<Name, Optional>): Forecaster {
    return new Forecaster(
      this.#settings,
      readFeatures([row], trainingRules(this.#settings)).schema,
    );
  }

  #readResult(y: Measurement): number {
    const result = readNumber(y, 'y', { missing: true });
    checkResults([result], this.#settings.family, () => 'y');
    return result;
  }
}

/** Restores a {@link RollingMars} that `JSON.stringify` wrote. Its tickets stay valid. */
export function loadRollingMars<Name extends string = string, Optional extends string = never>(
  saved: string | Settled,
): RollingMars<Name, Optional> {
  return RollingMars.restore(saved);
}
