// Compiled by types.test.ts, never run. Each expected error is part of the test.
import {
  exportMars,
  fitMars,
  fitMultiMars,
  loadMars,
  responseCurves,
  variableImportance,
  type MarsModel,
} from '@hm/mars';
import { Matrix } from 'ml-matrix';

interface Cast {
  wind: number;
  coke: number;
}
declare const casts: Cast[];

const mars = fitMars({ wind: [1, 2], coke: new Float64Array(2) }, [1, 2]);
mars.predict({ coke: [1], wind: [2] });
mars.predict(casts);
mars.predict([[1, 2]]);
mars.predict(new Matrix(1, 2));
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
