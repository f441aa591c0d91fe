import { simulateFurnace } from '../../../examples/furnace/simulate.js';
import { writeFurnace } from '../../../examples/furnace/write.js';

await writeFurnace(simulateFurnace({ days: 3, tags: 13 }), '.');

export const times = Float64Array.of(0, 3_600_000, 7_200_000);
export const values = Float64Array.of(180, 182, 181);
export const eventTimes = Float64Array.of(14_400_000);
export const [horizon, stamp, time, cutoff] = [0, 0, 14_400_000, 14_400_000];
export const { signal } = new AbortController();
export const onProgress = (): void => undefined;
