export { HmError, type HmErrorCode, type Remedy } from '@hm/core';
export {
  registerLearner,
  type Inputs,
  type Learner,
  type LearnerData,
  type LearnerQuery,
  type LearnerRuntime,
  type Predictor,
} from './learners/learner.js';
export { loadMonitor } from '@hm/stats/internal';
export type { SavedSensor } from './sensor/saved.js';
export {
  loadSensor,
  type Forecast,
  type PredictOptions,
  type Sensor,
  type SensorNeeds,
} from './sensor/sensor.js';
export { Table } from '@hm/table/internal';
