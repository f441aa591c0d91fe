import { check, describeValue, readOptions, type Schema } from '@hm/core';
import { GbtreeModel, type Prediction } from '../model.js';
import { numberList } from '../model/assemble.js';
import type { Link } from '../model/links.js';
import { OUTPUT_LIMIT, type Ensemble, type Tree } from '../model/tree.js';
import { FEATURE_LIMIT, importedSchema, unsupported, type FileContents } from './file.js';
import { parseDocument, Section } from './xgboost-document.js';
import { NAMES_ATTRIBUTE, restoredNames } from './xgboost-names.js';
import { float32Margins, heldProbability, xgboostObjective } from './xgboost-objectives.js';
import { readXgboostTree } from './xgboost-trees.js';

export interface XgboostOptions {
  /**
   * Whether to drop the rounds after the best, where training stopped early. By default it does
   * what saved the file would: XGBoost's scikit-learn classes drop them, its `Booster` does not.
   */
  stopAtBest?: boolean;
  /**
   * The number that stood for a missing value in training, such as −999. By default it is read from
   * the file, but only the scikit-learn classes of XGBoost 1.x saved it.
   */
  missing?: number;
}

/** Major, minor and patch. */
type Version = readonly number[];

const isBefore = (version: Version, ...other: Version): boolean =>
  (version.map((part, i) => part - (other.at(i) ?? 0)).find(Boolean) ?? 0) < 0;

/** By `type`: the bits of an unsigned integer. UBJSON holds the wider ones as signed. */
const UNSIGNED_BITS: Partial<Record<number, number>> = { 10: 8, 12: 16, 14: 32, 16: 64 };

/** A feature's levels: integers, or UTF-8 bytes cut at offsets. */
function readLevels(encoding: Section | undefined): string[] | undefined {
  const values = Array.from(encoding?.read('values', numberList()) ?? []);
  if (!encoding || values.length === 0) return undefined;
  if (encoding.has('type')) {
    const bits = UNSIGNED_BITS[encoding.count('type', {})];
    const levels = values.map((value) => (bits && value < 0 ? value + 2 ** bits : value));
    if (levels.every(Number.isSafeInteger)) return levels.map(String);
    throw unsupported('XGBoost', 'levels that are not whole numbers below 2⁵³');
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

/** The link of an objective with several outputs. From 3.4 XGBoost keeps these from crossing. */
function orderingLink(objective: string, version: Version): Link | undefined {
  if (objective === 'reg:quantileerror' && !isBefore(version, 3, 4)) return 'sorted';
  if (objective !== 'reg:expectileerror') return undefined;
  if (isBefore(version, 3, 4))
    throw unsupported('XGBoost', 'several expectiles before version 3.4');
  return 'expectiles';
}

function readObjective(section: Section, outputs: number, version: Version) {
  const objective = section.read('name', check.string);
  const known = xgboostObjective(objective);
  if (!known) throw unsupported('XGBoost', `the objective ${describeValue(objective)}`);
  const [block, key] = known.parameter ?? [];
  const objectiveParameters =
    block && key && section.has(block) ? section.section(block).numbers(key) : [];
  const link = (outputs > 1 ? orderingLink(objective, version) : undefined) ?? known.link;
  return { objective, objectiveParameters, link };
}

/** The margins that the version which saved the model made of its `base_score`. */
function readIntercepts(
  parameters: Section,
  { objective, link }: Pick<Ensemble, 'objective' | 'link'>,
  outputs: number,
  version: Version,
): number[] {
  const given = parameters.numbers('base_score');
  check.oneOf(1, outputs)(given.length, 'the length of base_score');
  const scores = Array.from({ length: outputs }, (_, k) => given[k % given.length]);
  const isHeld = link === 'logistic' && !isBefore(version, 3, 2);
  const isProbability = objective === 'binary:logitraw' && isBefore(version, 1, 3, 1);
  const margins = float32Margins(
    isHeld ? scores.map(heldProbability) : scores,
    isProbability ? 'logistic' : link,
  );
  return check.array(check.number())(margins, 'the margin of base_score');
}

function readSchema(
  learner: Section,
  attributes: Section,
  encodings: Section[],
  features: number,
  options: XgboostOptions,
): Schema {
  const names = restoredNames(
    learner.read('feature_names', check.array(check.string), []),
    check.array(check.string)(attributes.embedded(NAMES_ATTRIBUTE) ?? [], NAMES_ATTRIBUTE),
  );
  const estimator = new Section(attributes.embedded('scikit_learn') ?? {}, 'scikit_learn');
  const missing =
    options.missing ??
    estimator.read('missing', (value) => (Number.isFinite(value) ? Number(value) : undefined));
  return importedSchema(features, names, (feature) => ({
    levels: readLevels(encodings.at(feature)),
    missing,
  }));
}

function readEnsemble(root: Section, attributes: Section, options: XgboostOptions): Ensemble {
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
  const encodings = model.has('cats') ? model.section('cats').sections('enc') : [];
  return {
    schema: readSchema(learner, attributes, encodings, features, options),
    ...objective,
    linkScale: 1,
    float32: true,
    integerLevels: encodings.flatMap((encoding, feature) =>
      encoding.has('type') ? [feature] : [],
    ),
    intercepts: readIntercepts(parameters, objective, outputs, version),
    rounds: readRounds(booster, model, features, outputs),
  };
}

/**
 * Opens a model that XGBoost 1.x to 3.x saved as JSON or UBJSON. Its margins are XGBoost's, bit for bit.
 *
 * It reads dart, forests, vector leaves and categories, and also the expectile, ranking, survival,
 * hinge and squared-log objectives. Old dart files agree to float32 precision. Where versions read
 * `base_score` differently, a model predicts as the version that saved it did. It refuses
 * `gblinear`, the old binary format, unknown objectives and levels above 2⁵³.
 *
 * @example
 * const model = loadXgboost(await readFile('model.ubj'));
 */
export function loadXgboost<Name extends string = string, Output extends Prediction = Prediction>(
  contents: FileContents,
  options?: XgboostOptions,
): GbtreeModel<Name, Output> {
  const given = readOptions<XgboostOptions>('loadXgboost', options, {
    stopAtBest: check.boolean,
    missing: check.number(),
  });
  const document = parseDocument(contents);
  return check.validate('invalid-file', 'This XGBoost model cannot be read', () => {
    const root = new Section(document, '');
    const learner = root.section('learner');
    const attributes = learner.has('attributes')
      ? learner.section('attributes')
      : new Section({}, '');
    const ensemble = readEnsemble(root, attributes, given);
    if (!attributes.has('best_iteration')) return new GbtreeModel(ensemble);
    const best = attributes.count('best_iteration', { min: 0 });
    const bestRounds = Math.min(best + 1, ensemble.rounds.length);
    const stops = given.stopAtBest ?? attributes.has('scikit_learn');
    const rounds = ensemble.rounds.slice(0, stops ? bestRounds : undefined);
    return new GbtreeModel({ ...ensemble, rounds }, { bestRounds });
  });
}
