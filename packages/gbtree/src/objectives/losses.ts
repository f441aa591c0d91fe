import { sigmoid, softmax } from '../model/links.js';

/** A block of rows whose derivatives are wanted. The arrays have one entry an output, by row. */
export interface LossBlock {
  readonly labels: Float64Array;
  readonly margins: readonly Float64Array[];
  readonly gradients: readonly Float64Array[];
  readonly hessians: readonly Float64Array[];
  /** By output, for the losses that are smoothed: the typical size of a residual. */
  readonly spreads: readonly number[];
}

/** Fills in the unweighted derivatives of a loss by the margins, for rows `from..to`. */
export type Loss = (block: LossBlock, from: number, to: number) => void;

/** Its hessian is always 1, and is not written. */
export const squaredLoss: Loss = (
  { labels, margins: [margins], gradients: [gradients] },
  from,
  to,
) => {
  for (let i = from; i < to; i++) gradients[i] = margins[i] - labels[i];
};

/** XGBoost 3.4's smoothed absolute loss: reweighted least squares that tends to the median. */
export const absoluteLoss: Loss = (block, from, to) => {
  const {
    labels,
    margins: [margins],
    gradients: [gradients],
    hessians: [hessians],
  } = block;
  const inverse = 1 / block.spreads[0];
  for (let i = from; i < to; i++) {
    const residual = margins[i] - labels[i];
    const scaled = residual * inverse;
    hessians[i] = 1 / Math.sqrt(1 + scaled * scaled);
    gradients[i] = residual * hessians[i];
  }
};

export function pseudoHuberLoss(slope: number): Loss {
  return (
    { labels, margins: [margins], gradients: [gradients], hessians: [hessians] },
    from,
    to,
  ) => {
    for (let i = from; i < to; i++) {
      const residual = margins[i] - labels[i];
      const inverse = 1 / Math.sqrt(1 + (residual * residual) / (slope * slope));
      gradients[i] = residual * inverse;
      hessians[i] = inverse * inverse * inverse;
    }
  };
}

/** XGBoost 3.4's pinball loss, whose corner is smoothed over 4% of the spread. */
export function quantileLoss(levels: readonly number[]): Loss {
  return (block, from, to) => {
    const { labels } = block;
    levels.forEach((level, k) => {
      const [margins, gradients, hessians] = [
        block.margins[k],
        block.gradients[k],
        block.hessians[k],
      ];
      const spread = block.spreads[k];
      for (let i = from; i < to; i++) {
        const scaled = (margins[i] - labels[i]) / (0.04 * spread);
        const step = Math.abs(scaled) > 20 ? Math.sign(scaled) : Math.tanh(scaled);
        gradients[i] = (spread * (step + 1 - 2 * level)) / 2;
        hessians[i] = 12.5 * (scaled === 0 ? 1 : Math.max(step / scaled, 3e-4));
      }
    });
  };
}

export function logisticLoss(positiveWeight: number): Loss {
  return (
    { labels, margins: [margins], gradients: [gradients], hessians: [hessians] },
    from,
    to,
  ) => {
    for (let i = from; i < to; i++) {
      const probability = sigmoid(margins[i]);
      const weight = 1 + (positiveWeight - 1) * +(labels[i] === 1);
      gradients[i] = weight * (probability - labels[i]);
      hessians[i] = weight * Math.max(probability * (1 - probability), 1e-16);
    }
  };
}

export const softmaxLoss: Loss = ({ labels, margins, gradients, hessians }, from, to) => {
  const classes = margins.length;
  const shares = new Float64Array(classes);
  for (let i = from; i < to; i++) {
    for (let k = 0; k < classes; k++) shares[k] = margins[k][i];
    softmax(shares, 0, classes);
    for (let k = 0; k < classes; k++) {
      gradients[k][i] = shares[k] - +(labels[i] === k);
      hessians[k][i] = Math.max(2 * shares[k] * (1 - shares[k]), 1e-16);
    }
  }
};

/** The hessian is inflated by e to the `maxDeltaStep`, which keeps steps safe at small counts. */
export function poissonLoss(maxDeltaStep: number): Loss {
  const inflation = Math.exp(maxDeltaStep);
  return (
    { labels, margins: [margins], gradients: [gradients], hessians: [hessians] },
    from,
    to,
  ) => {
    for (let i = from; i < to; i++) {
      const mean = Math.exp(margins[i]);
      gradients[i] = mean - labels[i];
      hessians[i] = mean * inflation;
    }
  };
}

/** At power 2 this is the gamma loss. */
export function tweedieLoss(power: number): Loss {
  return (
    { labels, margins: [margins], gradients: [gradients], hessians: [hessians] },
    from,
    to,
  ) => {
    for (let i = from; i < to; i++) {
      const observed = labels[i] * Math.exp((1 - power) * margins[i]);
      const expected = power === 2 ? 1 : Math.exp((2 - power) * margins[i]);
      gradients[i] = expected - observed;
      hessians[i] = (2 - power) * expected - (1 - power) * observed;
    }
  };
}
