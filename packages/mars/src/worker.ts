import { parentPort } from 'node:worker_threads';
import { serveTasks } from '@hm/core';
import { fitClasses } from './classify/fit.js';
import { readSample } from './fit/read.js';
import { fitSample } from './fit/stages.js';
import type { Task } from './node/in-worker.js';

serveTasks(parentPort, (task: Task, onProgress) => {
  const settings = { ...task.settings, onProgress };
  return 'y' in task
    ? fitSample(readSample(task.x, [['y', task.y]], settings), settings)
    : fitClasses(task.x, task.targets, settings);
});
