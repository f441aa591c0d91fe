// Fits MARS, reads its equation, forecasts with an interval and exports the model to SQL.
import { exportMars, fitMars } from '@hm/mars';
import { simulateRoute } from '../torpedo-route.js';

const { x, temperature } = simulateRoute(2000);
const mars = fitMars(x, temperature, { intervals: true });
console.log(mars.equation('temperature'));

const heat = {
  initialTemperature: 1480,
  holdingHours: 6,
  pretreatmentMinutes: 18,
  emptyTorpedoHours: 4,
  emptyLadleHours: 0.5,
};
const { lower, upper } = mars.predictInterval([heat], { level: 0.9 });
console.log(
  `\nThe next heat: ${mars.predictOne(heat).toFixed(0)} °C, from ${lower[0].toFixed(0)} to ${upper[0].toFixed(0)}.`,
);
console.log(`\nSELECT ${exportMars(mars, 'sql')} AS temperature FROM heats`);
