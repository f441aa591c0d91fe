import { packageBuild } from '../../tsup.base.js';

export default packageBuild([
  'src/index.ts',
  'src/internal.ts',
  'src/node.ts',
  'src/runtime.ts',
  'src/worker.ts',
]);
