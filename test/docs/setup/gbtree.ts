import { copyFileSync } from 'node:fs';
import { simulateCasts } from './simulated.js';

const [earlier, later] = [simulateCasts(), simulateCasts(100, 1)];

export const x = { wind: earlier.wind, taphole: earlier.taphole };
export const y = earlier.silicon;
export const laterX = { wind: later.wind, taphole: later.taphole };
export const laterY = later.silicon;

const fixtures = new URL('../../../packages/gbtree/test/fixtures/', import.meta.url);
copyFileSync(new URL('xgboost.ubj', fixtures), 'model.ubj');
copyFileSync(new URL('lightgbm.txt', fixtures), 'model.txt');
