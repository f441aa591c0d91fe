export { HmError, type HmErrorCode } from '@hm/core';
export { loadMonitor } from '@hm/stats/internal';
export { Table } from '@hm/table/internal';
export type { AdviseOptions, WhatIfOptions } from './forecast/actions.js';
export type { Chance } from './forecast/chance.js';
export type { Contribution, Explanation } from './forecast/explain.js';
export {
  loadSensorSet,
  SensorSet,
  type SavedSensorSet,
  type SetForecast,
} from './forecast/sensor-set.js';
export type { Spec } from './plan/plan.js';
export type { PredictOptions } from './forecast/engine.js';
export type { Forecast } from './forecast/forecaster.js';
export {
  loadLiveSensor,
  type AddOptions,
  type LiveOptions,
  type LiveSensor,
} from './forecast/live.js';
export type { SavedLiveSensor } from './forecast/live-saved.js';
export type { SavedSensor } from './forecast/saved.js';
export { loadSensor, type Sensor, type SensorNeeds } from './forecast/sensor.js';
export type { Status } from './forecast/status.js';
export type { Added } from './history/live-source.js';
export type {
  Inputs,
  Learner,
  LearnerData,
  LearnerQuery,
  LearnerRuntime,
  Predictor,
} from './learners/learner.js';
export { registerLearner } from './learners/registry.js';
export type { Advice, WhatIf } from './response/answers.js';
export type { Control, ControlResponse, ResponseStep } from './response/state.js';
