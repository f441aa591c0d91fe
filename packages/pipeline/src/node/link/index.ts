export {
  linkFiles,
  reduceFiles,
  type FromFiles,
  type LinkFilesOptions,
  type ReduceFilesOptions,
} from './files.js';
export type { FilterReference } from './filter.js';
export type { FileOptions } from './open.js';
