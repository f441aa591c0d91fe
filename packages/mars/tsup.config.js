import { packageBuild } from '../../tsup.base.js';

export default packageBuild(['src/index.ts', 'src/node.ts', 'src/worker.ts']);
