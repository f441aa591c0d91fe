import {
  check,
  firstAbove,
  HmError,
  readSaved,
  readVector,
  type Check,
  type Envelope,
  type Target,
} from '@hm/core';
import { total } from '../numeric/moments.js';

const ENVELOPE = { format: 'hm-calibration', version: 1 } as const;

/** The probability is the logistic of `intercept + slope × (score − centre)`. */
export interface PlattCurve {
  centre: number;
  intercept: number;
  slope: number;
}

/** Straight lines through points at rising scores, and flat beyond the ends. */
export interface IsotonicCurve {
  scores: number[];
  probabilities: number[];
}

interface CalibrationState {
  /** The scores a row. */
  width: number;
  /** One for each class, or for the second of two alone. */
  curves: (PlattCurve | IsotonicCurve)[];
}

export type SavedCalibration = Envelope<typeof ENVELOPE.format> & CalibrationState;

function mappingOf(curve: PlattCurve | IsotonicCurve): (score: number) => number {
  if ('slope' in curve) {
    const { centre, intercept, slope } = curve;
    return (score) => 1 / (1 + Math.exp(-intercept - slope * (score - centre)));
  }
  const [xs, ys] = [new Float64Array(curve.scores), new Float64Array(curve.probabilities)];
  return (score) => {
    const next = firstAbove(xs, score, 0, xs.length);
    if (next === 0 || next === xs.length) return ys[Math.max(0, next - 1)];
    const share = (score - xs[next - 1]) / (xs[next] - xs[next - 1]);
    return ys[next - 1] + share * (ys[next] - ys[next - 1]);
  };
}

/** Turns a classifier's scores into probabilities that come true. Make one with {@link fitCalibration}. */
export class Calibration {
  readonly #state: CalibrationState;
  readonly #mappings: ((score: number) => number)[];

  /** @internal */
  constructor(state: CalibrationState) {
    this.#state = state;
    this.#mappings = state.curves.map(mappingOf);
    Object.freeze(this);
  }

  /** Probabilities for scores in the layout that it was fitted on, and in that layout. */
  calibrate(scores: Target): Float64Array {
    const { width } = this.#state;
    const values = readVector(scores, 'scores').slice();
    if (values.length % width !== 0) {
      throw new HmError(
        'invalid-shape',
        `This calibration takes ${width} scores a row, but there are ${values.length} in all.`,
      );
    }
    const mappings = this.#mappings;
    for (let at = 0; at < values.length; at += width) {
      if (width <= 2) {
        const probability = mappings[0](values[at + width - 1]);
        values[at] = 1 - probability;
        values[at + width - 1] = probability;
        continue;
      }
      for (let k = 0; k < width; k++) values[at + k] = mappings[k](values[at + k]);
      const sum = total(values.subarray(at, at + width));
      for (let k = at; k < at + width; k++) values[k] = sum > 0 ? values[k] / sum : 1 / width;
    }
    return values;
  }

  toJSON(): SavedCalibration {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }
}

const curveCheck: Check<PlattCurve | IsotonicCurve> = (value, path) => {
  const number = check.number();
  if (!Object.hasOwn(Object(value) as object, 'scores')) {
    return check.object<PlattCurve>({ centre: number, intercept: number, slope: number })(
      value,
      path,
    );
  }
  const curve = check.object<IsotonicCurve>({
    scores: check.array(number),
    probabilities: check.array(check.number({ min: 0, max: 1 })),
  })(value, path);
  const { scores, probabilities } = curve;
  check.integer({ min: 1 })(scores.length, `the length of ${path}.scores`);
  check.oneOf(scores.length)(probabilities.length, `the length of ${path}.probabilities`);
  scores.forEach((score, i) =>
    check.number({ above: scores[i - 1] })(score, `${path}.scores[${i}]`),
  );
  return curve;
};

/** Opens a calibration that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadCalibration(saved: string | object): Calibration {
  const body = check.object<CalibrationState>({
    width: check.integer({ min: 1 }),
    curves: check.array(curveCheck),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const state = body(value, path);
    check.oneOf(state.width > 2 ? state.width : 1)(state.curves.length, 'the length of curves');
    return new Calibration(state);
  });
}
