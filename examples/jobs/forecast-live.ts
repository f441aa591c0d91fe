// Forecasts each heat as it comes, learns from results that arrive late, and survives a restart.
import { Table } from '@hm/pipeline';
import { loadRollingMars, paperSettings, regressionMetrics, RollingMars } from '@hm/mars';
import { simulateRoute } from '../torpedo-route.js';

const HEATS_LATE = 2;
const { x, temperature } = simulateRoute(600);

let live = new RollingMars(paperSettings);
const forecasts: number[] = [];
const tickets: number[] = [];

for (const [i, heat] of Table.fromColumns(x).toRows().entries()) {
  if (i >= HEATS_LATE) live.resolve(tickets[i - HEATS_LATE], temperature[i - HEATS_LATE]);
  forecasts.push(live.predictOne(heat));
  tickets.push(live.defer(heat));

  // The saved text holds the window and the heats that await results.
  if (i === 300) live = loadRollingMars(JSON.stringify(live));
}

const { mae } = regressionMetrics(temperature, forecasts);
console.log(`Off by ${mae.toFixed(2)} °C on average.`);
