import { HmError } from '@hm/core';
import type { BinMatrix } from '../bin/lanes.js';
import { once } from '../once.js';
import { createKernels, HISTOGRAMS_START } from './kernels.js';
import { wordsFor } from './lane-view.js';
import { createScreen } from './screen.js';

/** The array that holds a growing tree's histograms, and the inner loops that work on it. */
export interface Workspace {
  readonly sums: Float64Array;
  readonly kernels: ReturnType<typeof createKernels>;
  readonly screen: ReturnType<typeof createScreen>;
}

/** The usual room for histograms, 32 MB, and the most. Only the part in use takes memory. */
const USUAL_ROOM = 2 ** 22;
const MAX_ROOM = 2 ** 29 - HISTOGRAMS_START;

/** With room for fewer histograms than this, too many are built twice. */
const MIN_HISTOGRAMS = 5;

/** The length of the longest histogram of a matrix. */
export function histogramLength({ bundles, pitch }: Pick<BinMatrix, 'bundles' | 'pitch'>): number {
  return 2 * 4 * wordsFor(bundles) * pitch;
}

function createWorkspace(room: number): Workspace {
  const sums = new Float64Array(HISTOGRAMS_START + room);
  return { sums, kernels: createKernels(sums), screen: createScreen(sums) };
}

/** Fits can share it, because no histogram outlives its tree. */
const usualWorkspace = /* @__PURE__ */ once(() => createWorkspace(USUAL_ROOM));

/** The usual workspace, or for thousands of features a larger one, whose loops are slower. */
export function workspaceFor(matrix: BinMatrix): Workspace {
  const length = histogramLength(matrix);
  if (length > MAX_ROOM) {
    throw new HmError(
      'limit-exceeded',
      'One histogram of these features needs more than 4 GB. Lower maxBin, or give fewer features.',
    );
  }
  const room = Math.min(MAX_ROOM, MIN_HISTOGRAMS * length);
  return room <= USUAL_ROOM ? usualWorkspace() : createWorkspace(room);
}
