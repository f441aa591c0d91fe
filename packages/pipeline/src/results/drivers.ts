import { quantiles } from '@hm/core';
import { loadMars, variableImportance } from '@hm/mars';
import { correlationMatrix, loadEncoder } from '@hm/stats';
import { meanOf } from '@hm/stats/internal';
import { read, within } from '../features/columns.js';
import type { DesignState } from '../features/design.js';
import { readerOf } from '../features/families.js';
import { lagOf } from '../features/lags.js';
import type { LevelModel } from '../features/level-model.js';
import { STEADY } from '../features/steady-state.js';
import type { TrainingData } from '../fit/data.js';
import type { Fit } from '../fit/fit.js';
import { effectsOver, spreadOver } from '../fit/usual.js';
import { queryOf } from '../forecast/members.js';
import { Model } from '../forecast/model.js';
import type { Sensor } from '../forecast/sensor.js';
import { excerptOf, firstEvents } from '../history/timeline.js';
import type { Inputs } from '../learners/learner.js';
import type { Plan } from '../plan/plan.js';
import type { Driver, Evaluation } from './evaluation.js';

/** Explaining takes a forecast for each column. So many keep it to a small part of training. */
const FORECASTS = 2000;
const SAMPLE = { least: 80, most: 300 };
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

/** Each column's share of the gain of the first member that has one. */
function gainsOf({ state, predictors }: Model): Shares | undefined {
  const byInput = predictors.find((predictor) => 'gain' in predictor)?.gain?.();
  if (!byInput) return undefined;
  const from = origins(state.design);
  const total = Object.values(byInput).reduce((sum, gain) => sum + gain, 0) || 1;
  const gains: Shares = new Map();
  for (const [name, gain] of Object.entries(byInput)) {
    for (const [tag, share] of from.get(name) ?? [])
      gains.set(tag, (gains.get(tag) ?? 0) + (share * gain) / total);
  }
  return gains;
}

/**
 * What a new sensor's explanations say at recent events, by column.
 *
 * @param fitted - Its fit, with the candidates that it left out.
 */
export function driversOf(
  data: TrainingData,
  fitted: Fit,
  sensor: Sensor,
): Pick<Evaluation, 'drivers' | 'mars'> {
  const { plan } = data.context;
  const { guard, design, selection } = fitted;
  const { state, engine } = sensor;
  const count = within(FORECASTS / (guard.watched.length + 1), SAMPLE.least, SAMPLE.most);
  const events = spreadOver(fitted.rows, count);
  const explained = effectsOver(sensor, data, events);
  const model =
    state.members.length < fitted.members.length ? new Model(fitted, plan.target) : engine.model;
  const timeline = model.design.prepare(excerptOf(data.context.timeline, events));
  const places = firstEvents(events.length);
  const query = queryOf(model.design, guard, timeline, places);
  const gains = gainsOf(model);

  const effectsOf = (name: string): number[] => explained.map((effects) => effects.get(name) ?? 0);
  const detailOf = (name: string): Pick<Driver, 'values' | 'contributions' | 'sum'> => {
    const contributions = effectsOf(name);
    if (timeline.signals.get(name)?.levels)
      return { values: contributions.map(() => null), contributions };
    const n = selection.lags.find((lag) => lag.name === name && lag.significant)?.lag ?? 0;
    const own = name === plan.target.column ? query.last : read(lagOf(name, n), timeline, places);
    // What is added in doses acts by its sum, and not by the size of a usual dose.
    const sums = plan.signals.filter(({ tag, statistic }) => tag === name && statistic === 'sum');
    const readings = [own, ...sums.map((sum) => read(lagOf(sum.name, 0), timeline, places))];
    const fits = readings.map((x) =>
      Math.abs(correlationMatrix({ x, contributions }).values[0][1] ?? 0),
    );
    const best = fits.indexOf(Math.max(...fits));
    return {
      values: Array.from(readings[best], (value) => (Number.isNaN(value) ? null : value)),
      contributions,
      sum: best > 0 ? sums[best - 1].name.slice(`${name}: `.length) : undefined,
    };
  };
  const drivers = [...new Set(design.features.map(({ tag }) => tag))]
    .filter((name) => name !== STEADY)
    .map((name): Driver => ({
      name,
      unit: unitOf(plan, name),
      impact: meanOf(effectsOf(name).map(Math.abs)),
      gain: gains ? (gains.get(name) ?? 0) : null,
    }))
    .sort((a, b) => b.impact - a.impact)
    .map((driver, rank) =>
      rank < MAX_DETAILED && driver.impact > 0 ? { ...driver, ...detailOf(driver.name) } : driver,
    );
  return { drivers, mars: equationOf(model, plan, query.x) };
}
