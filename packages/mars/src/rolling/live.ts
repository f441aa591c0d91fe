import {
  HmError,
  readFeatures,
  readNumber,
  readOptions,
  rowReader,
  type RowFor,
  type RowReader,
} from '@hm/core';
import type { MarsModel } from '../model/model.js';
import { Forecaster, type ForecastMethod } from './forecaster.js';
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
  #running: { forecaster: Forecaster; read: RowReader } | undefined;

  constructor(options: RollingOptions = {}) {
    this.#settings = withRollingDefaults(readOptions('RollingMars', options, rollingChecks()));
  }

  /** What the next forecast will come from. */
  get method(): ForecastMethod {
    return this.#running?.forecaster.method ?? 'none';
  }

  /** The model for the next forecast, once there is history for one. Lags are named `y[t-1]` and so on. */
  get model(): MarsModel | undefined {
    return this.#running?.forecaster.currentModel();
  }

  /** The forecast for the next row, from the results known now; `NaN` before the first result. */
  predictOne(row: RowFor<Name>): number {
    const { forecaster, read } = this.#running ?? this.#startFrom(row);
    return forecaster.predict(read(row));
  }

  /** Records a row and its result. For a result that comes after later rows, use {@link defer}. */
  observe(row: RowFor<Name>, y: Measurement, weight = 1): void {
    const result = readNumber(y, 'y', { missing: true });
    this.resolve(this.defer(row, weight), result);
  }

  /** Records a row whose result is still to come, and returns the ticket for {@link resolve}. */
  defer(row: RowFor<Name>, weight = 1): number {
    if (readNumber(weight, 'weight') < 0) {
      throw new HmError('invalid-value', `weight is ${weight}, but must be 0 or more.`);
    }
    const { forecaster, read } = (this.#running ??= this.#startFrom(row));
    return forecaster.open(read(row), weight);
  }

  /** Gives a deferred row its result. Results may come in any order, or not at all. */
  resolve(ticket: number, y: Measurement): void {
    const forecaster = this.#running?.forecaster ?? new Forecaster(this.#settings, []);
    forecaster.close(ticket, readNumber(y, 'y', { missing: true }));
  }

  toJSON(): SavedRollingMars {
    return saveRolling(this.#settings, this.#running?.forecaster);
  }

  /** @internal */
  static restore<Name extends string>(saved: unknown): RollingMars<Name> {
    const { settings, forecaster } = readRolling(saved);
    const live = new RollingMars<Name>(settings);
    if (forecaster) live.#running = { forecaster, read: rowReader(forecaster.inputs) };
    return live;
  }

  #startFrom(row: RowFor<Name>): { forecaster: Forecaster; read: RowReader } {
    const { schema } = readFeatures([row]);
    return { forecaster: new Forecaster(this.#settings, schema), read: rowReader(schema) };
  }
}

/** Restores a {@link RollingMars} that `JSON.stringify` wrote. Its tickets stay valid. */
export function loadRollingMars<Name extends string = string>(
  saved: string | object,
): RollingMars<Name> {
  return RollingMars.restore(saved);
}
