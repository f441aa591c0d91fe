import type { JobHandler } from '@hm/core';
import { scanFile } from '@hm/table/internal/read';
import { reduceFile } from './node/link/job.js';
import { fitSensorBlocks } from './sensor/train/blocks.js';
import { fitSensorFold, runSensorTrial } from './sensor/train/tuning.js';

/** The handlers that a worker finds by name alone, with no `module`. */
export const builtInHandlers: readonly JobHandler<unknown, unknown>[] = [
  scanFile,
  reduceFile,
  fitSensorBlocks,
  fitSensorFold,
  runSensorTrial,
];
