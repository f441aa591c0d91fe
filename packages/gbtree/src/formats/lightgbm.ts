import { check, describeValue, HmError, readOptions } from '@hm/core';
import { GbtreeModel, type Prediction } from '../model.js';
import type { Link } from '../model/links.js';
import { OUTPUT_LIMIT, type Ensemble, type Tree } from '../model/tree.js';
import {
  FEATURE_LIMIT,
  importedSchema,
  numeric,
  textOf,
  unsupported,
  type FileContents,
} from './file.js';
import { readLevels } from './lightgbm-levels.js';
import { readLightgbmTree, type Fields } from './lightgbm-trees.js';

export interface LightgbmOptions {
  /**
   * The columns that had the dtype `category` in the data frame. The file holds their levels but not
   * their names, so this is needed where its other contents do not settle them.
   */
  categoryColumns?: readonly string[];
}

const LINKS: [RegExp, Link][] = [
  [
    /^(regression|regression_l1|huber|fair|quantile|mape|lambdarank|rank_xendcg|custom)$/,
    'identity',
  ],
  [/^(binary|multiclassova|cross_entropy)$/, 'logistic'],
  [/^(poisson|gamma|tweedie)$/, 'exp'],
  [/^multiclass$/, 'softmax'],
  [/^cross_entropy_lambda$/, 'softplus'],
];

/** The header, then each tree. */
function readBlocks(lines: readonly string[]): Fields[] {
  const blocks = [new Map<string, string>()];
  for (const line of lines) {
    const at = line.includes('=') ? line.indexOf('=') : line.length;
    if (line.startsWith('Tree=')) blocks.push(new Map());
    else blocks[blocks.length - 1].set(line.slice(0, at), line.slice(at + 1));
  }
  return blocks;
}

function readObjective(line = 'custom'): Pick<Ensemble, 'objective' | 'link' | 'linkScale'> {
  const [name, ...settings] = line.split(' ');
  const link = LINKS.find(([names]) => names.test(name))?.[1];
  if (!link) throw unsupported('LightGBM', `the objective ${describeValue(name)}`);
  const sigmoid = settings.find((setting) => setting.startsWith('sigmoid:'))?.slice(8);
  return {
    objective: `lightgbm:${name}`,
    link: link === 'identity' && settings.includes('sqrt') ? 'signedSquare' : link,
    linkScale: check.number({ above: 0 })(numeric(sigmoid) ?? 1, 'sigmoid'),
  };
}

function readEnsemble(
  body: readonly string[],
  footer: readonly string[],
  options: LightgbmOptions,
): Ensemble {
  const [header, ...blocks] = readBlocks(body);
  const count = (key: string, bounds: check.Bounds) =>
    check.integer(bounds)(numeric(header.get(key)), key);
  const features = count('max_feature_idx', { min: 0, below: FEATURE_LIMIT }) + 1;
  const outputs = count('num_tree_per_iteration', { min: 1, max: OUTPUT_LIMIT });
  const declared = header.get('tree_sizes')?.split(' ').filter(Boolean).length ?? blocks.length;
  if (blocks.length !== declared || blocks.length % outputs !== 0) {
    check.refuse(
      'the number of trees',
      `that of tree_sizes, and a multiple of ${outputs}`,
      blocks.length,
    );
  }
  const scale = header.has('average_output') ? outputs / blocks.length : 1;
  const rounds: Tree[][] = [];
  blocks.forEach((fields, i) => {
    const root = readLightgbmTree(fields, features, scale, `tree ${i}`);
    (rounds[Math.floor(i / outputs)] ??= []).push({ output: i % outputs, root });
  });
  const names = header.get('feature_names')?.split(' ') ?? [];
  const levels = readLevels(header, footer, names, options.categoryColumns);
  return {
    // LightGBM writes each space in a name as an underscore.
    schema: importedSchema(features, names, (feature) => ({
      levels: levels.get(feature),
      underscored: names.at(feature)?.includes('_') ? true : undefined,
    })),
    ...readObjective(header.get('objective')),
    objectiveParameters: [],
    float32: false,
    integerLevels: [],
    intercepts: new Array<number>(outputs).fill(0),
    rounds,
  };
}

/**
 * Opens a model that LightGBM saved as text.
 *
 * It reads dart, random forests and categories, and refuses linear trees and `zero_as_missing`. The
 * margin of a random forest is the mean of its trees, where LightGBM's raw score is their sum.
 * LightGBM writes a space in a name as `_`: input may have either, and results have the file's
 * names.
 *
 * @example
 * const model = loadLightgbm(await readFile('model.txt'));
 */
export function loadLightgbm<Name extends string = string, Output extends Prediction = Prediction>(
  contents: FileContents,
  options?: LightgbmOptions,
): GbtreeModel<Name, Output> {
  const given = readOptions<LightgbmOptions>('loadLightgbm', options, {
    categoryColumns: check.array(check.string),
  });
  const lines = textOf(contents, 'LightGBM')
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const end = lines.indexOf('end of trees');
  // The levels of categories come last, so a file that stops among its parameters has lost them.
  const isCut = lines.includes('parameters:') && !lines.includes('end of parameters');
  if (lines[0] !== 'tree' || end < 0 || isCut) {
    throw new HmError(
      'invalid-file',
      'This is not a whole LightGBM model, which begins with the line "tree" and has the lines "end of trees" and "end of parameters". Pass the contents of a text file from save_model.',
    );
  }
  return check.validate(
    'invalid-file',
    'This LightGBM model cannot be read',
    () => new GbtreeModel(readEnsemble(lines.slice(0, end), lines.slice(end), given)),
  );
}
