// Not for users: the parts of a read that @hm/pipeline and @hm/cli build on.
export { diskFile } from './files.js';
export { scanFile } from './scan.js';
export { conformer } from '../read/combine/conform.js';
export { Overlaps, spanOf } from '../read/combine/overlap.js';
export type { ByteFile } from '../read/formats/records.js';
export { Notes } from '../read/notes.js';
export { FilePass, type FileReport } from '../read/pass.js';
export { streamAll } from '../read/stream.js';
export { tailOf } from '../read/tail.js';
export {
  readChecks,
  requestOf,
  survey,
  timeOf,
  type Request,
  type ScanJob,
  type Scanner,
} from '../read/survey.js';
