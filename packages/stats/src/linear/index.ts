export { fitHuber, fitRidge, type HuberOptions, type RidgeOptions } from './fit.js';
export { loadLinear, type LinearModel, type LinearTerm, type SavedLinear } from './model.js';
export { loadPls, type PlsModel, type SavedPls } from './pls-model.js';
export { fitPls, type PlsOptions } from './pls.js';
