import { check, describeValue, HmError, parseSaved, readSaved, type Envelope } from '@hm/core';
import type { Duration } from '../link/clock.js';
import type { TableLike } from '../link/tables.js';
import { horizonOf } from '../plan/plan.js';
import { partCheck } from '../plan/saved.js';
import type { PredictOptions } from './engine.js';
import type { Forecast } from './forecaster.js';
import { SENSOR_ENVELOPE, type SavedSensor } from './saved.js';
import { loadSensor, Sensor } from './sensor.js';

const ENVELOPE = { format: 'hm-sensor-set', version: 1 } as const;

/** What `JSON.stringify` writes for a set. */
export interface SavedSensorSet extends Envelope<'hm-sensor-set'> {
  sensors: SavedSensor[];
}

/** A forecast that says which of a set's it is. */
export interface SetForecast extends Forecast {
  target: string;
  horizon: Duration;
  /** Nothing known after this was used. */
  cutoff: number;
}

/** The sensors of several targets and horizons, which are saved and asked together. */
export class SensorSet {
  readonly sensors: readonly Sensor[];

  constructor(sensors: readonly Sensor[]) {
    if (!check.isList(sensors) || !sensors[0] || !sensors.every((each) => each instanceof Sensor)) {
      throw new HmError(
        'invalid-value',
        `A set needs a list of one or more sensors, but got ${describeValue(sensors)}.`,
      );
    }
    this.sensors = [...sensors];
  }

  /**
   * Each sensor's forecast from one cut-off.
   *
   * @example
   * for (const { target, horizon, value } of set.predict(tables)) console.log(target, horizon, value);
   */
  predict(tables: Readonly<Record<string, TableLike>>, options?: PredictOptions): SetForecast[] {
    return this.sensors.map((sensor) => {
      const { column: target, horizon } = sensor.target;
      const forecast = sensor.predict(tables, options);
      return { target, horizon, cutoff: forecast.time - horizonOf(sensor.state.plan), ...forecast };
    });
  }

  toJSON(): SavedSensorSet {
    return { ...ENVELOPE, sensors: this.sensors.map((sensor) => sensor.toJSON()) };
  }
}

/** Opens a set that `JSON.stringify` wrote, or a single sensor as a set of one. */
export function loadSensorSet(saved: string | object): SensorSet {
  const file = parseSaved(saved, SENSOR_ENVELOPE.format);
  if ((file as Partial<Envelope> | null)?.format !== ENVELOPE.format) {
    return new SensorSet([loadSensor(file as object)]);
  }
  return readSaved(file, ENVELOPE, (value, path) => {
    const { sensors } = check.object({ sensors: check.array(partCheck) })(value, path);
    return new SensorSet(sensors.map(loadSensor));
  });
}
