export { fitHuber, fitRidge, type HuberOptions, type RidgeOptions } from './fit.js';
export { loadLinear, type LinearModel, type LinearTerm, type SavedLinear } from './model.js';
