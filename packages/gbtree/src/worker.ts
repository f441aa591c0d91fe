import { parentPort, workerData } from 'node:worker_threads';
import { serveTasks } from '@hm/core';
import { Booster } from './boost/booster.js';
import { loadGbtree } from './model.js';
import { leadFit, type Assignment, type Outcome, type Task } from './node/lead.js';
import { disband, SharedTeam } from './node/shared-team.js';

function follow({ job, memory, rank }: Assignment): void {
  const booster = new Booster(job, new SharedTeam(rank, memory));
  parentPort?.postMessage('ready');
  try {
    // The leading thread keeps the trees and ends the fit, which makes the next exchange throw.
    for (;;) booster.nextRound();
  } finally {
    disband(memory);
  }
}

async function lead(
  { x, y, options, initialModel: saved }: Task,
  onProgress: (progress: unknown) => void,
): Promise<Outcome> {
  const initialModel = saved && loadGbtree(saved);
  const model = await leadFit(x, y, { ...options, initialModel, onProgress });
  return { saved: model.toJSON(), history: model.history };
}

if (workerData) follow(workerData as Assignment);
else serveTasks(parentPort, lead);
