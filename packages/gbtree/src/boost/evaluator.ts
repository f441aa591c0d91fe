import {
  describeValue,
  errorIn,
  HmError,
  matchFeatures,
  readTarget,
  type FeatureTable,
} from '@hm/core';
import type { History } from '../model.js';
import { applyLink, type Link } from '../model/links.js';
import { goesRight, INPUT_RULES, isSplit, type Ensemble, type Tree } from '../model/tree.js';
import { DEFAULT_HUBER_SLOPE } from '../objectives/losses.js';
import { builtInMetric, type CustomMetric, type MetricName } from '../objectives/metrics.js';
import { checkLabels, createObjective, type ObjectiveSpec } from '../objectives/objectives.js';
import type { EvalSet, GbtreeOptions, GbtreeProgress } from '../options.js';
import { marginsOf } from './job.js';
import { badOption } from './resolve.js';

interface ScoredSet {
  readonly name: string;
  readonly table: FeatureTable;
  readonly labels: Float64Array;
  readonly weights: Float64Array | undefined;
  readonly margins: Float64Array;
  /** By metric and round. */
  readonly scores: number[][];
}

function resolveMetric(metric: MetricName | CustomMetric, spec: ObjectiveSpec): CustomMetric {
  if (typeof metric !== 'string') return metric;
  const { name, outputs, parameters } = spec;
  const forClasses = metric === 'mlogloss' || metric === 'merror';
  const fits = forClasses
    ? outputs > 1 && name !== 'reg:quantileerror'
    : !name.startsWith('multi:') && (metric !== 'auc' || outputs === 1);
  if (!fits) throw badOption(`The metric ${metric} does not apply to the objective ${name}.`);
  return builtInMetric(metric, {
    outputs,
    levels: name === 'reg:quantileerror' ? parameters : [],
    slope: (name === 'reg:pseudohubererror' ? parameters.at(0) : undefined) ?? DEFAULT_HUBER_SLOPE,
    power: name === 'reg:tweedie' ? parameters[0] : 1.5,
  });
}

/** An error that reading one of `evalSets` met, with that set named. */
export function inEvalSet(index: number, error: unknown): unknown {
  return errorIn(`evalSets[${index}]`, error);
}

function readSet(set: EvalSet, index: number, start: Ensemble, spec: ObjectiveSpec) {
  try {
    const table = matchFeatures(set.x, start.schema, INPUT_RULES);
    if (table.rows === 0) throw new HmError('invalid-shape', 'x has no rows. Give at least one.');
    const { y: labels, weights } = readTarget(set.y, set.weights, table.rows);
    checkLabels(labels, 'y', spec);
    const margins = marginsOf(start, table, set.baseMargin);
    return { name: set.name ?? `eval${index}`, table, labels, weights, margins };
  } catch (error) {
    throw inEvalSet(index, error);
  }
}

function addTree({ table, margins }: ScoredSet, { root, output }: Tree): void {
  const { rows, columns } = table;
  const outputs = margins.length / rows;
  for (let row = 0; row < rows; row++) {
    let node = root;
    while (isSplit(node))
      node = goesRight(node, columns[node.feature][row]) ? node.right : node.left;
    margins[row * outputs + output] += node.value;
  }
}

/** Scores the evaluation sets after each round, and says when to stop. */
export class Evaluator {
  /** How many of this fit's rounds have scored best, where it stops early. */
  bestRounds: number | undefined;
  #bestLoss = Infinity;
  #rounds = 0;
  readonly #sets: ScoredSet[];
  readonly #metrics: CustomMetric[];
  readonly #link: Link;
  readonly #patience: number | undefined;

  constructor(
    options: GbtreeOptions,
    private readonly start: Ensemble,
    spec: ObjectiveSpec,
  ) {
    const { evalSets = [], evalMetric = createObjective(spec).metric } = options;
    this.#metrics = [evalMetric].flat().map((metric) => resolveMetric(metric, spec));
    this.#sets = evalSets.map((set, index) => ({
      ...readSet(set, index, start, spec),
      scores: this.#metrics.map(() => []),
    }));
    const repeated = this.#sets.find(
      ({ name }, i, sets) => sets.findIndex((set) => set.name === name) < i,
    );
    if (repeated) throw badOption(`Two of evalSets have the name ${describeValue(repeated.name)}.`);
    this.#patience = options.earlyStoppingRounds;
    if (this.#patience && (evalSets.length === 0 || this.#metrics.length === 0)) {
      throw badOption('earlyStoppingRounds needs a score to watch. Give evalSets and a metric.');
    }
    // Metrics judge probabilities, also where the model predicts a class or a raw margin.
    this.#link = spec.name === 'binary:logitraw' ? 'logistic' : start.link;
    if (this.#link === 'argmax') this.#link = 'softmax';
    // More trees must beat the model that they are added to.
    if (this.#patience && start.rounds.length > 0) {
      this.#watch(this.#score(this.#sets[evalSets.length - 1]));
    }
  }

  /** Takes in a round, and returns its scores. */
  add(trees: readonly Tree[]): GbtreeProgress['scores'] {
    this.#rounds++;
    const entries = this.#sets.map((set, index) => {
      for (const tree of trees) addTree(set, tree);
      const scores = this.#score(set);
      scores.forEach((score, m) => set.scores[m].push(score));
      if (this.#patience && index === this.#sets.length - 1) this.#watch(scores);
      return [set.name, this.#byMetric(scores)] as const;
    });
    return Object.fromEntries(entries);
  }

  get isStalled(): boolean {
    return this.#rounds - (this.bestRounds ?? 0) >= (this.#patience ?? Infinity);
  }

  get history(): History {
    return Object.fromEntries(this.#sets.map((set) => [set.name, this.#byMetric(set.scores)]));
  }

  #byMetric<T>(values: readonly T[]): Record<string, T> {
    return Object.fromEntries(this.#metrics.map(({ name }, m) => [name, values[m]]));
  }

  #score({ margins, labels, weights }: ScoredSet): number[] {
    const { intercepts, linkScale } = this.start;
    const predictions = applyLink(this.#link, margins.slice(), intercepts.length, linkScale);
    return this.#metrics.map((metric) => metric.evaluate(predictions, labels, weights));
  }

  #watch(scores: readonly number[]): void {
    const { name, maximize } = this.#metrics[scores.length - 1];
    const score = scores[scores.length - 1];
    if (typeof score !== 'number' || Number.isNaN(score)) {
      throw new HmError(
        'invalid-value',
        `The metric ${name} is ${describeValue(score)} on the last of evalSets, so it cannot guide early stopping. Choose another, or other rows.`,
      );
    }
    const loss = maximize ? -score : score;
    if (loss < this.#bestLoss || this.bestRounds === undefined) {
      this.#bestLoss = loss;
      this.bestRounds = this.#rounds;
    }
  }
}
