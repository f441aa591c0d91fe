// Not for users: what @hm/pipeline needs, and may change in any release. Its runtime entry
// imports from here, public names too, so this file must reach no training code.
export { loadArimax } from './arimax/model.js';
export { loadEncoder, type Encoder } from './encode/encoder.js';
export {
  loadIntervals,
  type AdaptiveIntervals,
  type IssuedInterval,
} from './evaluate/intervals.js';
export { meanOf, scaleOf } from './numeric/moments.js';
export { correlationTime } from './numeric/autocorrelation.js';
export { percent, rounded } from './evaluate/words.js';
export { loadLinear } from './linear/model.js';
export { loadPls } from './linear/pls-model.js';
export { loadNetwork } from './network/model.js';
export {
  createMonitor,
  loadMonitor,
  type Monitor,
  type MonitorOptions,
} from './monitor/monitor.js';
export { summaryCheck, type InputSummary } from './monitor/summary.js';
export { loadOnlineProcess, saveBelief } from './process/online.js';
