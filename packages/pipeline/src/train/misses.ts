import type { TrainingData } from '../fit/data.js';
import { fitModel, type Candidate } from '../fit/fit.js';
import { Explainer, strongestFirst, type Usual } from '../forecast/explain.js';
import { Forecaster } from '../forecast/forecaster.js';
import { Model, type Assessed } from '../forecast/model.js';
import type { Event } from '../history/events.js';
import type { Miss } from '../results/evaluation.js';
import type { Fold } from './folds.js';
import type { FoldResult } from './run-folds.js';
import type { Lineup, Walk } from './walk.js';

const MISSES = 10;

interface Test {
  readonly candidates: readonly Candidate[];
  readonly folds: readonly Fold[];
  readonly results: readonly FoldResult[];
  readonly lineup: Lineup;
  readonly walk: Walk;
}

/** One step of the test as a sensor, which can be asked again. */
async function reopened(data: TrainingData, test: Test, k: number, usual: Usual | undefined) {
  const { candidates, folds, results, lineup, walk } = test;
  const { log, plan } = data.history;
  const chosen = <T>(all: readonly T[]): T[] => lineup.members.map((member) => all[member]);
  const fit = results[k].model ?? (await fitModel(data.context, candidates, folds[k]));
  const model = new Model({ ...fit, members: chosen(fit.members) }, plan.target);
  const members = chosen(results[k].members).map(({ on, effects }, member) => ({
    on,
    effects,
    online: model.predictors[member].online,
  }));
  const places = new Map(Array.from(folds[k].events, (at, i) => [data.events[at], i]));
  const assess = (event: Event): Assessed => {
    const all = results[k].assessed[places.get(event) as number];
    return { ...all, forecasts: chosen(all.forecasts), rows: chosen(all.rows) };
  };
  const forecaster = new Forecaster(
    log,
    { target: plan.target, policy: lineup.policy, members },
    (events) => events.map(assess),
    { adaptation: walk.starts[k], issuedUntil: folds[k].trainedUntil, awaited: [] },
  );
  return { forecaster, explainer: new Explainer(model, plan, usual) };
}

/** The test's largest errors, each explained by the fit that made it. */
export async function missesOf(
  data: TrainingData,
  test: Test,
  usual: Usual | undefined,
): Promise<Miss[]> {
  const { events, issued } = test.walk;
  const errors = events.map(({ result }, i) => Math.abs(issued[i].record.band.forecast - result));
  const worst = [...errors.keys()].sort((a, b) => errors[b] - errors[a]).slice(0, MISSES);
  const misses: Miss[] = [];
  let first = 0;
  for (const [k, { test: own }] of test.folds.entries()) {
    const within = worst.filter((index) => index >= first && index < first + own.length);
    first += own.length;
    if (within.length === 0) continue;
    const { forecaster, explainer } = await reopened(data, test, k, usual);
    for (const index of within.sort((a, b) => a - b)) {
      const event = events[index];
      const effects = explainer.effectsAt(data.history, event, forecaster.adaptiveAt(event));
      misses[worst.indexOf(index)] = {
        index,
        reasons: issued[index].reasons,
        base: explainer.base,
        contributions: strongestFirst(effects),
      };
    }
  }
  return misses;
}
