// Not for users: what @hm/cli and the playground need to go from files to a config, and what
// @hm/service needs to tell rows and results apart as a sensor does. It may change in any release.
export { draftConfig, type Draft, type Question, type Task } from './draft/draft.js';
export { groupExports, type Export } from './draft/exports.js';
export { sharedEnds, sourceName } from './draft/naming.js';
export { requireOldestFirst } from './draft/order.js';
export { findTime, requireTarget, sourceWith, type ColumnChoices } from './draft/target-source.js';
export { joinTimes, optionsApart, timesName, withOwnTimes } from './draft/times-table.js';
export { requireZones } from './draft/zones.js';
export { findBookmark } from './forecast/bookmark.js';
export { readersOf } from './forecast/engine.js';
export { EventLog } from './history/events.js';
export { RowCodec } from './history/held-rows.js';
export { delayOf, horizonOf, sourceOf, type Plan } from './plan/plan.js';
export { isUpToDate } from './results/up-to-date.js';
export { neededSince, type Wanted } from './results/needed.js';
export { againstBestBaseline } from './results/performance.js';
export { isSameTask } from './results/compare.js';
