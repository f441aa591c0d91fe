import { HmError } from '@hm/core';
import { fitMarsSizes, paperSettings } from '@hm/mars';
import { fitArimax, type JobHandler } from '@hm/pipeline';
import type { Task } from '../task.js';
import type { Configuration } from './plan.js';

/** Configurations that differ at most in M_F and d, and the rows to forecast with each. */
export interface ScoreJob extends Pick<Task, 'x' | 'y' | 'delay'> {
  configurations: Configuration[];
  rows: number[];
}

/** The rows that have a result, and for each row how many of those are known when it is forecast. */
export function historyOf({ y, delay }: Pick<Task, 'y' | 'delay'>) {
  const measured: number[] = [];
  const known = Array.from(y, (_, row) => {
    const arrived = row - Math.max(1, delay);
    if (arrived >= 0 && !Number.isNaN(y[arrived])) measured.push(arrived);
    return measured.length;
  });
  return { measured, known };
}

/** One forecast of a row for each of the job's configurations. */
type Forecaster = (row: number) => number[];

function movingAverage(job: ScoreJob, w: number): Forecaster {
  const { measured, known } = historyOf(job);
  return (row) => [
    measured.slice(known[row] - w, known[row]).reduce((sum, past) => sum + job.y[past], 0) / w,
  ];
}

/** A regression with ARIMA(1, 0, 1) errors, refitted for every row. `NaN` with more inputs than it can take. */
function arimax(job: ScoreJob, w: number): Forecaster {
  const { measured, known } = historyOf(job);
  const inputs = (from: number, to: number) =>
    Object.fromEntries(Object.entries(job.x).map(([name, v]) => [name, v.subarray(from, to)]));
  return (row) => {
    const [from, to] = [measured[known[row] - w], measured[known[row] - 1] + 1];
    try {
      const model = fitArimax(inputs(from, to), job.y.subarray(from, to));
      return model.forecast(inputs(to, row + 1)).mean.slice(-1);
    } catch (error) {
      if (error instanceof HmError && error.code === 'invalid-shape') return [NaN];
      throw error;
    }
  };
}

/** What `rollingForecast` gives with `clamp: false`, but every M_F and d comes from one forward pass. */
function mars(job: ScoreJob, configurations: (Configuration & { method: 'mars' })[]): Forecaster {
  const [{ w, I, L }] = configurations;
  const { measured, known } = historyOf(job);
  const lags = Array.from({ length: L }, (_, lag) =>
    Float64Array.from(known, (count) => job.y[measured[count - lag - 1]]),
  );
  const columns = [...Object.values(job.x), ...lags];
  const [y, ...inputs] = [job.y, ...columns].map((v) => Float64Array.from(measured, (r) => v[r]));
  const sizes = configurations.map(({ MF, d }) => ({ maxTerms: MF, penalty: d }));
  const options = { maxDegree: I, threshold: paperSettings.threshold };
  return (row) => {
    const inWindow = (values: Float64Array) => values.subarray(known[row] - w, known[row]);
    const x = Object.fromEntries(inputs.map((values, j) => [`x${j}`, inWindow(values)]));
    const now = columns.map((values) => values[row]);
    return fitMarsSizes(x, inWindow(y), sizes, options).map((model) => model.predictOne(now));
  };
}

/** The sum of the absolute errors of each configuration. */
export const sumErrors: JobHandler<ScoreJob, number[]> = {
  name: 'sumErrors',
  module: import.meta.url,
  run(job) {
    const { configurations, rows, y } = job;
    const [{ method, w }] = configurations;
    const forecast =
      method === 'mars'
        ? mars(
            job,
            configurations.filter((c) => c.method === 'mars'),
          )
        : (method === 'arimax' ? arimax : movingAverage)(job, w);
    const sums = configurations.map(() => 0);
    for (const row of rows)
      forecast(row).forEach((value, k) => (sums[k] += Math.abs(value - y[row])));
    return sums;
  },
};
