export type { Choice, Parameter, ParametersOf, SearchSpace } from './space.js';
export type { Trial } from './trials.js';
export { tune, type Objective, type TrialJob, type TuneOptions, type TuneResult } from './tune.js';
