import { dualBuild } from '../../tsup.base.js';

export default dualBuild();
