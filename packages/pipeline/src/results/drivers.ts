import { quantiles } from '@hm/core';
import { loadMars, variableImportance } from '@hm/mars';
import { loadEncoder } from '@hm/stats';
import { read } from '../features/columns.js';
import type { DesignState } from '../features/design.js';
import { readerOf } from '../features/families.js';
import { lagOf } from '../features/lags.js';
import type { LevelModel } from '../features/level-model.js';
import { STEADY } from '../features/steady-state.js';
import type { Fit } from '../fit/fit.js';
import type { TrainingContext } from '../fit/stages.js';
import { queryOf } from '../forecast/members.js';
import { Model } from '../forecast/model.js';
import type { Inputs } from '../learners/learner.js';
import type { Plan } from '../plan/plan.js';
import type { Driver, Evaluation } from './evaluation.js';

const SAMPLE = 500;
const RECENT = 3000;
const MAX_DETAILED = 20;

type Shares = Map<string, number>;

/** The steady state's inputs, by how much of its fit each accounts for. */
function steadyShares({ model }: LevelModel): Shares {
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

function unitOf({ target, tags }: Plan, tag: string): string | undefined {
  return tag === target.column || tag === STEADY
    ? target.unit
    : tags.find(({ name }) => name === tag)?.unit;
}

/** The unit of a learner's input, where it is that of its column. */
function inputUnit(
  plan: Plan,
  { features, encoders }: DesignState,
  input: string,
): string | undefined {
  const feature = features.find(({ name }) => name === input);
  if (!feature || encoders.some((saved) => loadEncoder(saved).outputs.includes(input)))
    return undefined;
  const statistic = plan.signals.find(({ name }) => name === feature.of.signal)?.statistic ?? '';
  const isUnitless =
    readerOf(feature.of.kind).isUnitless ?? ['count', 'age', 'slope'].includes(statistic);
  return isUnitless ? undefined : unitOf(plan, feature.tag);
}

/** The first learner that has an equation, and where its inputs usually lie. */
function equationOf({ state, predictors }: Model, plan: Plan, x: Inputs): Evaluation['mars'] {
  const k = predictors.findIndex((predictor) => 'equation' in predictor);
  const equation = predictors.at(k)?.equation?.();
  if (k < 0 || !equation) return undefined;
  const inputs = equation.inputs.map((name) => {
    const [min, centre, max] = quantiles(x[name], [0.01, 0.5, 0.99]);
    return [
      name,
      {
        centre: centre || 0,
        min: min || 0,
        max: max || 0,
        unit: inputUnit(plan, state.design, name),
      },
    ] as const;
  });
  return { model: equation.model, on: state.members[k].on, inputs: Object.fromEntries(inputs) };
}

/** The final model's contributions and gain at recent events, summed back to the plant's columns. */
export function driversOf(
  { plan, timeline: linked }: TrainingContext,
  fitted: Fit,
  weights: readonly number[],
): Pick<Evaluation, 'drivers' | 'mars'> {
  const recent = fitted.rows.subarray(-RECENT);
  const count = Math.min(SAMPLE, recent.length);
  const events = Int32Array.from(
    { length: count },
    (_, k) => recent[Math.floor((k * recent.length) / count)],
  );
  const { target } = plan;
  const model = new Model(fitted, target);
  const timeline = model.design.prepare(linked);
  const query = queryOf(model.design, fitted.guard, timeline, events);
  const from = origins(fitted.design);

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
  model.predictors.forEach((predictor, k) => {
    const explained = weights[k] > 0 ? predictor.explain?.(query) : undefined;
    for (const [name, values] of Object.entries(explained ?? {})) {
      for (const [tag, share] of from.get(name) ?? []) add(tag, values, weights[k] * share);
    }
    if (!predictor.gain || gains) return;
    const byInput = Object.entries(predictor.gain());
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
    const values = name === target.column ? query.last : read(lagOf(name, n), timeline, events);
    return Array.from(values, (value) => (Number.isNaN(value) ? null : value));
  };
  const drivers = [...new Set(fitted.design.features.map(({ tag }) => tag))]
    .filter((name) => name !== STEADY)
    .map((name): Driver => ({
      name,
      unit: unitOf(plan, name),
      impact: (parts.get(name)?.reduce((sum, value) => sum + Math.abs(value), 0) ?? 0) / count,
      gain: gains ? (gains.get(name) ?? 0) : null,
    }))
    .sort((a, b) => b.impact - a.impact)
    .map((driver, rank) =>
      rank < MAX_DETAILED && driver.impact > 0
        ? {
            ...driver,
            values: valuesOf(driver.name),
            contributions: [...(parts.get(driver.name) ?? [])],
          }
        : driver,
    );
  return { drivers, mars: equationOf(model, plan, query.x) };
}
