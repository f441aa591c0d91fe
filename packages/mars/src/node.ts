export { fitMarsClassifierInWorker, fitMarsInWorker } from './node/in-worker.js';
