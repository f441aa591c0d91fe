// Errors on real data beside earth's. The package's tests assert on the cross-validated ones.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fitMars, paperSettings, regressionMetrics, rollingForecast } from '@hm/mars';
import { readColumns } from '../anomaly/real-data.js';
import { DATA, runPeer } from '../harness.js';
import { runEarth } from './earth.js';

export const SETS = ['trees', 'mtcars', 'swiss', 'airquality', 'quakes', 'mcycle', 'etitanic'];

const FOLDS = 10;

/** Our cross-validated squared error over earth's on the same folds, at degrees 1 and 2. */
export function errorRatios(set: string, repeats: number): number[] {
  const path = `../reference/earth/${set}`;
  const { response } = JSON.parse(readFileSync(`${DATA}${path}.json`, 'utf8')) as {
    response: string;
  };
  const { [response]: y, w, ...x } = readColumns(`${path}.csv`, 0);
  const script = fileURLToPath(new URL('earth-folds.R', import.meta.url));
  const args = [script, `${DATA}${path}.csv`, response, String(FOLDS), String(repeats)];
  return (runPeer('Rscript', args) as number[]).map((earth, d) => {
    let squares = 0;
    for (let run = 0; run < FOLDS * repeats; run++) {
      const shift = Math.floor(run / FOLDS);
      const weights = y.map(
        (_, i) => +((i + shift * Math.floor(i / FOLDS)) % FOLDS !== run % FOLDS),
      );
      fitMars(x, y, { maxDegree: d + 1, weights })
        .predict(x)
        .forEach((value, i) => (squares += (1 - weights[i]) * (value - y[i]) ** 2));
    }
    return squares / (repeats * y.length) / earth;
  });
}

export function crossValidation(): Record<string, string>[] {
  const ratios = SETS.map((set) => errorRatios(set, 10));
  return [0, 1].map((d) => ({
    degree: String(d + 1),
    ...Object.fromEntries(SETS.map((set, k) => [set, ratios[k][d].toFixed(2)])),
  }));
}

export function gasTurbine(): Record<string, string>[] {
  const { NOX: y, CO, ...x } = readColumns('gas-turbine/gt_2015.csv', 0);
  const steps = Math.ceil(0.15 * y.length);
  const start = y.length - steps;
  const { window, lags, ...paperFit } = paperSettings;
  const errorOf = (predicted: Float64Array): string =>
    regressionMetrics(y, predicted).mae.toFixed(3);
  const last = errorOf(y.map((_, i) => (i < start ? NaN : y[i - 1])));
  return [
    { name: 'defaults, refitted every 10 rows', settings: {}, refitEvery: 10 },
    { name: '`paperSettings`, refitted every row', settings: paperFit, refitEvery: 1 },
  ].map(({ name, settings, refitEvery }) => {
    const rolling = { window, lags, refitEvery };
    return {
      'gas turbine': name,
      'last value': last,
      earth: runEarth({ x, y }, settings, 1, { ...rolling, steps }).mae.toFixed(3),
      ours: errorOf(rollingForecast(x, y, { ...settings, ...rolling, start }).predicted),
    };
  });
}
