import { describeValue, HmError, suggestName, type Schema } from '@hm/core';
import type { GrowSettings } from '../grow/settings.js';
import { OUTPUT_LIMIT, type Ensemble } from '../model/tree.js';
import { createObjective, OBJECTIVE_NAMES, type ObjectiveSpec } from '../objectives/objectives.js';
import { meanAndSpread } from '../objectives/statistics.js';
import { DEFAULTS, type GbtreeOptions } from '../options.js';

export function badOption(message: string): HmError {
  return new HmError('invalid-option', message);
}

/** The options that only some objectives take. */
const OWNERS = {
  numClass: /^multi:|^custom$/,
  quantileAlpha: /quantile/,
  huberSlope: /huber/,
  tweedieVariancePower: /tweedie/,
  scalePosWeight: /logi/,
};

function objectiveName({ objective }: GbtreeOptions, initial?: Ensemble): ObjectiveSpec['name'] {
  if (objective) return typeof objective === 'function' ? 'custom' : objective;
  const name = OBJECTIVE_NAMES.find(
    (known) => known === (initial?.objective ?? OBJECTIVE_NAMES[0]),
  );
  if (name) return name;
  throw badOption(
    `initialModel has the objective ${describeValue(initial?.objective)}, which is not built in. Set objective.`,
  );
}

function objectiveParameters(name: string, options: GbtreeOptions, initial?: Ensemble): number[] {
  const inherited = initial?.objective === name ? initial.objectiveParameters : [];
  const pick = (given: number | readonly number[] | undefined, usual: number | []) =>
    [given ?? (inherited.length > 0 ? inherited : usual)].flat();
  if (name === 'reg:pseudohubererror') return pick(options.huberSlope, []);
  if (name === 'reg:tweedie') return pick(options.tweedieVariancePower, 1.5);
  if (name !== 'reg:quantileerror') return [];
  const levels = pick(options.quantileAlpha, 0.5);
  if (levels.length > 0 && levels.every((level, k) => k === 0 || level > levels[k - 1]))
    return levels;
  throw badOption(`quantileAlpha must hold rising levels, but is [${levels.join(', ')}].`);
}

/** The largest label plus 1. Labels that leave most of those classes empty are names, not positions. */
function classCount(labels: Float64Array): number {
  const count = Math.floor(labels.reduce((a, b) => Math.max(a, b), 1)) + 1;
  const seen = new Set(labels).size;
  if (count <= 2 * seen + 2) return Math.min(count, OUTPUT_LIMIT);
  throw new HmError(
    'ambiguous',
    `y has ${seen} different labels, but its largest, ${count - 1}, would make ${count} classes. Use fitGbtreeClassifier, which takes any labels, or set numClass.`,
  );
}

export function resolveObjective(
  options: GbtreeOptions,
  labels: Float64Array,
  initial: Ensemble | undefined,
): ObjectiveSpec {
  const name = objectiveName(options, initial);
  for (const [option, owners] of Object.entries(OWNERS)) {
    if (option in options && !owners.test(name)) {
      throw badOption(
        `${option} does not apply to the objective ${name}. Set objective, or leave it out.`,
      );
    }
  }
  const parameters = objectiveParameters(name, options, initial);
  let outputs = name === 'reg:quantileerror' ? parameters.length : 1;
  if (OWNERS.numClass.test(name)) {
    outputs =
      options.numClass ??
      initial?.intercepts.length ??
      (name === 'custom' ? 1 : classCount(labels));
  }
  const spec = {
    name,
    outputs,
    parameters,
    scalePosWeight: options.scalePosWeight ?? 1,
    maxDeltaStep: options.maxDeltaStep ?? (name === 'count:poisson' ? 0.7 : 0),
  };
  if (initial) checkContinuation(spec, initial, options);
  return spec;
}

function checkContinuation(spec: ObjectiveSpec, initial: Ensemble, options: GbtreeOptions): void {
  if (options.baseScore !== undefined) {
    throw badOption('initialModel keeps its own base score. Leave baseScore out.');
  }
  const sameLink =
    spec.name === 'custom' ||
    (initial.linkScale === 1 &&
      (spec.name === initial.objective || createObjective(spec).link === initial.link));
  if (!sameLink || spec.outputs !== initial.intercepts.length) {
    throw badOption(
      `Trees for ${spec.name} with ${spec.outputs} outputs cannot be added to initialModel, which has ${initial.objective} with ${initial.intercepts.length}: their margins mean different things.`,
    );
  }
}

function featureIndex(key: string | number, schema: Schema, option: string): number {
  const names = schema.map(({ name }) => name);
  const index = typeof key === 'number' ? key : names.indexOf(key);
  if (index >= 0 && index < names.length) return index;
  const hint = typeof key === 'number' ? `There are ${names.length}.` : suggestName(key, names);
  throw badOption(`${option} names the column ${describeValue(key)}, which x lacks. ${hint}`);
}

/** Refuses to make a category of a column that bins or `initialModel` already hold as numbers. */
export function checkCategorical(options: GbtreeOptions, schema: Schema): void {
  for (const name of options.categorical ?? []) {
    if (schema[featureIndex(name, schema, 'categorical')].levels) continue;
    throw badOption(
      `categorical names ${describeValue(name)}, which the bins or initialModel hold as numbers. Set it where they are made.`,
    );
  }
}

function resolveMonotone(given: GbtreeOptions['monotoneConstraints'], schema: Schema): number[] {
  const directions = schema.map(() => 0);
  if (Array.isArray(given) && given.length !== schema.length) {
    throw badOption(
      `monotoneConstraints has ${given.length} values, but x has ${schema.length} columns.`,
    );
  }
  for (const [key, direction = 0] of Object.entries<number | undefined>(given ?? {})) {
    const feature = Array.isArray(given)
      ? Number(key)
      : featureIndex(key, schema, 'monotoneConstraints');
    if (direction !== 0 && schema[feature].levels) {
      throw badOption(
        `monotoneConstraints names the column ${describeValue(schema[feature].name)}, whose categories have no order.`,
      );
    }
    directions[feature] = direction;
  }
  return directions;
}

export function resolveGrowth(
  options: GbtreeOptions,
  schema: Schema,
  objective: ObjectiveSpec,
  labels: Float64Array,
): GrowSettings {
  const settings = { ...DEFAULTS, ...options };
  const [, spread] = meanAndSpread(labels);
  return {
    learningRate: settings.learningRate,
    maxDepth: settings.maxDepth,
    maxLeaves: settings.maxLeaves,
    growPolicy: settings.growPolicy,
    lambda: settings.lambda,
    alpha: settings.alpha,
    gamma: settings.gamma,
    minChildWeight: settings.minChildWeight,
    maxDeltaStep: objective.maxDeltaStep,
    subsample: settings.subsample,
    colsampleBytree: settings.colsampleBytree,
    colsampleBylevel: settings.colsampleBylevel,
    colsampleBynode: settings.colsampleBynode,
    maxCatToOnehot: settings.maxCatToOnehot,
    maxCatThreshold: settings.maxCatThreshold,
    // XGBoost's floor of 1e-6 would leave a target in small units with no splits at all.
    leastGain: 1e-6 * Math.min(1, spread ** 2 || 1),
    monotone: resolveMonotone(options.monotoneConstraints, schema),
    interactions: options.interactionConstraints?.map((group) =>
      group.map((key) => featureIndex(key, schema, 'interactionConstraints')),
    ),
  };
}
