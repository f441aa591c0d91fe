export type { Objective, TrialJob } from './objective.js';
export type { Choice, Parameter, ParametersOf, SearchSpace } from './space.js';
export type { Trial } from './trials.js';
export { tune, type TuneOptions, type TuneResult } from './tune.js';
