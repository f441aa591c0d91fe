// Learns what a thermocouple usually does, then judges new readings one at a time.
import { fitSensorFilter } from '@hm/anomaly';
import { createRandom } from '@hm/core';

const random = createRandom(0);
const history = Array.from({ length: 1000 }, () => 450 + 2 * random.normal());

const filter = fitSensorFilter(history, { limits: { min: 50, max: 2200 } });
const stream = filter.stream();

for (const reading of [451, 449, 450, 452, 448, 1500, 451, -10, 450]) {
  console.log(reading, stream.push(reading));
}
