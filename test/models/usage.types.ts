// Compiled by types.test.ts, never run. Each expected error is part of the test.
import * as gbtree from '@hm/gbtree';
import { fitGbtree, fitGbtreeClassifier, loadGbtree, loadXgboost, toClassifier } from '@hm/gbtree';
import { fitGbtreeClassifierParallel, fitGbtreeParallel } from '@hm/gbtree/node';
import {
  explainPrediction,
  exportMars,
  fitMarsClassifier,
  fitMars,
  fitMultiMars,
  loadMars,
  responseCurves,
  variableImportance,
  type Features,
  type FeaturesFor,
  type MarsModel,
  type MarsOptions,
  type Model,
  type RowFor,
  type Target,
} from '@hm/mars';
import { fitMarsInWorker } from '@hm/mars/node';
import { fitRidge } from '@hm/stats';
import { tableFromArrays } from 'apache-arrow';
import { table } from 'arquero';

interface Cast {
  wind: number;
  coke: number;
}
declare const casts: Cast[];

const mars = fitMars({ wind: [1, 2], coke: new Float64Array(2) }, [1, 2]);
mars.predict({ coke: [1], wind: [2] });
mars.predict(casts);
mars.predict([[1, 2]]);
mars.predict({ rows: 1, columns: 2, get: () => 0 });
mars.predict(tableFromArrays({ wind: [1], coke: [2] }));
fitMars(table({ wind: [1] }), [1]).predictOne({ wind: 1 });
mars.predictOne(casts[0]);
// @ts-expect-error coke is lacking
mars.predict({ wind: [1] });
// @ts-expect-error coke is lacking
mars.predictOne({ wind: 1 });
// @ts-expect-error coke is lacking
fitMars(casts, [1]).predict([{ wind: 1 }]);
// @ts-expect-error the option is misspelt
fitMars(casts, [1], { degree: 2 });

export const name: 'wind' | 'coke' = mars.terms[0].factors[0].variable;
export const anyModel: MarsModel = mars;
loadMars('').predict(casts);
loadMars('').predictOne(casts[0]);
fitMars([[1, 2]], [1]).predict({ x0: [1], x1: [2] });

export const top: 'wind' | 'coke' = variableImportance(mars)[0].variable;
exportMars(mars, 'excel', { cells: { wind: 'A2' } });
responseCurves(mars, { variables: ['wind'], at: casts[0] });
const both = fitMultiMars(casts, { silicon: [1], heat: [2] });
export const silicon: number = both.predictOne(casts[0]).silicon;
// @ts-expect-error there is no such response
export const sulphur: unknown = both.models.sulphur;

// One interface, whose types each package exports.
const trees = fitGbtree(casts, [1]);
export const models: Model<'wind' | 'coke'>[] = [mars, trees, fitRidge(casts, [1])];
export const signatures: [Features, Target, FeaturesFor<'wind'>, RowFor<'wind'>] = [
  casts,
  ['1.37', 2n, null],
  casts,
  casts[0],
];
export const code: gbtree.HmErrorCode = new gbtree.HmError('io', '').code;

// predictOne is a number only where it is sure to be.
declare const anyOptions: gbtree.GbtreeOptions;
declare const levels: number[];
export const sure: number[] = [
  trees.predictOne(casts[0]),
  fitGbtree(casts, [1], { rounds: 5, objective: 'binary:logistic' }).predictOne(casts[0]),
  fitGbtree(casts, [1], { initialModel: trees }).predictOne(casts[0]),
  (await fitGbtreeParallel(casts, [1], { threads: 2 })).predictOne(casts[0]),
  loadGbtree<'wind', number>('').predictOne(casts[0]),
];
const softprob = fitGbtree(casts, [1], { objective: 'multi:softprob' });
export const several: Float64Array = softprob.predictOne(casts[0]);
export const unsure: number[] = [
  // @ts-expect-error the objective may be for several classes
  fitGbtree(casts, [1], anyOptions).predictOne(casts[0]),
  // @ts-expect-error the same on threads
  (await fitGbtreeParallel(casts, [1], anyOptions)).predictOne(casts[0]),
  // @ts-expect-error there may be several levels
  fitGbtree(casts, [1], { objective: 'reg:quantileerror', quantileAlpha: levels }).predictOne([1]),
  // @ts-expect-error the objective carries over
  fitGbtree(casts, [1], { initialModel: softprob }).predictOne(casts[0]),
  // @ts-expect-error the file may hold any model
  loadGbtree('').predictOne(casts[0]),
  // @ts-expect-error so may this one
  loadXgboost('').predictOne(casts[0]),
];

