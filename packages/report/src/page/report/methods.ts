import { learnersChart, type Contender } from '../../charts/bars.js';
import { formatNumber, formatPercent, withUnit } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { folded } from '../blocks.js';
import { figure, wide } from '../figures.js';
import { named, table } from '../tables.js';
import type { Results } from './results.js';
import { about, capitalised, inUnits, methodName } from './words.js';

/** The built-in learners, for a reader who has met none of them. */
const KINDS = new Map([
  ['last-value', 'Repeats the last known value'],
  ['moving-average', 'Averages the last few values'],
  ['ridge', 'A weighted sum of the inputs'],
  ['huber', 'A weighted sum that resists outliers'],
  ['online-ridge', 'A weighted sum that learns from each result'],
  ['gaussian-process', 'A smooth surface through the earlier events'],
  ['pls', 'A weighted sum of a few combinations of the inputs'],
  ['network', 'Small neural networks'],
  ['arimax', 'A weighted sum that follows its own errors'],
  ['mars', 'An equation of bent lines'],
  ['trees', 'Many small decision trees'],
]);

function contendersOf({ test, learners }: Results): Contender[] {
  const isBaseline = (mae: number): boolean =>
    test.baselines.some(({ baselineMae }) => Math.abs(mae - baselineMae) <= 1e-9 * mae);
  return [
    { name: 'The model', value: test.score.mae, role: 'model' },
    ...learners
      .filter(
        ({ learner, test }) =>
          !(/^(last-value|moving-average)$/.test(learner) && isBaseline(test.mae)),
      )
      .map(({ label, test }) => ({ name: methodName(label), value: test.mae })),
    ...test.baselines.map(({ name, baselineMae }): Contender => ({
      name: capitalised(name),
      value: baselineMae,
      role: 'baseline',
    })),
  ];
}

/** The model, each learner alone, and the baselines. */
export function methodBlocks(results: Results): Content {
  const { target, test, learners } = results;
  const { unit, tolerance = NaN } = target;
  const rows = [
    {
      label: 'The model',
      kind: 'The blend of those below',
      weight: NaN,
      validationMae: NaN,
      test: test.score,
    },
    ...learners
      .toSorted((a, b) => b.weight - a.weight || a.test.mae - b.test.mae)
      .map((row) => ({ ...row, kind: KINDS.get(row.learner) ?? '' })),
  ];
  return [
    figure(
      'All methods compared',
      'The model blends the methods, each with a share that follows its earlier errors. One method alone may do better in the test by chance.',
      wide((width) => learnersChart(contendersOf(results), about(target, width))),
    ),
    folded(
      'What each method is, and its figures',
      table(rows, [
        ['Method', ({ label, kind }) => named(methodName(label), kind)],
        ['Share of the blend', ({ weight }) => formatPercent(weight), 'figure'],
        [
          withUnit('Mean error before the test', unit),
          (row) => formatNumber(row.validationMae),
          'figure',
        ],
        [withUnit('Mean error in the test', unit), ({ test }) => formatNumber(test.mae), 'figure'],
        [withUnit('Root mean square error', unit), ({ test }) => formatNumber(test.rmse), 'figure'],
        [
          `Within ±${inUnits(tolerance, target)}`,
          ({ test }) => formatPercent(test.hitRate),
          'figure',
        ],
        ['Rise or fall called right', ({ test }) => formatPercent(test.direction), 'figure'],
      ]),
    ),
  ];
}
