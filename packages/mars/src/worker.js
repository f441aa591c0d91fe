// Starts the worker from the sources, as in tests. The build writes its own worker.js.
import { tsImport } from 'tsx/esm/api';

await tsImport('./worker.ts', import.meta.url);
