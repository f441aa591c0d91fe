import {
  check,
  progressChecks,
  readFeatures,
  readOptions,
  readVector,
  readWeights,
  throwIfAborted,
  trainingRules,
  type Features,
  type Target,
} from '@hm/core';
import { checkResults } from '../fit/read.js';
import type { MarsModel } from '../model/model.js';
import type { MarsOptions } from '../options.js';
import { Forecaster, type ForecastMethod } from './forecaster.js';
import { rollingChecks, withRollingDefaults, type RollingOptions } from './options.js';
import { replay, replayChecks, type ReplayOptions } from './replay.js';

/** The options of {@link rollingForecast}. Progress counts forecasts. */
export interface RollingForecastOptions
  extends RollingOptions, ReplayOptions, Pick<MarsOptions, 'weights' | 'onProgress' | 'signal'> {}

/** What {@link rollingForecast} returns. */
export interface RollingForecast {
  /** One value a row: `NaN` before `start`, and before the first result is known. */
  predicted: Float64Array;
  /** What each row's forecast came from. */
  methods: ForecastMethod[];
  /** The model behind the last forecast, unless that was a moving average. */
  model: MarsModel | undefined;
}

/**
 * Forecasts each row from the rows before it, as a {@link RollingMars} would have done live.
 * A missing value in `y` is a result that never came.
 *
 * @example
 * const { predicted } = rollingForecast(x, y, { ...paperSettings, start: 10_000 });
 */
export function rollingForecast(
  x: Features,
  y: Target,
  options: RollingForecastOptions = {},
): RollingForecast {
  const { start, delay, weights, onProgress, signal, ...settings } =
    readOptions<RollingForecastOptions>('rollingForecast', options, {
      ...rollingChecks(),
      ...replayChecks(),
      ...progressChecks(),
      weights: check.list(),
    });
  const { schema, columns, rows } = readFeatures(x, trainingRules(settings));
  const results = readVector(y, 'y', { rows, missing: true });
  checkResults(results, settings.family, (row) => `y, row index ${row},`);
  const rowWeights = readWeights(weights, rows);

  const forecaster = new Forecaster(withRollingDefaults(settings), schema);
  const methods = new Array<ForecastMethod>(rows).fill('none');
  const first = start ?? 0;
  const values = new Float64Array(columns.length);
  const valuesAt = (row: number): Float64Array => {
    for (let j = 0; j < values.length; j++) values[j] = columns[j][row];
    return values;
  };
  const predicted = replay(
    rows,
    { start, delay },
    {
      arrive(row) {
        forecaster.close(row, results[row]);
      },
      forecast(row) {
        throwIfAborted(signal);
        methods[row] = forecaster.method;
        const forecast = forecaster.predict(valuesAt(row));
        onProgress?.({ done: row + 1 - first, total: rows - first });
        return forecast;
      },
      record: (row) => forecaster.open(valuesAt(row), rowWeights?.[row] ?? 1),
    },
  );
  return { predicted, methods, model: forecaster.currentModel() };
}
