import { parentPort, workerData } from 'node:worker_threads';
import { Booster } from './boost/booster.js';
import type { Assignment } from './node/parallel.js';
import { disband, SharedTeam } from './node/shared-team.js';

const { job, memory, rank } = workerData as Assignment;
const booster = new Booster(job, new SharedTeam(rank, memory));
parentPort?.postMessage('ready');
try {
  // The calling thread keeps the trees and ends the fit, which makes the next exchange throw.
  for (;;) booster.nextRound();
} finally {
  disband(memory);
}
