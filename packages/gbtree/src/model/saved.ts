import { check, readSaved, schemaCheck, type Envelope } from '@hm/core';
import { assembleTree, codeList, numberList } from './assemble.js';
import { linkNames } from './links.js';
import { CODE_LIMIT, isSplit, levelOrder, OUTPUT_LIMIT, type Ensemble, type Tree } from './tree.js';

const ENVELOPE = { format: 'hm-gbtree', version: 1 } as const;

/** A tree's nodes in level order, so the children of the k-th split are nodes 2k + 1 and 2k + 2. */
interface SavedTree {
  output: number;
  repeats?: boolean;
  /** By node: the feature, or −1 for a leaf. */
  features: ArrayLike<number>;
  /** By node: the threshold, or a leaf's value. */
  values: ArrayLike<number>;
  covers: ArrayLike<number>;
  /** By split. */
  gains: ArrayLike<number>;
  /** By split: 1 where missing values go left. */
  missingLeft: ArrayLike<number>;
  /** For each categorical split, by its node: the codes that go right. */
  categories?: Record<string, readonly number[]>;
}

interface SavedBody extends Omit<Ensemble, 'rounds'> {
  bestRounds?: number;
  rounds: SavedTree[][];
}

/** A model as `JSON.stringify` writes it. */
export type SavedGbtree = Envelope<typeof ENVELOPE.format> & SavedBody;

function saveTree({ output, repeats, root }: Tree): SavedTree {
  const nodes = levelOrder(root);
  const splits = nodes.filter(isSplit);
  const categories = nodes.flatMap((node, id) =>
    isSplit(node) && node.categories ? [[id, [...node.categories]] as const] : [],
  );
  return {
    output,
    ...(repeats && { repeats }),
    features: nodes.map((node) => (isSplit(node) ? node.feature : -1)),
    values: nodes.map((node) => (isSplit(node) ? node.threshold : node.value)),
    covers: nodes.map((node) => node.cover),
    gains: splits.map((split) => split.gain),
    missingLeft: splits.map((split) => Number(split.missingLeft)),
    ...(categories.length > 0 && { categories: Object.fromEntries(categories) }),
  };
}

export function saveEnsemble(ensemble: Ensemble, bestRounds?: number): SavedGbtree {
  return {
    ...ENVELOPE,
    schema: ensemble.schema,
    objective: ensemble.objective,
    objectiveParameters: [...ensemble.objectiveParameters],
    link: ensemble.link,
    linkScale: ensemble.linkScale,
    float32: ensemble.float32,
    integerLevels: [...ensemble.integerLevels],
    intercepts: [...ensemble.intercepts],
    ...(bestRounds !== undefined && { bestRounds }),
    rounds: ensemble.rounds.map((trees) => trees.map(saveTree)),
  };
}

function readTree(saved: SavedTree, { schema, intercepts }: SavedBody, path: string): Tree {
  const { output, repeats, features, values, covers, gains, missingLeft, categories } = saved;
  check.integer({ min: 0, below: intercepts.length })(output, `${path}.output`);
  let splits = 0;
  const splitNumbers = Array.from(features, (feature) => (feature === -1 ? -1 : splits++));
  const size = 2 * splits + 1;
  for (const key of ['features', 'values', 'covers'] as const) {
    numberList(size)(saved[key], `${path}.${key}`);
  }
  for (const key of ['gains', 'missingLeft'] as const) {
    numberList(splits)(saved[key], `${path}.${key}`);
  }
  const [side, sidePath] = [check.oneOf(0, 1), `${path}.missingLeft`];
  let reached = 0;
  const root = assembleTree(size, schema.length, path, (id) => {
    reached++;
    const k = splitNumbers[id];
    if (k < 0) return { value: values[id], cover: covers[id] };
    return {
      feature: features[id],
      threshold: values[id],
      categories: categories?.[id],
      missingLeft: side(missingLeft[k], sidePath) === 1,
      gain: gains[k],
      cover: covers[id],
      left: 2 * k + 1,
      right: 2 * k + 2,
    };
  });
  if (reached < size) check.refuse(`the nodes that ${path} reaches`, String(size), reached);
  return { output, root, repeats };
}

export function readEnsemble(saved: unknown): Ensemble & { bestRounds?: number } {
  const count = check.integer({ min: 0 });
  const tree = check.object<SavedTree>({
    output: count,
    repeats: check.optional(check.boolean),
    features: check.list(),
    values: check.list(),
    covers: check.list(),
    gains: check.list(),
    missingLeft: check.list(),
    categories: check.optional(check.record(codeList(CODE_LIMIT))),
  });
  const bodyCheck = check.object<SavedBody>({
    schema: schemaCheck,
    objective: check.string,
    objectiveParameters: check.array(check.number()),
    link: check.oneOf(...linkNames()),
    linkScale: check.number(),
    float32: check.boolean,
    integerLevels: check.array(count),
    intercepts: check.array(check.number()),
    bestRounds: check.optional(count),
    rounds: check.array(check.array(tree)),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const body = bodyCheck(value, path);
    check.integer({ min: 1, max: OUTPUT_LIMIT })(
      body.intercepts.length,
      'the number of intercepts',
    );
    const rounds = body.rounds.map((trees, round) =>
      trees.map((entry, i) => readTree(entry, body, `rounds[${round}][${i}]`)),
    );
    return { ...body, rounds };
  });
}
