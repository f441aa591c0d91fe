import { describeValue, HmError, type Schema } from '@hm/core';
import { float32Edge, FLOAT32_MAX } from '../float32.js';
import { ensembleOf, type GbtreeModel, type Prediction } from '../model.js';
import { applyLink } from '../model/links.js';
import { isSplit, levelOrder, type Ensemble, type Split, type Tree } from '../model/tree.js';
import { exportedNames, NAMES_ATTRIBUTE } from './xgboost-names.js';
import { float32Margins, heldProbability, xgboostObjective } from './xgboost-objectives.js';

const NO_PARENT = 2147483647;
const INT64 = 15;

/** Numbers that XGBoost reads as float32, which it wants with a point or an exponent. */
class Floats {
  constructor(readonly values: readonly number[]) {}
}

function floatText(value: number): string {
  if (Math.abs(value) > FLOAT32_MAX) {
    throw new HmError(
      'unsupported',
      `The model holds ${value}, which is too large for XGBoost's float32. Scale the target down and fit again.`,
    );
  }
  const rounded = Math.fround(value);
  if (Number.isInteger(rounded) && Math.abs(rounded) < 1e9) return `${rounded}E0`;
  // Nine digits identify a float32, and whole numbers print much faster than fractions.
  const exponent = Math.floor(Math.log10(Math.abs(rounded))) - 8;
  return `${Math.round(rounded * 10 ** -exponent) | 0}E${exponent}`;
}

function stringify(value: unknown): string {
  if (value instanceof Floats) return `[${value.values.map(floatText).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value) && typeof value[0] === 'number') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(stringify).join(',')}]`;
  return `{${Object.entries(value)
    .map(([key, item]) => `"${key}":${stringify(item)}`)
    .join(',')}}`;
}

function conditionOf({ feature, threshold, categories }: Split, schema: Schema): number {
  if (categories) return 0;
  if (float32Edge(threshold) === threshold)
    return Math.min(Math.max(threshold, -FLOAT32_MAX), FLOAT32_MAX);
  throw new HmError(
    'unsupported',
    `XGBoost compares in float32, which is too coarse for column ${describeValue(schema[feature].name)}: it cannot split at ${threshold}. Subtract an offset from the column, or round it, and fit again.`,
  );
}

/** `offset` is added to every leaf. */
function writeTree({ root }: Tree, id: number, schema: Schema, offset: number): object {
  const nodes = levelOrder(root);
  const parents = [NO_PARENT];
  const left = nodes.map((node, i) => (isSplit(node) ? parents.push(i, i) - 2 : -1));
  const bySplit = (read: (split: Split) => number) =>
    nodes.map((node) => (isSplit(node) ? read(node) : 0));
  const sets = nodes.flatMap((node, i) => {
    if (!isSplit(node) || !node.categories) return [];
    // XGBoost cannot read an empty set, so it gets a code that no level has.
    const unused = schema[node.feature].levels?.length ?? 0;
    return [{ node: i, codes: node.categories.length > 0 ? node.categories : [unused] }];
  });
  let end = 0;
  return {
    base_weights: new Floats(nodes.map((node) => (isSplit(node) ? 0 : node.value + offset))),
    categories: sets.flatMap(({ codes }) => codes),
    categories_nodes: sets.map(({ node }) => node),
    categories_segments: sets.map(({ codes }) => (end += codes.length) - codes.length),
    categories_sizes: sets.map(({ codes }) => codes.length),
    default_left: bySplit((split) => Number(split.missingLeft)),
    id,
    left_children: left,
    loss_changes: new Floats(bySplit((split) => Math.min(split.gain, FLOAT32_MAX))),
    parents,
    right_children: left.map((child) => (child < 0 ? -1 : child + 1)),
    split_conditions: new Floats(
      nodes.map((node) => (isSplit(node) ? conditionOf(node, schema) : node.value + offset)),
    ),
    split_indices: bySplit((split) => split.feature),
    split_type: bySplit((split) => (split.categories ? 1 : 0)),
    sum_hessian: new Floats(nodes.map((node) => node.cover)),
    tree_param: {
      num_deleted: '0',
      num_feature: String(schema.length),
      num_nodes: String(nodes.length),
      size_leaf_vector: '1',
    },
  };
}

function compareLists(a: ArrayLike<number>, b: ArrayLike<number>): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  return a.length - b.length;
}

/** The levels of each feature, with which XGBoost 3.1 and later code a data frame's categories. */
function writeLevels({ schema, integerLevels }: Ensemble): object {
  if (!schema.some(({ levels }) => levels))
    return { enc: [], feature_segments: [], sorted_idx: [] };
  const encoder = new TextEncoder();
  const segments = [0];
  const orders: number[][] = [];
  const enc = schema.map(({ levels = [] }, feature) => {
    const isInteger = integerLevels.includes(feature);
    // XGBoost orders names by their signed bytes.
    const keys = levels.map((level) =>
      isInteger ? [Number(level)] : [...new Int8Array(encoder.encode(level))],
    );
    segments.push(segments[feature] + keys.length);
    orders.push([...keys.keys()].sort((a, b) => compareLists(keys[a], keys[b])));
    if (isInteger) return { type: INT64, values: keys.flat() };
    let end = 0;
    const offsets = keys.length > 0 ? [0, ...keys.map((key) => (end += key.length))] : [];
    return { offsets, values: keys.flat() };
  });
  return { enc, feature_segments: segments, sorted_idx: orders.flat() };
}

