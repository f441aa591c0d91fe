export { fitNetwork } from './fit.js';
export { loadNetwork, type NetworkModel, type SavedNetwork } from './model.js';
export type { NetworkOptions } from './options.js';
