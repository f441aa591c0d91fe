import { sigmoid, softmax } from '../model/links.js';

/** What a loss reads and writes for one output. The arrays have an entry for each row. */
export interface LossData {
  readonly labels: Float64Array;
  readonly margins: Float64Array;
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
  /** For the losses that are smoothed: the typical size of a residual. */
  readonly spread: number;
}

/** Fills in the unweighted derivatives of a loss by the margins, for rows `from..to`. */
export type Loss = (outputs: readonly LossData[], from: number, to: number) => void;

/** Its hessian is always 1, and is not written. */
export const squaredLoss: Loss = ([{ labels, margins, gradients }], from, to) => {
  for (let i = from; i < to; i++) gradients[i] = margins[i] - labels[i];
};

/** XGBoost 3.4's smoothed absolute loss: reweighted least squares that tends to the median. */
export const absoluteLoss: Loss = (
  [{ labels, margins, gradients, hessians, spread }],
  from,
  to,
) => {
  const inverse = 1 / spread;
  for (let i = from; i < to; i++) {
    const residual = margins[i] - labels[i];
    const scaled = residual * inverse;
    hessians[i] = 1 / Math.sqrt(1 + scaled * scaled);
    gradients[i] = residual * hessians[i];
  }
};

/** XGBoost's slope, where none is given. */
export const DEFAULT_HUBER_SLOPE = 1;

/** Twenty rows, however far out, weigh enough for a leaf under the default `minChildWeight`. */
const MIN_HUBER_HESSIAN = 1 / 20;

/**
 * The pseudo-Huber loss by reweighted least squares, with the spread for a slope until that falls to
 * the default. Newton's steps stall on residuals far above the slope, whose hessians all but vanish.
 */
export const adaptiveHuberLoss: Loss = ([output], from, to) => {
  absoluteLoss([{ ...output, spread: Math.max(output.spread, DEFAULT_HUBER_SLOPE) }], from, to);
  const { hessians } = output;
  for (let i = from; i < to; i++) hessians[i] = Math.max(hessians[i], MIN_HUBER_HESSIAN);
};

export function pseudoHuberLoss(slope: number): Loss {
  return ([{ labels, margins, gradients, hessians }], from, to) => {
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
  return (outputs, from, to) => {
    outputs.forEach(({ labels, margins, gradients, hessians, spread }, k) => {
      const level = levels[k];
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
  return ([{ labels, margins, gradients, hessians }], from, to) => {
    for (let i = from; i < to; i++) {
      const probability = sigmoid(margins[i]);
      const weight = 1 + (positiveWeight - 1) * +(labels[i] === 1);
      gradients[i] = weight * (probability - labels[i]);
      hessians[i] = weight * Math.max(probability * (1 - probability), 1e-16);
    }
  };
}

export const softmaxLoss: Loss = (outputs, from, to) => {
  const classes = outputs.length;
  const shares = new Float64Array(classes);
  for (let i = from; i < to; i++) {
    for (let k = 0; k < classes; k++) shares[k] = outputs[k].margins[i];
    softmax(shares, 0, classes);
    for (let k = 0; k < classes; k++) {
      const { labels, gradients, hessians } = outputs[k];
      gradients[i] = shares[k] - +(labels[i] === k);
      hessians[i] = Math.max(2 * shares[k] * (1 - shares[k]), 1e-16);
    }
  }
};

/** The hessian is inflated by e to the `maxDeltaStep`, which keeps steps safe at small counts. */
export function poissonLoss(maxDeltaStep: number): Loss {
  const inflation = Math.exp(maxDeltaStep);
  return ([{ labels, margins, gradients, hessians }], from, to) => {
    for (let i = from; i < to; i++) {
      const mean = Math.exp(margins[i]);
      gradients[i] = mean - labels[i];
      hessians[i] = mean * inflation;
    }
  };
}

/** At power 2 this is the gamma loss. */
export function tweedieLoss(power: number): Loss {
  return ([{ labels, margins, gradients, hessians }], from, to) => {
    for (let i = from; i < to; i++) {
      const observed = labels[i] * Math.exp((1 - power) * margins[i]);
      const expected = power === 2 ? 1 : Math.exp((2 - power) * margins[i]);
      gradients[i] = expected - observed;
      hessians[i] = (2 - power) * expected - (1 - power) * observed;
    }
  };
}
