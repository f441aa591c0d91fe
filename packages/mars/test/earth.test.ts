import { describe, expect, test } from 'vitest';
import { errorRatios, SETS } from '../../../bench/mars/accuracy.js';
import { expectClose, hasEarth, hasShared, sharedColumns, sharedJson } from '../../../test/support';
import { Arena } from '../src/forward/arena';
import { Basis } from '../src/forward/basis';
import { fitMars, variableImportance } from '../src/index';
import { gcv } from '../src/model/gcv';
import { chooseSubset, pruningPath, refit } from '../src/prune/prune';
import { withLikelihood } from '../src/refit/glm';
import { termColumn } from './support';

function reference(name) {
  const { predictors, response, runs } = sharedJson(`reference/earth/${name}.json`);
  const columns = sharedColumns(`reference/earth/${name}.csv`);
  const y = [...columns[response]];
  return {
    x: y.map((_, i) => predictors.map((p) => columns[p][i])),
    y,
    w: columns.w,
    predictors,
    runs,
  };
}

const asOurs = ({ index, knot, direction }) =>
  direction === 2
    ? { index, kind: 'linear', knot: 0 }
    : { index, knot, kind: direction > 0 ? 'above' : 'below' };

describe.skipIf(!hasShared())('beside earth 5.3.5', () => {
  test.each(SETS)(
    "given earth's terms on %s, pruning, coefficients, RSS, GCV and importances agree",
    (name) => {
      const { x, y, w, predictors, runs } = reference(name);
      for (const run of runs) {
        const weigh = (values) =>
          Float64Array.from(values, (v, i) => v * Math.sqrt(run.settings.weights ? w[i] : 1));
        const basis = new Basis([weigh(y)], new Arena());
        for (const factors of run.forward) {
          basis.workspace.input.set(weigh(termColumn(factors.map(asOurs), x)));
          expect(basis.add(1e-13)).toBe(true);
        }
        const { penalty } = run.settings;
        const path = pruningPath(basis.fit());
        expectClose(
          path.map(({ rss }) => rss),
          run.rssPerSubset,
          1e-8,
        );
        expectClose(
          path.map(({ rss }, k) => gcv(rss, y.length, k + 1, penalty)),
          run.gcvPerSubset.map((v) => Number(v ?? Infinity)),
          1e-8,
        );

        const fit = refit(
          basis.fit(),
          chooseSubset(path, y.length, { penalty, maxKept: Infinity, prune: 'gcv' }),
        );
        expect(fit.terms).toEqual(run.selected.map(({ forwardIndex }) => forwardIndex));
        expectClose(
          fit.terms.map((_, k) => fit.coefficient(k)),
          run.selected.map(({ coefficient }) => coefficient),
          1e-8,
        );
        expectClose(
          [fit.rss[0], gcv(fit.rss[0], y.length, fit.terms.length, penalty)],
          [run.rss, run.gcv],
          1e-8,
        );

        const importances = variableImportance({
          inputs: predictors,
          terms: run.selected,
          forwardTerms: run.forward,
          pruningPath: path.map((step, k) => ({
            ...step,
            gcv: gcv(step.rss, y.length, k + 1, penalty),
          })),
        });
        // With one input, earth leaves out its scaling to 100.
        const scaled = (value) => (predictors.length > 1 ? value : 100);
        const byName = new Map(importances.map((i) => [i.variable, [i.subsets, i.gcv, i.rss]]));
        expectClose(
          run.evimp.flatMap(({ variable }) => byName.get(variable)),
          run.evimp.flatMap((theirs) => [theirs.nsubsets, scaled(theirs.gcv), scaled(theirs.rss)]),
          1e-8,
        );
        expect(importances.map((i) => i.subsets)).toEqual(run.evimp.map((i) => i.nsubsets));
      }
    },
  );

  test("given earth's terms on etitanic, the logistic coefficients and deviance agree", () => {
    const { x, y, runs } = reference('etitanic');
    const { selected, glm } = runs.find((run) => run.glm);
    const state = {
      ...fitMars(x, y).toJSON(),
      kept: selected.map(({ factors }) => ({ factors: factors.map(asOurs) })),
    };
    const columns = x[0].map((_, j) => Float64Array.from(x, (row) => row[j]));
    const sample = { columns, responses: [Float64Array.from(y)] };
    const [{ kept, likelihood }] = withLikelihood([state], sample, 'binomial');
    expectClose(
      kept.map(({ coefficient }) => coefficient),
      glm.coefficients,
      1e-7,
    );
    expectClose(likelihood.deviance, glm.deviance, 1e-10);
  });

  test('mcycle gets the R² of 0.79 that is there to be had, where earth stops at 0.57', () => {
    const { x, y } = reference('mcycle');
    expect(fitMars(x, y).r2).toBeGreaterThan(0.79);
  });

  test.skipIf(!hasEarth())(
    'cross-validated error on the same folds is, on average, no worse',
    () => {
      const ratios = SETS.flatMap((name) => errorRatios(name, 3));
      expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeLessThanOrEqual(1);
    },
  );
});
