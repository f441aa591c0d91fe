/** This file lies beside the worker's, both in the sources and in the build. */
export const WORKER_URL = new URL('./worker.js', import.meta.url);
