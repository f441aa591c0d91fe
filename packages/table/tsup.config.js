import { packageBuild } from '../../tsup.base.js';

export default packageBuild([
  'src/index.ts',
  'src/node.ts',
  'src/internal.ts',
  'src/node/internal.ts',
]);
