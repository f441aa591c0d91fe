import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { Ensemble } from '../../src/network/ensemble.js';
import { LOSSES, writeGradient } from '../../src/network/gradient.js';
import { createLayers } from '../../src/network/layers.js';
import { multiply, transposed, view } from '../../src/numeric/multiply.js';
import { Pass } from '../../src/network/pass.js';
import { drawRows } from '../../src/network/sample.js';

const size = (max) => fc.integer({ min: 1, max });
const normals = (random, length) => Float64Array.from({ length }, () => random.normal());
const sumOver = (count, term) =>
  Array.from({ length: count }, (_, k) => term(k)).reduce((a, b) => a + b);

/** A network of random weights, with rows and targets. */
const anyNetwork = (mostRows) =>
  fc.tuple(fc.nat(), size(mostRows), size(6), size(7)).map(([seed, rows, inputs, units]) => {
    const random = createRandom(seed);
    const layers = createLayers(inputs, units);
    layers.all.set(normals(random, layers.all.length));
    const x = view(normals(random, rows * inputs), rows, inputs);
    return { layers, inputs, units, x, y: normals(random, rows) };
  });

function slowOutput({ layers, inputs, units, x }, i) {
  const row = x.values.subarray(i * inputs, (i + 1) * inputs);
  const layer = (values, weights, biases) =>
    biases
      .map((bias, j) => bias + sumOver(values.length, (k) => values[k] * weights[k * units + j]))
      .map((z) => (z + Math.hypot(z, 0.2)) / 2);
  const top = layer(layer(row, layers.first, layers.firstBias), layers.second, layers.secondBias);
  return (
    layers.outputBias[0] +
    sumOver(inputs, (j) => layers.linear[j] * row[j]) +
    sumOver(units, (j) => layers.output[j] * top[j])
  );
}

it('multiplies matrices of any size, either way round', () => {
  fc.assert(
    fc.property(fc.nat(), size(9), size(9), size(9), fc.boolean(), (seed, m, depth, n, flip) => {
      const random = createRandom(seed);
      const [a, b] = [
        [m, depth],
        [depth, n],
      ].map(([rows, columns]) => {
        const values = normals(random, rows * columns);
        return flip ? transposed(view(values, columns, rows)) : view(values, rows, columns);
      });
      const cell = ({ values, down, across }, i, j) => values[i * down + j * across];
      const product = new Float64Array(m * n);
      multiply(a, b, product);
      expect(product).toEqual(
        product.map((_, at) =>
          sumOver(depth, (k) => cell(a, Math.floor(at / n), k) * cell(b, k, at % n)),
        ),
      );
    }),
  );
});

it('gives the gradient that finite differences give', () => {
  fc.assert(
    fc.property(anyNetwork(32), fc.constantFrom(...Object.values(LOSSES)), (network, loss) => {
      const { layers, inputs, units, x, y } = network;
      const gradient = createLayers(inputs, units);
      writeGradient(new Pass(units), layers, network, loss, gradient);
      const lossAt = (k, step) => {
        const moved = createLayers(inputs, units, layers.all.with(k, layers.all[k] + step));
        const outputs = new Pass(units).forward(moved, x);
        return sumOver(y.length, (i) => loss.value(outputs[i] - y[i])) / y.length;
      };
      const differences = layers.all.map((_, k) => (lossAt(k, 1e-6) - lossAt(k, -1e-6)) / 2e-6);
      expectClose(gradient.all, differences, 1e-5);
    }),
    { numRuns: 50 },
  );
});

it('predicts as the formula does, and shares out the whole way from the origin', () => {
  fc.assert(
    fc.property(anyNetwork(70), (network) => {
      const { layers, inputs, x, y } = network;
      const ensemble = new Ensemble([layers, layers]);
      const expected = y.map((_, i) => slowOutput(network, i));
      expectClose(ensemble.predict(x), expected, 1e-11);
      const base = slowOutput({ ...network, x: view(new Float64Array(inputs), 1, inputs) }, 0);
      const shares = ensemble.shares(x);
      expectClose(
        y.map((_, i) => base + sumOver(inputs, (j) => shares[i * inputs + j])),
        expected,
        1e-10,
      );
    }),
  );
});

it('draws each row as often as its weight says, to within one', () => {
  fc.assert(
    fc.property(
      fc.array(size(50), { minLength: 1 }),
      size(200),
      size(99),
      (weights, count, percent) => {
        const rows = drawRows(Float64Array.from(weights), count, percent / 100);
        const gap = sumOver(weights.length, (i) => weights[i]) / count;
        weights.forEach((weight, i) => {
          expect(Math.abs(rows.filter((row) => row === i).length - weight / gap)).toBeLessThan(
            1.001,
          );
        });
      },
    ),
  );
});
