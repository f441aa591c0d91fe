import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../test/support';
import { fitMars } from '../src/index';
import { makeProblem, problems, settings, shapeOf, shuffledIndices, smooth } from './support';

/** Runs `check` on a fit of any small problem, with and without weights. */
function forAnyFit(check, ...more) {
  fc.assert(
    fc.property(
      problems(),
      settings,
      fc.boolean(),
      ...more,
      (problem, given, weighted, ...rest) => {
        const data = makeProblem(problem);
        const options = { ...given, weights: weighted ? data.weights : undefined };
        check(fitMars(data.x, data.y, options), data, options, ...rest);
      },
    ),
  );
}

const units = fc.record({
  scale: fc.integer({ min: -9, max: 9 }).map((power) => 1.7 * 10 ** power),
  offset: fc.integer({ min: -1000, max: 1000 }),
});
const convert = (value, { scale, offset }) => (value + offset) * scale;

describe('the model does not depend on', () => {
  test('row order', () => {
    forAnyFit((model, { x, y, random }, options) => {
      const order = shuffledIndices(y.length, random);
      const shuffle = (values) => values && order.map((i) => values[i]);
      const other = fitMars(shuffle(x), shuffle(y), {
        ...options,
        weights: shuffle(options.weights),
      });
      expect(other.forwardTerms).toEqual(model.forwardTerms);
      expect(shapeOf(other)).toEqual(shapeOf(model));
      expectClose(other.predict(x), model.predict(x), 1e-8);
    });
  });

  test('the units or offset of x or y', () => {
    forAnyFit(
      (model, { x, y }, options, xUnits, yUnits) => {
        const converted = x.map((row) => row.map((value, j) => convert(value, xUnits[j])));
        const other = fitMars(
          converted,
          y.map((value) => convert(value, yUnits)),
          options,
        );
        expect(shapeOf(other)).toEqual(shapeOf(model));
        const back = other.predict(converted).map((value) => value / yUnits.scale - yUnits.offset);
        expectClose(back, model.predict(x), 1e-6);
        expectClose(other.r2, model.r2, 1e-8);
      },
      fc.array(units, { minLength: 4, maxLength: 4 }),
      units,
    );
  });

  test('constant columns, or copies in any units', () => {
    forAnyFit((model, { x, y }, options, unit) => {
      const extra = (row, i) => [
        7,
        row[0],
        convert(row.at(-1), unit),
        5 - row[0],
        i % 2 ? 0.3 : 0.1 + 0.2,
      ];
      const other = fitMars(
        x.map((row, i) => [...row, ...extra(row, i)]),
        y,
        options,
      );
      expect(other.terms).toEqual(model.terms);
    }, units);
  });

  test('rows of zero weight', () => {
    forAnyFit((model, { x, y }, options) => {
      const weights = [0, ...(options.weights ?? y.map(() => 1)), 0];
      const other = fitMars([x[0].map(() => -1e9), ...x, x[1]], [1e6, ...y, 3], {
        ...options,
        weights,
      });
      expect(other.toJSON()).toEqual(model.toJSON());
    });
  });

  test('the unit of the weights', () => {
    forAnyFit((model, { x, y }, options) => {
      const weights = y.map((_, i) => 1e-7 * (options.weights?.[i] ?? 1));
      expectClose(fitMars(x, y, { ...options, weights }).predict(x), model.predict(x), 1e-8);
    });
  });
});

describe('where earth 5.3.5 fails', () => {
  const { x, y, random } = smooth(600);
  const options = { maxDegree: 2 };
  const model = fitMars(x, y, options);

  test('epoch milliseconds fit as well as minutes', () => {
    const minutes = x.map(([first, ...rest]) => [Math.round(100 * first), ...rest]);
    const epoch = minutes.map(([first, ...rest]) => [1.7e12 + 60_000 * first, ...rest]);
    expectClose(
      fitMars(epoch, y, options).predict(epoch),
      fitMars(minutes, y, options).predict(minutes),
      1e-9,
    );
  });

  test('x × 0.01 and y × 1e-6 give the same model and R²', () => {
    const small = fitMars(
      x.map((row) => row.map((v) => v * 0.01)),
      y.map((v) => v * 1e-6),
      options,
    );
    expect(shapeOf(small)).toEqual(shapeOf(model));
    expectClose(small.r2, model.r2, 1e-12);
  });

  test('ten shuffles of tied rows at degree 2 give one model', () => {
    const tied = x.map((row) => row.map((value) => Math.round(2 * value)));
    const models = Array.from({ length: 10 }, () => {
      const order = shuffledIndices(y.length, random);
      const { terms } = fitMars(
        order.map((i) => tied[i]),
        order.map((i) => y[i]),
        options,
      );
      return JSON.stringify(terms.map(({ factors }) => factors));
    });
    expect(new Set(models).size).toBe(1);
  });

  test('a zero weight on a 1e6 outlier leaves the model as it was', () => {
    const weights = [...y.map(() => 1), 0];
    expect(fitMars([...x, x[0]], [...y, 1e6], { ...options, weights }).terms).toEqual(model.terms);
  });

  test('zero weights on half the rows give the GCV of dropping them', () => {
    const odd = (_, i) => i % 2;
    expect(fitMars(x, y, { weights: y.map(odd) }).gcv).toBe(
      fitMars(x.filter(odd), y.filter(odd)).gcv,
    );
  });

  test('weights take the same path as none, to the last bit', () => {
    expect(fitMars(x, y, { ...options, weights: y.map(() => 1) }).toJSON()).toEqual(model.toJSON());
  });

  test('thirty constant and duplicate columns change neither the spans nor the size', () => {
    const wide = x.map((row) => [...row, ...Array(15).fill(1), ...Array(15).fill(row[1])]);
    expect(fitMars(wide, y, options).terms).toEqual(model.terms);
  });
});

describe('awkward inputs', () => {
  test('one faulty value of 1e30 in each of two inputs hides neither', () => {
    const { x } = smooth(500, 2);
    const y = x.map(([a, b]) => Math.max(0, 0.5 - a) + Math.max(0, -b));
    const model = fitMars([[1e30, 1e30], ...x], [0, ...y]);
    expect(model.r2).toBeGreaterThan(0.99);
  });

  test('twin inputs that differ by a hair do not get huge coefficients', () => {
    const { x, y, random } = smooth(500);
    const twins = x.map((row) => [...row, row[0] + 1e-8 * random.normal()]);
    const { terms } = fitMars(twins, y, { threshold: 0, maxTerms: 41, prune: 'none' });
    expect(Math.max(...terms.map(({ coefficient }) => Math.abs(coefficient)))).toBeLessThan(1e4);
  });
});
