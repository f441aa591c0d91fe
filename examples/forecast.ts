// Forecasts a target one row at a time with the temperature paper's method, beside two baselines.
//   tsx examples/forecast.ts                                  the simulated torpedo route
//   tsx examples/forecast.ts FILE --target NOX --ignore CO    a file of your own
import {
  HmError,
  movingAverageForecast,
  paperSettings,
  regressionMetrics,
  rollingForecast,
} from '@hm/mars';
import { Command } from 'commander';
import { fileTask, routeTask, withTaskOptions, type Task, type TaskOptions } from './task.js';

function report({ title, target, x, y, start, delay }: Task): void {
  console.log(
    `${title}\nForecasting the last ${y.length - start} of ${y.length} rows, one at a time.\n`,
  );
  const began = performance.now();
  const mars = rollingForecast(x, y, { ...paperSettings, start, delay });
  const seconds = (performance.now() - began) / 1000;

  const forecasts = {
    'moving-window MARS': mars,
    'moving average of 5': movingAverageForecast(y, { start, delay }),
    'last value': movingAverageForecast(y, { window: 1, start, delay }),
  };
  const line = (name: string, cells: string[]): string =>
    name.padEnd(20) + cells.map((cell) => cell.padStart(11)).join('');
  console.log(line('', ['MAE', 'RMSE']));
  for (const [name, { predicted }] of Object.entries(forecasts)) {
    const { mae, rmse } = regressionMetrics(y, predicted);
    console.log(line(name, [mae.toPrecision(4), rmse.toPrecision(4)]));
  }
  console.error(`\nMARS was refitted for every forecast, in ${seconds.toFixed(1)} s in all.`);
  console.log(
    mars.model
      ? `\nThe last model, where y[t-1] is the latest known ${target}:\n${mars.model.equation(target)}`
      : '\nThere are too few rows for MARS, so it fell back to the moving average.',
  );
}

const program = withTaskOptions(new Command('forecast')).parse();
const file = program.args.at(0);
try {
  report(file === undefined ? routeTask() : await fileTask(file, program.opts<TaskOptions>()));
} catch (error) {
  if (!(error instanceof HmError)) throw error;
  program.error(error.message);
}