function writeObjective({ objective, objectiveParameters, intercepts }: Ensemble): object {
  const name = objective === 'custom' ? 'reg:squarederror' : objective;
  const known = xgboostObjective(name);
  if (!known) {
    throw new HmError(
      'unsupported',
      `A model with the objective ${describeValue(name)} cannot be written for XGBoost. Save it with JSON.stringify.`,
    );
  }
  const fields: Record<string, unknown> = { name, ...known.blocks };
  if (known.parameter && objectiveParameters.length > 0) {
    const [block, key] = known.parameter;
    const text = objectiveParameters.join(',');
    fields[block] = { [key]: objectiveParameters.length > 1 ? `[${text}]` : text };
  }
  if (name.startsWith('multi:'))
    fields.softmax_multiclass_param = { num_class: String(intercepts.length) };
  return fields;
}

/**
 * XGBoost before 3.1 reads only a single `base_score`. What that leaves of each output's intercept
 * goes into the leaves of the output's first tree.
 */
function splitIntercepts({ intercepts, link }: Ensemble): { score: number; rests: number[] } {
  const isLinked = link === 'logistic' || link === 'exp';
  let [score] = isLinked ? applyLink(link, Float64Array.of(intercepts[0]), 1) : intercepts;
  if (link === 'logistic') score = heldProbability(score);
  if (link === 'exp') score = Math.min(Math.max(score, 1e-6), 1e38);
  const margins = float32Margins(
    intercepts.map(() => score),
    link,
  );
  return { score, rests: intercepts.map((intercept, k) => intercept - margins[k]) };
}

function writeModel(ensemble: Ensemble, rests: number[]): object {
  const constants = rests.map((_, output): Tree => ({ output, root: { value: 0, cover: 1 } }));
  const rounds = ensemble.rounds.length > 0 ? ensemble.rounds : [constants];
  const trees = rounds.flat();
  const bounds = [0];
  for (const round of rounds) bounds.push(bounds[bounds.length - 1] + round.length);
  return {
    cats: writeLevels(ensemble),
    gbtree_model_param: { num_parallel_tree: '1', num_trees: String(trees.length) },
    iteration_indptr: bounds,
    tree_info: trees.map(({ output }) => output),
    trees: trees.map((tree, id) => {
      const offset = rests[tree.output];
      rests[tree.output] = 0;
      return writeTree(tree, id, ensemble.schema, offset);
    }),
  };
}

function featureTypes({ schema, rounds }: Ensemble): string[] {
  const types = schema.map(({ levels }) => (levels ? 'c' : 'float'));
  for (const { root } of rounds.flat()) {
    for (const split of levelOrder(root).filter(isSplit))
      if (split.categories) types[split.feature] = 'c';
  }
  return types;
}

function writeNames(schema: Schema): { attributes: object; feature_names: string[] } {
  const own = schema.map(({ name }) => name);
  if (own.every((name, feature) => name === `x${feature}`))
    return { attributes: {}, feature_names: [] };
  const names = exportedNames(own);
  const changed = own.filter((name, feature) => name !== names[feature]);
  const attributes = changed.length > 0 ? { [NAMES_ATTRIBUTE]: JSON.stringify(changed) } : {};
  return { attributes, feature_names: names };
}

/**
 * Writes a model as JSON that XGBoost loads. There every input takes the same path through the
 * trees, and the sums agree to float32 precision. In a name, `[`, `]` and `<` become `_`.
 *
 * @example
 * await writeFile('model.json', toXgboost(model));
 */
export function toXgboost<Name extends string>(model: GbtreeModel<Name, Prediction>): Uint8Array {
  const ensemble = ensembleOf(model);
  const { schema, intercepts, link } = ensemble;
  const objective = writeObjective(ensemble);
  const { score, rests } = splitIntercepts(ensemble);
  const missing = schema.find((column) => column.missing !== undefined)?.missing;
  if (missing !== undefined) {
    throw new HmError(
      'unsupported',
      `This model reads ${missing} as missing, which XGBoost's files no longer hold. Save it with JSON.stringify.`,
    );
  }
  const hasClasses = ensemble.objective.startsWith('multi:');
  const learner = {
    ...writeNames(schema),
    feature_types: featureTypes(ensemble),
    gradient_booster: { model: writeModel(ensemble, rests), name: 'gbtree' },
    learner_model_param: {
      base_score: floatText(score),
      boost_from_average: '0',
      num_class: String(hasClasses ? intercepts.length : 0),
      num_feature: String(schema.length),
      num_target: String(hasClasses ? 1 : intercepts.length),
    },
    objective,
  };
  // These links came with XGBoost 3.4, and the version tells our reader to use them.
  const version = link === 'sorted' || link === 'expectiles' ? [3, 4, 0] : [3, 1, 0];
  return new TextEncoder().encode(stringify({ learner, version }));
}
