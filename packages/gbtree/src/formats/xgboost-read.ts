import { check, describeValue, readOptions } from '@hm/core';
import { numberList } from '../model/assemble.js';
import { GbtreeModel, type Prediction } from '../model/model.js';
import { OUTPUT_LIMIT, type Ensemble, type Tree } from '../model/tree.js';
import { FEATURE_LIMIT, importedSchema, unsupported, type FileContents } from './file.js';
import { parseDocument, Section } from './xgboost-document.js';
import { float32Margin, xgboostObjective } from './xgboost-objectives.js';
import { readXgboostTree } from './xgboost-trees.js';

export interface XgboostOptions {
  /**
   * Whether to drop the rounds after the best, where training stopped early. By default it does
   * what saved the file would: XGBoost's scikit-learn classes drop them, its `Booster` does not.
   */
  stopAtBest?: boolean;
}

/** A feature's levels: integers, or UTF-8 bytes cut at offsets. */
function readLevels(encoding: Section | undefined): string[] | undefined {
  const values = Array.from(encoding?.read('values', numberList()) ?? []);
  if (!encoding || values.length === 0) return undefined;
  if (encoding.has('type')) {
    return check.array(check.integer())(values, `${encoding.path}.values`).map(String);
  }
  const offsets = encoding.read(
    'offsets',
    check.array(check.integer({ min: 0, max: values.length })),
  );
  const bytes = Uint8Array.from(values);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  if (offsets.at(-1) !== values.length) {
    throw unsupported('XGBoost', 'category names whose offsets do not match their UTF-8 bytes');
  }
  return offsets.slice(1).map((end, i) => {
    check.integer({ min: offsets[i] })(end, `${encoding.path}.offsets[${i + 1}]`);
    return decoder.decode(bytes.subarray(offsets[i], end));
  });
}

/** Where each round starts among the trees, and then their number. */
function roundBounds(model: Section, trees: number, treesPerForest: number): number[] {
  const parallel = model.section('gbtree_model_param').count('num_parallel_tree', { min: 1 }, 1);
  const step = parallel * treesPerForest;
  const usual = Array.from({ length: Math.ceil(trees / step) }, (_, round) => round * step);
  const bounds = model.read('iteration_indptr', check.array(check.integer()), [...usual, trees]);
  const rises = bounds.every((bound, i) => bound >= (i > 0 ? bounds[i - 1] : 0));
  if (!rises || bounds[0] !== 0 || bounds.at(-1) !== trees) {
    check.refuse(`${model.path}.iteration_indptr`, `a list that rises from 0 to ${trees}`, bounds);
  }
  return bounds;
}

function readRounds(booster: Section, model: Section, features: number, outputs: number): Tree[][] {
  const sections = model.sections('trees');
  const { length } = sections;
  model.section('gbtree_model_param').count('num_trees', { min: length, max: length });
  const treeOutputs = model.read(
    'tree_info',
    check.array(check.integer({ min: 0, below: outputs }), length),
  );
  // Dart's weights lie beside the model or, from XGBoost 3.4, inside it.
  const holder = [booster, model].find((section) => section.has('weight_drop'));
  const weights = holder?.read('weight_drop', numberList(length));
  const trees = sections.map((section, i) =>
    readXgboostTree(section, features, outputs, Math.fround(weights?.[i] ?? 1)).map(
      (root, k, roots): Tree =>
        roots.length > 1 ? { output: k, root, repeats: k > 0 } : { output: treeOutputs[i], root },
    ),
  );
  const bounds = roundBounds(model, length, outputs / (trees.at(0)?.length ?? 1));
  return bounds.slice(1).map((end, round) => trees.slice(bounds[round], end).flat());
}

function readObjective(section: Section, outputs: number, version: readonly number[]) {
  const objective = section.read('name', check.string);
  const known = xgboostObjective(objective);
  if (!known) throw unsupported('XGBoost', `the objective ${describeValue(objective)}`);
  const [block, key] = known.parameter ?? [];
  const objectiveParameters =
    block && key && section.has(block) ? section.section(block).numbers(key) : [];
  const sorts =
    objective === 'reg:quantileerror' && outputs > 1 && version[0] * 100 + version[1] >= 304;
  return { objective, objectiveParameters, link: sorts ? ('sorted' as const) : known.link };
}

function readEnsemble(root: Section): Ensemble {
  const learner = root.section('learner');
  const parameters = learner.section('learner_model_param');
  const features = parameters.count('num_feature', { min: 1, max: FEATURE_LIMIT });
  const outputs = Math.max(
    ...['num_class', 'num_target'].map((key) =>
      parameters.count(key, { min: 0, max: OUTPUT_LIMIT }, 1),
    ),
    1,
  );
  const booster = learner.section('gradient_booster');
  const kind = booster.read('name', check.string);
  if (kind !== 'gbtree' && kind !== 'dart')
    throw unsupported('XGBoost', `the booster ${describeValue(kind)}`);
  const model = (booster.has('gbtree') ? booster.section('gbtree') : booster).section('model');
  const version = root.read('version', check.array(check.integer(), 3));
  if (version[0] > 3) throw unsupported('XGBoost', `the format of version ${version.join('.')}`);
  const objective = readObjective(learner.section('objective'), outputs, version);

  const scores = parameters.numbers('base_score');
  check.oneOf(1, outputs)(scores.length, 'the length of base_score');
  const margins = Array.from({ length: outputs }, (_, k) =>
    float32Margin(scores[k % scores.length], objective.link),
  );
  const encodings = model.has('cats') ? model.section('cats').sections('enc') : [];
  const names = learner.read('feature_names', check.array(check.string), []);
  return {
    schema: importedSchema(features, names, (feature) => readLevels(encodings.at(feature))),
    ...objective,
    linkScale: 1,
    float32: true,
    integerLevels: encodings.flatMap((encoding, feature) =>
      encoding.has('type') ? [feature] : [],
    ),
    intercepts: check.array(check.number())(margins, 'the margin of base_score'),
    rounds: readRounds(booster, model, features, outputs),
  };
}

/**
 * Opens a model that XGBoost 1.x to 3.x saved as JSON or UBJSON. Its margins are XGBoost's, bit for bit.
 *
 * @example
 * const model = loadXgboost(await readFile('model.ubj'));
 */
export function loadXgboost<Name extends string = string, Output extends Prediction = Prediction>(
  contents: FileContents,
  options?: XgboostOptions,
): GbtreeModel<Name, Output> {
  const given = readOptions<XgboostOptions>('loadXgboost', options, { stopAtBest: check.boolean });
  const document = parseDocument(contents);
  return check.validate('invalid-file', 'This XGBoost model cannot be read', () => {
    const root = new Section(document, '');
    const ensemble = readEnsemble(root);
    const learner = root.section('learner');
    const attributes = learner.has('attributes') ? learner.section('attributes') : undefined;
    if (!attributes?.has('best_iteration')) return new GbtreeModel(ensemble);
    const best = attributes.count('best_iteration', { min: 0 });
    const bestRounds = Math.min(best + 1, ensemble.rounds.length);
    const stops = given.stopAtBest ?? attributes.has('scikit_learn');
    const rounds = ensemble.rounds.slice(0, stops ? bestRounds : undefined);
    return new GbtreeModel({ ...ensemble, rounds }, { bestRounds });
  });
}
