import { check, describeValue, HmError, listNames, suggestName } from '@hm/core';
import { unsupported } from './file.js';
import type { Fields } from './lightgbm-trees.js';

type Levels = readonly string[];

/** What the header says of a feature's values in training. */
interface Feature {
  readonly isCategorical: boolean;
  /** Both are `NaN` where LightGBM found nothing to split on. */
  readonly min: number;
  readonly max: number;
}

type Fit = (feature: Feature, levels: Levels) => boolean;

/** The levels of each category column of the data frame, in the order of the columns. */
function pandasLevels(line: string | undefined): Levels[] {
  const level = check.matching('text or a number', (value): value is string | number | boolean =>
    ['string', 'number', 'boolean'].includes(typeof value),
  );
  let lists: unknown;
  try {
    lists = JSON.parse(line?.slice(line.indexOf(':') + 1) ?? 'null');
  } catch {
    check.refuse('pandas_categorical', 'JSON', line);
  }
  const checked = check.array(check.array(level))(lists ?? [], 'pandas_categorical');
  return checked.map((values) => {
    const levels = values.map((value) => String(typeof value === 'boolean' ? +value : value));
    if (new Set(levels).size === levels.length) return levels;
    throw unsupported('LightGBM', 'levels that are alike as text, or whole numbers above 2⁵³');
  });
}

/** An info is `[min:max]`, or a categorical feature's codes after −1 for missing, or `none`. */
function describeFeatures(header: Fields, footer: readonly string[], count: number): Feature[] {
  const infos = header.get('feature_infos')?.split(' ') ?? [];
  const declared = footer.find((line) => /^\[categorical_feature: [\d,]+\]$/.test(line));
  const listed = new Set(declared?.match(/\d+/g)?.map(Number));
  return Array.from({ length: count }, (_, feature) => {
    const info = infos.at(feature) ?? 'none';
    if (info === 'none') return { isCategorical: listed.has(feature), min: NaN, max: NaN };
    const values = info.replace(/[[\]]/g, '').split(':').map(Number);
    const isCategorical = !info.startsWith('[');
    const max = values.reduce((a, b) => Math.max(a, b));
    return { isCategorical, min: isCategorical ? 0 : values[0], max };
  });
}

const couldHoldCodes: Fit = ({ min, max }, levels) =>
  Number.isNaN(min) ||
  (Number.isInteger(min) && Number.isInteger(max) && min >= 0 && max < levels.length);

const spansCodes: Fit = ({ min, max }, levels) => min === 0 && max === levels.length - 1;

/**
 * Whether these levels on the wrong column would go unnoticed. Words would not: their own column
 * would refuse them. Levels that equal their codes change nothing.
 */
const couldMislead = (levels: Levels): boolean =>
  levels.every((level) => !Number.isNaN(Number(level))) &&
  levels.some((level, code) => Number(level) !== code);

/** The feature of each list, if there is just one way to place them in their order. */
function onlyPlacing(features: Feature[], lists: Levels[], fit: Fit): number[] | undefined {
  const place = (order: number[], lists: Levels[]): number[] => {
    const places: number[] = [];
    for (const j of order) {
      const levels = lists.at(places.length);
      if (levels && couldHoldCodes(features[j], levels) && fit(features[j], levels)) places.push(j);
    }
    return places;
  };
  const order = [...features.keys()];
  const earliest = place(order, lists);
  const latest = place(order.toReversed(), lists.toReversed()).reverse();
  const isOnly = earliest.length === lists.length && earliest.every((j, i) => j === latest[i]);
  return isOnly ? earliest : undefined;
}

/**
 * The file does not say which columns the lists belong to. Usually they are the categorical
 * features, but an ordered category is none, and a column of integers can be declared one.
 */
function inferColumns(features: Feature[], lists: Levels[]): number[] | undefined {
  const certain = onlyPlacing(features, lists, () => true);
  if (certain) return certain;
  // Harmless levels go to the categorical features, or else to those that span their codes. Levels
  // that could mislead need a categorical feature, and no other column that could hold them.
  const isDeclared: Fit = ({ isCategorical }) => isCategorical;
  for (const evidence of [isDeclared, spansCodes]) {
    const fit: Fit = (feature, levels) => couldMislead(levels) || evidence(feature, levels);
    const likely = onlyPlacing(features, lists, fit);
    if (likely?.every((j, i) => features[j].isCategorical || !couldMislead(lists[i])))
      return likely;
  }
  return undefined;
}

function namedColumns(given: readonly string[], names: readonly string[]): number[] {
  const positions = given.map((name) => {
    const position = names.indexOf(name.replaceAll(' ', '_'));
    if (position >= 0) return position;
    throw new HmError(
      'invalid-option',
      `categoryColumns names ${describeValue(name)}, which the model lacks. ${suggestName(name, names)}`,
    );
  });
  return [...new Set(positions)].sort((a, b) => a - b);
}

/** By feature: its levels, where it was a category column of a data frame. */
export function readLevels(
  header: Fields,
  footer: readonly string[],
  names: readonly string[],
  categoryColumns: readonly string[] | undefined,
): Map<number, Levels> {
  const lists = pandasLevels(footer.find((line) => line.startsWith('pandas_categorical:')));
  const features = describeFeatures(header, footer, names.length);
  const columns = categoryColumns
    ? namedColumns(categoryColumns, names)
    : inferColumns(features, lists);
  if (!columns) {
    const possible = names.filter((_, j) =>
      lists.some((levels) => couldHoldCodes(features[j], levels)),
    );
    throw new HmError(
      'ambiguous',
      `This LightGBM model holds the levels of its data frame's category columns, but does not settle which columns they are${possible.length > 0 ? `, of ${listNames(possible, 8, describeValue)}` : ''}. Name them in categoryColumns.`,
      { remedy: { option: 'categoryColumns' } },
    );
  }
  if (
    columns.length !== lists.length ||
    columns.some((j, i) => !couldHoldCodes(features[j], lists[i]))
  ) {
    throw new HmError(
      'invalid-option',
      `categoryColumns does not fit the model, which has ${lists.length} lists of levels. Name each column that had the dtype "category", and no other.`,
    );
  }
  return new Map(columns.map((feature, i) => [feature, lists[i]]));
}
