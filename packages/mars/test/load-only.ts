export { loadMars } from '../src/index';
