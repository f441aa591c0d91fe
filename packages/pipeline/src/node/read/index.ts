export { listFiles, type Paths } from './files.js';
export {
  openSource,
  readPart,
  readTable,
  type FilePart,
  type FileSource,
  type ReadFileOptions,
} from './read.js';
export { scanFile } from './scan.js';
