// Times every feature on a small and a large input, beside earth where it has the feature.
import { createRandom } from '@hm/core';
import {
  anova,
  exportMars,
  fitMars,
  fitMarsSizes,
  fitMultiMars,
  gradient,
  responseCurves,
  responseSurfaces,
  variableImportance,
  type MarsOptions,
} from '@hm/mars';
import { formatRatio, formatTime, time } from '../harness.js';
import { friedman } from './cases.js';
import { runScript } from './earth.js';

const SIZES = [
  { label: 'small', rows: 500, inputs: 6, maxDegree: 1, runs: 9 },
  { label: 'large', rows: 20_000, inputs: 10, maxDegree: 2, runs: 1 },
];

type Size = (typeof SIZES)[number];

/** Friedman's function, and the other kinds of target and input made from it. */
function dataOf({ rows, inputs }: Size) {
  const { x, y } = friedman(rows, inputs);
  const random = createRandom(1);
  const level = y.map(() => random.below(12));
  const targets = {
    y,
    second: y.map((value, i) => value * x.x5[i] + random.normal()),
    third: y.map((value, i) => Math.abs(value - 20 * x.x3[i]) + random.normal()),
    flag: y.map((value) => +(value + 3 * random.normal() > 14)),
    count: y.map((value) => Math.max(0, Math.round(value / 3 + random.normal()))),
    level,
    leveled: y.map((value, i) => value + 2 * (level[i] % 3)),
  };
  const gappy = Object.fromEntries(
    Object.entries(x).map(([name, values]) => [
      name,
      values.map((value) => (random.uniform() < 0.1 ? NaN : value)),
    ]),
  );
  return { x, targets, gappy, mixed: { ...x, level: Array.from(level, (code) => `L${code}`) } };
}

/** The work of each feature. features.R has the same keys for those that earth has. */
function featuresOf(size: Size, data: ReturnType<typeof dataOf>): Record<string, () => unknown> {
  const { x, gappy, mixed } = data;
  const { y, second, third, flag, count, leveled } = data.targets;
  const { maxDegree } = size;
  const fit = (options: MarsOptions, target = y) => fitMars(x, target, { maxDegree, ...options });
  const model = fit({ intervals: true });
  const cubic = fit({ form: 'cubic' });
  const penalties = Array.from({ length: 13 }, (_, penalty) => ({ penalty }));
  return {
    'plain fit': () => fit({}),
    'missing values': () => fitMars(gappy, y, { maxDegree }),
    'a category': () => fitMars(mixed, leveled, { maxDegree }),
    'linear inputs': () => fit({ linear: ['x3', 'x4'] }),
    'interaction rules': () => fit({ maxDegree: 2, additive: ['x3'] }),
    'three responses': () => fitMultiMars(x, { y, second, third }, { maxDegree }),
    logistic: () => fit({ family: 'binomial' }, flag),
    Poisson: () => fit({ family: 'poisson' }, count),
    'Huber loss': () => fit({ loss: 'huber' }),
    'cross-validated pruning': () => fit({ prune: 'cv' }),
    'new-variable penalty': () => fit({ newVariablePenalty: 0.1 }),
    'Fast MARS': () => fit({ maxDegree: 3, maxParents: 5 }),
    'fit with intervals': () => fit({ intervals: true, repeats: 3 }),
    'cubic form': () => fit({ form: 'cubic' }),
    'self-interaction': () => fit({ maxSelfInteraction: 2 }),
    '13 penalties': () => fitMarsSizes(x, y, penalties, { maxDegree }),
    predict: () => model.predict(x),
    'predict intervals': () => model.predictInterval(x),
    'predict, clamped': () => model.clamped().predict(x),
    'predict, cubic': () => cubic.predict(x),
    'rows outside the range': () => model.outsideRange(x),
    gradient: () => gradient(model, x),
    importance: () => variableImportance(model),
    ANOVA: () => anova(model, x, y),
    shares: () => model.contributions(x),
    'curves and surfaces': () => [responseCurves(model), responseSurfaces(model)],
    'export as text': () => exportMars(model, 'text'),
    'export as code': () => exportMars(model, 'typescript'),
  };
}

function timeEarth(size: Size, columns: Float64Array[]): Partial<Record<string, number>> {
  const numbers = [size.rows, size.inputs, size.maxDegree, size.runs];
  return runScript('features.R', columns, numbers) as Record<string, number>;
}

export function timeFeatures(hasEarth: boolean): Record<string, string>[] {
  const table = new Map<string, Record<string, string>>();
  for (const size of SIZES) {
    const data = dataOf(size);
    const columns = [...Object.values(data.x), ...Object.values(data.targets)];
    const earth = hasEarth ? timeEarth(size, columns) : {};
    for (const [feature, work] of Object.entries(featuresOf(size, data))) {
      const runs = Math.max(1, Math.min(60, Math.round(150 / time(work, 1))));
      const ms = time(work, runs, runs >> 1);
      const theirs = earth[feature];
      table.set(feature, {
        ...(table.get(feature) ?? { feature }),
        [`${size.label}: ours`]: formatTime(ms),
        [`${size.label}: times faster`]: formatRatio(theirs, ms),
      });
    }
  }
  return [...table.values()];
}
