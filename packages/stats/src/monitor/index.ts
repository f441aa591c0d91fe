export type { InputDrift } from './drift.js';
export type { Finding } from './findings.js';
export {
  createMonitor,
  loadMonitor,
  type Monitor,
  type MonitoredForecast,
  type MonitoredResult,
  type MonitorOptions,
  type MonitorReference,
  type MonitorReport,
} from './monitor.js';
export type { Performance } from './performance.js';
export type { SavedMonitor } from './saved.js';
export { summariseInputs, type InputSummary } from './summary.js';
