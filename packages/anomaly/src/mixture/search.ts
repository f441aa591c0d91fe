import { createRandom, HmError, throwIfAborted } from '@hm/core';
import { constrain, parameterCount, runEm, type Problem, type Solution } from './em.js';
import type { Component } from './gaussian.js';
import type { KMeans } from './kmeans.js';
import type { MixtureSettings } from './options.js';

/** The choice by BIC stops after this many larger mixtures in a row have done no better. */
const PATIENCE = 2;

/** The numbers of components to try, in order. */
function countsToTry(
  { points, rows }: Problem,
  { components, maxComponents }: MixtureSettings,
): number[] {
  if (components === undefined) {
    const width = points.columns.length;
    const most = width === 0 ? 1 : Math.min(maxComponents, Math.floor(rows / (2 * width + 2)));
    return Array.from({ length: Math.max(1, most) }, (_, k) => k + 1);
  }
  if (components > rows) {
    throw new HmError(
      'invalid-option',
      `${components} components need as many rows with a value, but x has ${rows}. Ask for fewer.`,
    );
  }
  return [components];
}

/** A solution and its BIC, in the units that EM works in. */
export interface Ranked extends Solution {
  readonly bic: number;
}

/** The likeliest solution for each number of components that was tried, and the best by BIC. */
export function searchMixtures(
  problem: Problem,
  settings: MixtureSettings,
  kMeans: KMeans,
  given: readonly Component[] | undefined,
): { best: Ranked; tried: Ranked[] } {
  const { covariance, floor, maxIterations, points, rows } = problem;
  const counts = countsToTry(problem, settings);
  const random = createRandom(settings.seed);
  const total = counts.length * (settings.restarts + 1) * maxIterations;
  // An absolute floor is added by the M step, and not to the start.
  const startFloor = { ...floor, added: floor.added.map(() => 0) };
  let runs = 0;

  const solve = (start: readonly Component[]): Solution => {
    let done = runs++ * maxIterations;
    throwIfAborted(settings.signal);
    return runEm(problem, constrain(start, covariance, startFloor), () => {
      settings.onProgress?.({ done: ++done, total });
      throwIfAborted(settings.signal);
    });
  };

  const tried: Ranked[] = [];
  let best = 0;
  for (const count of counts) {
    let likeliest = solve(given ?? kMeans.start(count, random));
    for (let restart = 0; restart < settings.restarts && count > 1; restart++) {
      const solution = solve(kMeans.start(count, random));
      if (solution.logLikelihood > likeliest.logLikelihood + 1e-9 * rows) likeliest = solution;
    }
    const parameters = parameterCount(count, points.columns.length, covariance);
    tried.push({ ...likeliest, bic: parameters * Math.log(rows) - 2 * likeliest.logLikelihood });
    if (tried[count - counts[0]].bic < tried[best].bic) best = tried.length - 1;
    if (tried.length - 1 - best >= PATIENCE) break;
  }
  settings.onProgress?.({ done: total, total });
  return { best: tried[best], tried };
}
