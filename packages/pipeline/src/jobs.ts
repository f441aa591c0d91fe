import type { JobHandler } from '@hm/core';
import { scanFile } from '@hm/table/internal/read';
import { reduceFile } from './node/link/job.js';
import { fitSensorFolds } from './train/run-folds.js';
import { prepareSensorFold, runSensorTrial } from './train/tuning.js';

/** The handlers that a worker finds by name alone, with no `module`. */
export const builtInHandlers: readonly JobHandler<unknown, unknown>[] = [
  scanFile,
  reduceFile,
  fitSensorFolds,
  prepareSensorFold,
  runSensorTrial,
];
