import {
  fitGaussianMixture,
  fitIsolationForest,
  loadGaussianMixture,
  loadIsolationForest,
} from '@hm/anomaly';
import { fitGbtree, loadGbtree, loadXgboost, toXgboost } from '@hm/gbtree';
import { fitMars, loadMars } from '@hm/mars';
import {
  fitHuber,
  fitRobustScaler,
  loadEncoder,
  loadLinear,
  loadSensor,
  parseTable,
  trainSensor,
} from '@hm/pipeline';
import { renderReport } from '@hm/report';
import { describe, expect, test } from 'vitest';
import { heats, rowsOf } from '../fixtures/plant';

const { x, y } = heats(150);
const reopened = (load, model) => load(JSON.stringify(model));

describe.each(['__proto__', 'constructor', 'toString'])(
  'the name %s works like any other',
  (odd) => {
    /** `run` gives the same for the odd name as for a plain one. */
    const expectSame = async (run) => expect(await run(odd)).toEqual(await run('plain'));

    test.each([
      ['MARS', fitMars, loadMars],
      ['trees', fitGbtree, loadGbtree],
      ['XGBoost', fitGbtree, (text) => loadXgboost(toXgboost(loadGbtree(text)))],
      ['a linear model', fitHuber, loadLinear],
    ])('in %s', (_, fit, load) =>
      expectSame((name) => {
        const columns = { [name]: x.wind, coke: x.coke };
        const model = reopened(load, fit(rowsOf(columns), y));
        return [model.predict(columns), model.predictOne(rowsOf(columns)[0])];
      }),
    );

    test('in detectors, encoders and importances', () =>
      expectSame((name) => {
        const columns = { [name]: x.wind, coke: x.coke };
        const scaler = reopened(loadEncoder, fitRobustScaler(columns));
        return [
          reopened(loadGaussianMixture, fitGaussianMixture(columns)).score(columns),
          reopened(loadIsolationForest, fitIsolationForest(columns)).score(columns),
          Object.values(scaler.transform(columns)),
          Object.values(scaler.transformOne(rowsOf(columns)[0])),
          Object.values(fitGbtree(columns, y).importance()),
        ];
      }));

    test.each(['wind', 'crew', 'si', 'stamp', 'casts', 'B'])(
      'from file to report, in place of %s',
      (replaced) =>
        expectSame(async (name) => {
          const renamed = (text) => text.replace(new RegExp(`\\b${replaced}\\b`, 'g'), name);
          const lines = y.map((si, i) =>
            [new Date(3_600_000 * i).toISOString(), x.wind[i], x.coke[i], x.crew[i], si].join(),
          );
          const table = await parseTable(renamed(['stamp,wind,coke,crew,si', ...lines].join('\n')));
          const tables = { [renamed('casts')]: table };
          const config = {
            target: { source: 'casts', column: 'si' },
            sources: { casts: { time: 'stamp', columns: { wind: { delay: '2h' } } } },
            learners: [{ learner: 'huber' }],
            combine: 'first',
          };
          const { sensor, evaluation } = await trainSensor(
            JSON.parse(renamed(JSON.stringify(config))),
            tables,
          );
          expect(renderReport(JSON.stringify(evaluation))).not.toMatch(
            /\[object Object|native code/,
          );
          return reopened(loadSensor, sensor).predict(tables).value.toFixed(9);
        }),
    );
  },
);
