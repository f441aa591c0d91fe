import { createRandom } from '@hm/core';

/** Labels, and overconfident probabilities of them, row-major. `digits` makes ties. */
export function graded(seed, rows, classes, digits = 15) {
  const random = createRandom(seed);
  const labels = Array.from({ length: rows }, () => random.below(classes));
  const probabilities = labels.flatMap((label) => {
    const odds = Array.from({ length: classes }, (_, k) =>
      Number(Math.exp(2 * (random.normal() + (k === label))).toPrecision(digits)),
    );
    const sum = odds.reduce((a, b) => a + b);
    return odds.map((value) => value / sum);
  });
  return { labels, probabilities };
}

/** y is 3a + b and noise. `unused` has no part in it. */
export function linearRows(seed, rows) {
  const random = createRandom(seed);
  const x = Array.from({ length: rows }, () => ({
    a: random.normal(),
    b: random.normal(),
    unused: random.normal(),
  }));
  return { x, y: x.map(({ a, b }) => 3 * a + b + 0.3 * random.normal()) };
}
