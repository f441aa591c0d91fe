/** Changes, in place, the margins of one row: `values[from..to)`. */
type RowLink = (values: Float64Array, from: number, to: number) => void;

const each =
  (map: (margin: number) => number): RowLink =>
  (values, from, to) => {
    for (let i = from; i < to; i++) values[i] = map(values[i]);
  };

export function sigmoid(margin: number): number {
  return 1 / (1 + Math.exp(-margin));
}

const softplus = (margin: number): number =>
  Math.max(margin, 0) + Math.log1p(Math.exp(-Math.abs(margin)));

/** XGBoost keeps a row's expectiles at least this far apart. */
export const EXPECTILE_GAP = 1e-6;

export const softmax: RowLink = (values, from, to) => {
  let largest = -Infinity;
  for (let i = from; i < to; i++) if (values[i] > largest) largest = values[i];
  let total = 0;
  for (let i = from; i < to; i++) total += values[i] = Math.exp(values[i] - largest);
  for (let i = from; i < to; i++) values[i] /= total;
};

const rowLinks = {
  logistic: /* @__PURE__ */ each(sigmoid),
  exp: /* @__PURE__ */ each((margin) => Math.exp(margin)),
  step: /* @__PURE__ */ each((margin) => (margin > 0 ? 1 : 0)),
  softplus: /* @__PURE__ */ each(softplus),
  signedSquare: /* @__PURE__ */ each((margin) => margin * Math.abs(margin)),
  softmax,
  expectiles: (values: Float64Array, from: number, to: number) => {
    for (let i = from + 1; i < to; i++)
      values[i] = values[i - 1] + EXPECTILE_GAP + softplus(values[i]);
  },
  sorted: (values: Float64Array, from: number, to: number) => {
    for (let i = from + 1; i < to; i++) {
      const value = values[i];
      let j = i;
      for (; j > from && values[j - 1] > value; j--) values[j] = values[j - 1];
      values[j] = value;
    }
  },
};

/** How a row's margins become its predictions. `argmax` gives one class for all its margins. */
export type Link = keyof typeof rowLinks | 'identity' | 'argmax';

export function linkNames(): Link[] {
  return ['identity', 'argmax', ...(Object.keys(rowLinks) as Link[])];
}

/** The position of the first largest of `values[from..from + count)`. */
export function argmax(values: Float64Array, from: number, count: number): number {
  let best = 0;
  for (let k = 1; k < count; k++) if (values[from + k] > values[from + best]) best = k;
  return best;
}

/** Turns row-major margins into predictions, overwriting them. */
export function applyLink(link: Link, margins: Float64Array, outputs: number, scale = 1) {
  if (scale !== 1) for (let i = 0; i < margins.length; i++) margins[i] *= scale;
  if (link === 'identity') return margins;
  if (link === 'argmax') {
    return new Float64Array(margins.length / outputs).map((_, row) =>
      argmax(margins, row * outputs, outputs),
    );
  }
  const apply = rowLinks[link];
  for (let from = 0; from < margins.length; from += outputs) apply(margins, from, from + outputs);
  return margins;
}
