export { listFiles, type Paths } from './files.js';
export {
  openSource,
  readPart,
  readTable,
  scanFile,
  type FilePart,
  type FileSource,
  type ReadFileOptions,
} from './read.js';
