export type { Feed, IssuedForecast, Output, Row, Source } from './connect/connection.js';
