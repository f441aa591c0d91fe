import { writeFileSync } from 'node:fs';
import { simulateCasts } from './simulated.js';

const { wind, coke, taphole, silicon } = simulateCasts();
const rows = silicon.map((value, i) => [wind[i], coke[i], taphole[i], value].join());
writeFileSync('casts.csv', ['wind,coke,taphole,Si', ...rows].join('\n'));
