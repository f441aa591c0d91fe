export { listFiles, type Paths } from './node/files.js';
export {
  openSource,
  readPart,
  readTable,
  type FilePart,
  type FileSource,
  type ReadFileOptions,
} from './node/read.js';
