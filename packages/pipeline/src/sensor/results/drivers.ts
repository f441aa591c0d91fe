import { quantiles } from '@hm/core';
import { loadGbtree } from '@hm/gbtree';
import { loadMars, variableImportance } from '@hm/mars';
import { loadEncoder } from '@hm/stats';
import type { Inputs } from '../../learners/learner.js';
import type { Driver, Evaluation } from '../evaluation.js';
import { FeatureMaker } from '../features/compute.js';
import { Design, type DesignState } from '../model/design.js';
import { STEADY, type SteadyState } from '../model/estimates.js';
import { predictorOf } from '../model/model.js';
import type { SignalPlan } from '../signals/plan.js';
import type { FinalModel } from '../train/assemble.js';

const SAMPLE = 500;
const RECENT = 3000;
const MOST_DETAILED = 20;

type Shares = Map<string, number>;

/** The steady state's inputs, by how much of its fit each accounts for. */
function steadyShares({ model }: SteadyState): Shares {
  const sizes = variableImportance(loadMars(model)).map(
    ({ variable, rss }) => [variable, Math.max(0, rss) ** 2] as const,
  );
  const total = sizes.reduce((sum, [, size]) => sum + size, 0) || 1;
  return new Map(sizes.map(([name, size]) => [name, size / total]));
}

/** For each of the learners' inputs, the plant's columns that it comes from, and their shares. */
function origins({ features, encoders, steady }: DesignState): Map<string, Shares> {
  const ofSteady = steady && steadyShares(steady);
  const all = new Map(
    features.map(({ name, tag }) => [name, (tag === STEADY && ofSteady) || new Map([[tag, 1]])]),
  );
  for (const saved of encoders) {
    const outputs = Object.entries(loadEncoder(saved).sources()).map(([output, inputs]) => {
      const shares: Shares = new Map();
      for (const { name, share } of inputs) {
        for (const [tag, part] of all.get(name) ?? [])
          shares.set(tag, (shares.get(tag) ?? 0) + share * part);
      }
      return [output, shares] as const;
    });
    for (const [output, shares] of outputs) all.set(output, shares);
  }
  return all;
}

function unitOf({ target, tags }: SignalPlan, tag: string): string | undefined {
  return tag === target.column || tag === STEADY
    ? target.unit
    : tags.find(({ name }) => name === tag)?.unit;
}

/** The unit of a learner's input, where it is that of its column. */
function inputUnit(
  plan: SignalPlan,
  { features, encoders }: DesignState,
  input: string,
): string | undefined {
  const feature = features.find(({ name }) => name === input);
  if (!feature || encoders.some((saved) => loadEncoder(saved).outputs.includes(input)))
    return undefined;
  const kind =
    feature.of.builtIn ?? plan.signals.find(({ name }) => name === feature.of.signal)?.statistic;
  return ['time', 'position', 'novelty', 'count', 'age', 'slope'].includes(kind ?? '')
    ? undefined
    : unitOf(plan, feature.tag);
}

/** The MARS learner's last fit, and where its inputs usually lie. */
function marsOf({ candidates, fitted, study }: FinalModel, x: Inputs): Evaluation['mars'] {
  const k = candidates.findIndex(({ learner }) => learner === 'mars');
  if (k < 0) return undefined;
  const model = fitted.states[k] as object;
  const used = new Set(
    loadMars(model).terms.flatMap(({ factors }) => factors.map(({ variable }) => variable)),
  );
  const inputs = [...used].map((name) => {
    const [min, centre, max] = quantiles(x[name], [0.01, 0.5, 0.99]);
    return [
      name,
      {
        centre: centre || 0,
        min: min || 0,
        max: max || 0,
        unit: inputUnit(study.plan, fitted.design, name),
      },
    ] as const;
  });
  return { model, on: candidates[k].on, inputs: Object.fromEntries(inputs) };
}

/** The final model's contributions and gain at recent events, summed back to the plant's columns. */
export function driversOf(model: FinalModel): Pick<Evaluation, 'drivers' | 'mars'> {
  const { study, fitted, candidates, weights } = model;
  const recent = fitted.rows.subarray(-RECENT);
  const count = Math.min(SAMPLE, recent.length);
  const events = Int32Array.from(
    { length: count },
    (_, k) => recent[Math.floor((k * recent.length) / count)],
  );
  const design = new Design(fitted.design);
  const timeline = design.prepare(study.timeline);
  const query = design.query(timeline, events);
  const maker = new FeatureMaker(timeline, events, fitted.design);
  const from = origins(fitted.design);
  const { target } = study.plan;

  const parts = new Map<string, Float64Array>();
  const add = (tag: string, values: Float64Array, factor: number): void => {
    const sums = parts.get(tag) ?? new Float64Array(count);
    const mean = values.reduce((a, b) => a + b) / count;
    parts.set(
      tag,
      sums.map((sum, i) => sum + factor * (values[i] - mean)),
    );
  };
  let gains: Shares | undefined;
  candidates.forEach(({ learner }, k) => {
    const state = fitted.states[k];
    for (const [name, values] of Object.entries(
      (weights[k] > 0 && predictorOf({ learner, state }).explain?.(query)) || {},
    )) {
      for (const [tag, share] of from.get(name) ?? []) add(tag, values, weights[k] * share);
    }
    if (learner !== 'trees' || gains) return;
    const byInput = Object.entries(loadGbtree(state as object).importance('totalGain'));
    const total = byInput.reduce((sum, [, gain]) => sum + gain, 0) || 1;
    gains = new Map();
    for (const [name, gain] of byInput) {
      for (const [tag, share] of from.get(name) ?? [])
        gains.set(tag, (gains.get(tag) ?? 0) + (share * gain) / total);
    }
  });

  const valuesOf = (name: string): (number | null)[] => {
    if (timeline.signals.get(name)?.levels) return Array.from(events, () => null);
    const n = fitted.selection.lags.find((lag) => lag.name === name && lag.significant)?.lag ?? 0;
    const values =
      name === target.column
        ? query.last
        : maker.read({ signal: name, ...(n > 0 && { at: 'lag', n }) });
    return Array.from(values, (value) => (Number.isNaN(value) ? null : value));
  };
  const drivers = [...new Set(fitted.design.features.map(({ tag }) => tag))]
    .filter((name) => name !== STEADY)
    .map((name): Driver => ({
      name,
      unit: unitOf(study.plan, name),
      impact: (parts.get(name)?.reduce((sum, value) => sum + Math.abs(value), 0) ?? 0) / count,
      gain: gains ? (gains.get(name) ?? 0) : null,
    }))
    .sort((a, b) => b.impact - a.impact)
    .map((driver, rank) =>
      rank < MOST_DETAILED && driver.impact > 0
        ? {
            ...driver,
            values: valuesOf(driver.name),
            contributions: [...(parts.get(driver.name) ?? [])],
          }
        : driver,
    );
  return { drivers, mars: marsOf(model, query.x) };
}
