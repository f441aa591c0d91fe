import { simulateFurnace } from '../../../examples/furnace/simulate.js';
import { writeFurnace } from '../../../examples/furnace/write.js';

await writeFurnace(simulateFurnace({ days: 3, tags: 13 }), '.');
