// Stands in for the built worker.js when the pool runs from source, under vitest or tsx.
import { register } from 'tsx/esm/api';

register();
export default (await import('../worker.ts')).default;
