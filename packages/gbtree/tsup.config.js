import { dualBuild } from '../../tsup.base.js';

export default dualBuild(['src/index.ts', 'src/node.ts', 'src/worker.ts']);
