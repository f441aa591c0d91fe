// What Fast MARS gains and costs on wide fits of high degree.
import { fitMars, regressionMetrics } from '@hm/mars';
import { formatTime, time } from '../harness.js';
import { friedman } from './cases.js';

const ROWS = 3000;

export function timeParents(): Record<string, string>[] {
  const { x, y } = friedman(2 * ROWS, 40);
  const [training, fresh] = [0, ROWS].map((from) =>
    Object.fromEntries(Object.entries(x).map(([name, v]) => [name, v.subarray(from, from + ROWS)])),
  );
  return [undefined, 20, 10, 5].map((maxParents) => {
    const options = { maxDegree: 4, maxTerms: 101, threshold: 0, maxParents };
    const fit = () => fitMars(training, y.subarray(0, ROWS), options);
    const { rmse } = regressionMetrics(y.subarray(ROWS), fit().predict(fresh));
    return {
      maxParents: String(maxParents ?? 'all'),
      time: formatTime(time(fit, 3, 0)),
      'RMSE on new rows': rmse.toFixed(3),
    };
  });
}
