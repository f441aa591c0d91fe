import { fitRidge } from '@hm/stats';
import { held, outlookInputs, pushOf, type Setting } from './outlook.js';
import type { PlantRecord } from './record.js';
import type { Outlook } from './state.js';

/** The weights are fitted at this many of the latest slots. With fewer than the least, the forecast simply stands. */
const SLOTS = { most: 3000, least: 40 };

/**
 * The outlook's weights. The result at the forecast's event stands in for the forecast, which is its
 * expectation, so they hold for any forecaster.
 */
export function fitOutlook(
  { results, breaks }: PlantRecord,
  {
    settings,
    disturbances,
  }: { settings: readonly Setting[]; disturbances: readonly Float64Array[] },
  shape: Omit<Outlook, 'weights'>,
  { delay, usesForecast }: { delay: number; usesForecast: boolean },
): Outlook {
  const { ahead, after, memory } = shape;
  const series = disturbances.map((values) => held([...values]));
  const x: number[][] = [];
  const y: number[] = [];
  breaks.forEach((start, run) => {
    const end = breaks.at(run + 1) ?? results.length;
    const within = (until: number): Setting[] =>
      settings.map(({ values, steps }) => ({ values: values.slice(start, until), steps }));
    const whole = within(end);
    const pushes = Array.from({ length: end - start }, (_, slot) => pushOf(whole, slot));
    for (let now = Math.max(start, results.length - SLOTS.most); now + after < end; now++) {
      const forecast = usesForecast ? results[now + ahead] : 0;
      if (Number.isNaN(forecast + results[now + after])) continue;
      const first = Math.max(start, now + 1 - memory);
      const past = {
        results: Array.from(results.subarray(first, now + 1), (result, i) =>
          first + i <= now - delay ? result : NaN,
        ),
        disturbances: series.map((values) => values.slice(first, now + 1)),
        pushAt: (slot: number) =>
          first + slot <= now
            ? pushes[first + slot - start]
            : pushOf(within(now + 1), first + slot - start),
      };
      const { level, inputs } = outlookInputs(past, forecast, shape);
      if (inputs.length === 0) continue;
      x.push(usesForecast ? inputs : inputs.with(0, 0));
      y.push(results[now + after] - pushes[now + after - start] - level);
    }
  });
  return { ...shape, weights: y.length < SLOTS.least ? [1] : fitRidge(x, y).coefficients };
}
