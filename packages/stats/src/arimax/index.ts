export { fitArimax, type ArimaxOptions } from './fit.js';
export { loadArimax, type ArimaxForecast, type ArimaxHistory, type ArimaxModel } from './model.js';
export type { SavedArimax } from './saved.js';
