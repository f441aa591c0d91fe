export { HmError, type HmErrorCode } from '@hm/core';
export {
  registerLearner,
  type Inputs,
  type Learner,
  type LearnerData,
  type LearnerQuery,
  type LearnerRuntime,
  type Predictor,
} from './learners/learner.js';
export { loadMonitor } from './monitor/monitor.js';
export type { SavedSensor } from './sensor/saved.js';
export {
  loadSensor,
  type Forecast,
  type PredictOptions,
  type Sensor,
  type SensorNeeds,
} from './sensor/sensor.js';
export { Table } from './table/table.js';