// Optional properties stay optional, and methods are no columns.
declare const sparse: { wind: number; coke?: number }[];
for (const model of [
  fitMars(sparse, [1]),
  fitGbtree(sparse, [1]),
  fitRidge(sparse, [1]),
  fitMarsClassifier(sparse, [1]),
]) {
  model.predict(sparse);
  model.predictOne({ wind: 1 });
  // @ts-expect-error wind is not optional
  model.predictOne({ coke: 1 });
}
explainPrediction(fitMars(sparse, [1]), sparse[0]);
export const sparseModel: MarsModel = fitMars(sparse, [1]);
declare const instances: { readonly wind: number; describe(): string }[];
fitMars(instances, [1]).predictOne({ wind: 1 });

// A forgotten await.
declare const later: Promise<Cast[]>;
declare const laterText: Promise<string>;
// @ts-expect-error x is a promise
fitMars(later, [1]);
// @ts-expect-error x is a promise
fitGbtree(later, [1]);
// @ts-expect-error x, for a model whose names are not known
loadMars('').predict(later);
// @ts-expect-error a row is a promise
loadGbtree('').predictOne(later.then(([cast]) => cast));
// @ts-expect-error a file is a promise
loadMars(laterText);
// @ts-expect-error a file is a promise
loadGbtree(laterText);
fitMars(casts as object, [1]);
loadMars(JSON.parse('') as object);

// Text is no row.
// @ts-expect-error with names
mars.predictOne('hello');
// @ts-expect-error without names
loadGbtree('').predictOne('hello');

// Options name real columns, unless the names are only known as strings.
declare const names: string[];
declare const marsOptions: MarsOptions;
fitMars(casts, [1], { linear: ['wind'], interactions: [['wind', 'coke']] });
fitMars(casts, [1], { linear: names });
fitMars(casts, [1], marsOptions);
fitMars([[1]], [1], { linear: ['x0'] });
fitGbtree(casts, [1], { monotoneConstraints: { wind: 1 }, interactionConstraints: [names] });
// @ts-expect-error in the option linear
fitMars(casts, [1], { linear: ['misspelt'] });
// @ts-expect-error one among others
fitMarsInWorker(casts, [1], { additive: ['wind', 'misspelt'] });
// @ts-expect-error categorical
fitGbtreeClassifier(casts, [1], { categorical: ['misspelt'] });
// @ts-expect-error monotoneConstraints
fitGbtree(casts, [1], { monotoneConstraints: { misspelt: 1 } });
// @ts-expect-error the option itself
fitGbtree(casts, [1], { depth: 2 });

// Labels flow into the types.
type Grade = 'low' | 'high';
declare const grades: (Grade | null)[];
const graded = fitGbtreeClassifier(casts, grades, { classWeights: { high: 2 } });
export const predicted: Grade[] = [
  ...graded.predict(casts),
  ...graded.classes,
  fitMarsClassifier(casts, grades).predictOne(casts[0]),
  (await fitGbtreeClassifierParallel(casts, grades)).predictOne(casts[0]),
  toClassifier(loadXgboost(''), ['low', 'high']).predictOne([1]),
];
export const flag: boolean = fitMarsClassifier(casts, [true, false]).predictOne(casts[0]);
export const status: number = fitGbtreeClassifier(casts, Uint16Array.of(200)).predictOne(casts[0]);
// @ts-expect-error there is no such label
fitMarsClassifier(casts, grades, { classWeights: { hihg: 2 } });
// @ts-expect-error the labels settle the objective
fitGbtreeClassifier(casts, grades, { objective: 'reg:gamma' });
