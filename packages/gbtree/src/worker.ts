import { parentPort, workerData } from 'node:worker_threads';
import { answerCaller } from '@hm/core';
import { Booster } from './boost/booster.js';
import { loadGbtree } from './model/model.js';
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

function lead({ x, y, options, initialModel: saved }: Task): Promise<void> {
  return answerCaller(parentPort, async (onProgress): Promise<Outcome> => {
    const initialModel = saved && loadGbtree(saved);
    const model = await leadFit(x, y, { ...options, initialModel, onProgress });
    return { saved: model.toJSON(), history: model.history };
  });
}

const given = workerData as Assignment | Task;
if ('rank' in given) follow(given);
else void lead(given);
