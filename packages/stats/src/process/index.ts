export {
  fitGaussianProcess,
  fitOnlineProcess,
  type OnlineProcessOptions,
  type ProcessOptions,
} from './fit.js';
export type { Belief } from './kalman.js';
export type { ProcessSettings } from './kernel.js';
export {
  loadGaussianProcess,
  type GaussianProcess,
  type ProcessPredictOptions,
  type SavedGaussianProcess,
} from './model.js';
export {
  loadOnlineProcess,
  saveBelief,
  type OnlineProcess,
  type SavedBelief,
  type SavedOnlineProcess,
} from './online.js';
