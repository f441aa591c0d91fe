export type { Terminal } from './output/terminal.js';
export { run } from './run.js';
