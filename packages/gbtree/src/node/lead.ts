import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { HmError } from '@hm/core';
import type { Job } from '../boost/job.js';
import { Training } from '../boost/training.js';
import { blockCount, SOLO } from '../grow/team.js';
import { histogramLength } from '../grow/workspace.js';
import type { GbtreeModel, History, Prediction } from '../model.js';
import type { SavedGbtree } from '../model/saved.js';
import type { GbtreeOptions } from '../options.js';
import { WORKER_URL } from '../worker-url.js';
import { createTeamMemory, disband, SharedTeam, type TeamMemory } from './shared-team.js';

export interface Threads {
  /**
   * How many threads grow the trees. By default one for each core, and fewer where the fit is too
   * small to repay starting them.
   */
  threads?: number;
}

export type ParallelOptions<Name extends string = string> = GbtreeOptions<Name> & Threads;

/** What the worker that leads a fit is sent. */
export interface Task {
  readonly x: unknown;
  readonly y: Float64Array;
  readonly options: ParallelOptions;
  readonly initialModel: SavedGbtree | undefined;
}

/** What it sends back. */
export interface Outcome {
  readonly saved: SavedGbtree;
  readonly history: History;
}

/** What each other worker is sent. */
export interface Assignment {
  readonly job: Job;
  readonly memory: TeamMemory;
  readonly rank: number;
}

/** By default, each thread gets at least this many rows, and cells over all its trees. */
const ROWS_PER_THREAD = 8192;
const CELLS_PER_THREAD = 1e8;

function teamSize({ matrix, rounds, margins }: Job, threads: number | undefined): number {
  const cells = matrix.rows * matrix.lanes.length * rounds * margins.length;
  const worthwhile = Math.min(
    availableParallelism(),
    matrix.rows / ROWS_PER_THREAD,
    cells / CELLS_PER_THREAD,
  );
  return Math.max(1, Math.min(threads ?? Math.floor(worthwhile), blockCount(matrix.rows)));
}

const allocateShared = (bytes: number): SharedArrayBuffer => new SharedArrayBuffer(bytes);

/** The memory of an array if it is all shared, or else a shared copy. */
function sharedBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): SharedArrayBuffer {
  if (buffer instanceof SharedArrayBuffer && buffer.byteLength === byteLength) return buffer;
  const copy = allocateShared(byteLength);
  new Uint8Array(copy).set(new Uint8Array(buffer, byteOffset, byteLength));
  return copy;
}

/** The job with its inputs in shared memory, so that no worker gets a copy of its own. */
function shareInputs(job: Job): Job {
  return {
    ...job,
    labels: new Float64Array(sharedBytes(job.labels)),
    weights: job.weights && new Float64Array(sharedBytes(job.weights)),
    matrix: { ...job.matrix, bytes: new Uint8Array(sharedBytes(job.matrix.bytes)) },
  };
}

async function startWorkers(job: Job, memory: TeamMemory, workers: Worker[]): Promise<void> {
  try {
    for (let rank = 1; rank < memory.size; rank++) {
      const workerData: Assignment = { job, memory, rank };
      const worker = new Worker(WORKER_URL, { workerData, execArgv: [] });
      workers.push(
        worker.on('error', () => {
          disband(memory);
        }),
      );
    }
    await Promise.all(workers.map((worker) => once(worker, 'message')));
  } catch (cause) {
    throw new HmError(
      'worker-failed',
      `A worker thread could not start from ${WORKER_URL.href}. Keep @hm/gbtree out of your bundle, or use fitGbtree.`,
      { cause },
    );
  }
}

/** Fits as the first of a team of threads, and lets the event loop turn between rounds. */
export async function leadFit(
  x: unknown,
  y: unknown,
  { threads, ...given }: ParallelOptions,
): Promise<GbtreeModel<string, Prediction>> {
  const training = new Training(x, y, given, allocateShared);
  const { matrix } = training.job;
  const size = teamSize(training.job, threads);
  const slotLength = Math.max(histogramLength(matrix), 2 * matrix.rows, 256);
  const memory = size > 1 ? createTeamMemory(size, slotLength) : undefined;
  const workers: Worker[] = [];
  try {
    if (memory) await startWorkers(shareInputs(training.job), memory, workers);
    const step = training.stepper(memory ? new SharedTeam(0, memory) : SOLO);
    while (step()) await setImmediate();
    return training.model();
  } finally {
    if (memory) disband(memory);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
