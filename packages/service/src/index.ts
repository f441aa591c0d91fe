export type { Feed, IssuedForecast, Output, Row, Source } from './connect/connection.js';
export type { Exports } from './connect/folder.js';
export { fetchQuery } from './connect/sql/fetch.js';
export type { Health, ListedForecast, Notice, Replay, Service, ServiceOptions } from './types.js';
export { startService } from './service.js';
export { readStoredRows, rollBack, type Rollback } from './store/visit.js';
