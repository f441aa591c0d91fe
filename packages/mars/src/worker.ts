import { parentPort, workerData } from 'node:worker_threads';
import { answerCaller } from '@hm/core';
import { fitClasses } from './classify/fit.js';
import { readSample } from './fit/read.js';
import { fitSample } from './fit/stages.js';
import type { Task } from './node/in-worker.js';

const task = workerData as Task;
void answerCaller(parentPort, (onProgress) => {
  const settings = { ...task.settings, onProgress };
  return 'y' in task
    ? fitSample(readSample(task.x, [['y', task.y]], settings), settings)
    : fitClasses(task.x, task.targets, settings);
});
