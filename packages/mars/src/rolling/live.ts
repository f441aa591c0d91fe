import { HmError, readFeatures, readNumber, readOptions, type RowFor } from '@hm/core';
import { checkResults } from '../fit/read.js';
import type { MarsModel } from '../model/model.js';
import { INPUT_RULES } from '../model/names.js';
import { Forecaster, unknownTicket, type ForecastMethod } from './forecaster.js';
import {
  rollingChecks,
  withRollingDefaults,
  type RollingOptions,
  type RollingSettings,
} from './options.js';
import { readRolling, saveRolling, type SavedRollingMars } from './saved.js';

/** A measured result. `NaN`, `null` and `undefined` say that there will be none. */
type Measurement = number | null | undefined;

/**
 * MARS on a moving window, one row at a time (Díaz, Fernández and Prieto, Metals 10(1) 41, 2020).
 * The first row recorded fixes the inputs. A call that throws changes nothing.
 *
 * @example
 * const live = new RollingMars(paperSettings);
 * const forecast = live.predictOne(heat);
 * live.observe(heat, measured);
 */
export class RollingMars<Name extends string = string> {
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
  predictOne(row: RowFor<Name>): number {
    const forecaster = this.#forecaster ?? this.#startFrom(row);
    return forecaster.predict(forecaster.read(row, false));
  }

  /** The row with its lags, as {@link model} takes it: for an interval, or to explain the forecast. */
  inputsFor(row: RowFor<Name>): Record<string, number | string | null> | undefined {
    const forecaster = this.#forecaster;
    const model = forecaster?.currentModel();
    if (!forecaster || !model) return undefined;
    const cells = forecaster.cellsFor(forecaster.read(row, false), model);
    return Object.fromEntries(model.inputs.map((name, j) => [name, cells[j]]));
  }

  /** Records a row and its result. For a result that comes after later rows, use {@link defer}. */
  observe(row: RowFor<Name>, y: Measurement, weight = 1): void {
    const result = this.#readResult(y);
    this.resolve(this.defer(row, weight), result);
  }

  /** Records a row whose result is still to come, and returns the ticket for {@link resolve}. */
  defer(row: RowFor<Name>, weight = 1): number {
    if (readNumber(weight, 'weight') < 0) {
      throw new HmError('invalid-value', `weight is ${weight}, but must be 0 or more.`);
    }
    const forecaster = (this.#forecaster ??= this.#startFrom(row));
    return forecaster.open(forecaster.read(row, true), weight);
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
  static restore<Name extends string>(saved: unknown): RollingMars<Name> {
    const { settings, forecaster } = readRolling(saved);
    const live = new RollingMars<Name>(settings);
    live.#forecaster = forecaster;
    return live;
  }

  #startFrom(row: RowFor<Name>): Forecaster {
    return new Forecaster(this.#settings, readFeatures([row], INPUT_RULES).schema);
  }

  #readResult(y: Measurement): number {
    const result = readNumber(y, 'y', { missing: true });
    checkResults([result], this.#settings.family, () => 'y');
    return result;
  }
}

/** Restores a {@link RollingMars} that `JSON.stringify` wrote. Its tickets stay valid. */
export function loadRollingMars<Name extends string = string>(
  saved: string | object,
): RollingMars<Name> {
  return RollingMars.restore(saved);
}
