export {
  linkFiles,
  reduceFiles,
  type FromFiles,
  type LinkFilesOptions,
  type ReduceFilesOptions,
} from './files.js';
export type { FilterReference } from './filter.js';
export { reduceFile } from './job.js';
export type { FileOptions } from './open.js';
