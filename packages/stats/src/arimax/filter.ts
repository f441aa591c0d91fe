/** The errors' process: (1 − Σ arᵢBⁱ)(1 − B)^differences u = (1 + Σ maᵢBⁱ) ε. */
export interface Arima {
  ar: readonly number[];
  differences: number;
  ma: readonly number[];
}

/** What the Kalman filter does at each row. It depends on which rows are known, not on their values. */
export interface Gains {
  /** The first row that can be forecast: differencing uses up the known rows just before it. */
  start: number;
  /** For each row, where its gains begin in `values`, or −1 if it is missing. */
  offsets: Int32Array;
  /** At each offset, 1 over the innovation's standard deviation, and then one gain a state. */
  values: number[];
  /** The rows filtered, and the sum of the logarithms of their innovations' variances. */
  count: number;
  logVariance: number;
  /** The state's covariance after the last row, in units of the shocks' variance. */
  covariance: Float64Array;
}

/** A covariance that moves less than this from one row to the next has reached its limit. */
const STEADY = 1e-13;

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const product = new Array<number>(Math.max(0, a.length + b.length - 1)).fill(0);
  a.forEach((left, i) => {
    b.forEach((right, j) => (product[i + j] += left * right));
  });
  return product;
}

/** ABᵀ, for square matrices in row-major order. */
function timesTransposed(a: Float64Array, b: Float64Array, size: number): Float64Array {
  const product = new Float64Array(a.length);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      for (let k = 0; k < size; k++) product[i * size + j] += a[i * size + k] * b[j * size + k];
    }
  }
  return product;
}

/** The length of a process's state, with one place more that stays 0 and spares the loops a test. */
export const stateSize = ({ ar, differences, ma }: Arima): number =>
  Math.max(ar.length + differences, ma.length + 1) + 1;

/**
 * The Kalman filter of an ARIMA process in Harvey's form, where the state's first element is the
 * next value and stateᵢ ← feedbackᵢ × value + stateᵢ₊₁ + shockᵢ × ε.
 */
export class ArimaFilter {
  readonly #size: number;
  readonly #arPolynomial: number[];
  readonly #differencePolynomial: number[];
  readonly #feedback: Float64Array;
  /** The covariance that one shock adds to the state. */
  readonly #shocks: Float64Array;
  readonly #stationary: Float64Array;
  /** Room for a covariance's first row. */
  readonly #firstRow: Float64Array;

  constructor(process: Arima) {
    const size = (this.#size = stateSize(process));
    this.#arPolynomial = [1, ...process.ar.map((value) => -value)];
    this.#differencePolynomial = [1];
    for (let i = 0; i < process.differences; i++) {
      this.#differencePolynomial = convolve(this.#differencePolynomial, [1, -1]);
    }
    const whole = convolve(this.#arPolynomial, this.#differencePolynomial);
    this.#feedback = new Float64Array(size).map((_, i) => -(whole[i + 1] ?? 0));
    const shock = [1, ...process.ma];
    this.#shocks = new Float64Array(size * size).map(
      (_, at) => (shock[Math.floor(at / size)] ?? 0) * (shock[at % size] ?? 0),
    );
    this.#firstRow = new Float64Array(size);
    this.#stationary = this.#stationaryCovariance(process.ar);
  }

  /** Whether the differenced process has a finite variance, which the filter needs. */
  get isStationary(): boolean {
    return this.#stationary[0] >= 1 && this.#stationary[0] < 1e14;
  }

  /** The gains for a series with NaN where it is missing. `start` is past its end if it has none. */
  gains(series: Float64Array): Gains {
    const start = this.#startOf(series);
    const offsets = new Int32Array(series.length).fill(-1);
    const values: number[] = [];
    const covariance = this.#stationary.slice();
    let count = 0;
    let logVariance = 0;
    let logLatest = 0;
    let latest = 0;
    let steady = false;
    for (let row = start; row < series.length; row++) {
      if (Number.isNaN(series[row])) {
        this.#skip(covariance);
        steady = false;
        continue;
      }
      if (!steady) {
        latest = values.length;
        logLatest = Math.log(covariance[0]);
        values.push(1 / Math.sqrt(covariance[0]));
        for (let i = 1; i < this.#size; i++) values.push(covariance[i] / covariance[0]);
        steady = this.#observe(covariance, values, latest) < STEADY;
      }
      offsets[row] = latest;
      logVariance += logLatest;
      count++;
    }
    return { start, offsets, values, count, logVariance, covariance };
  }

  /**
   * Filters a series, and returns the state after its last row. Each known row's standardised
   * innovation goes to `innovations`. `visit` sees the state before each row.
   */
  run(
    series: Float64Array,
    { start, offsets, values }: Gains,
    innovations: Float64Array,
    visit?: (row: number, state: Float64Array) => void,
  ): Float64Array {
    const state = this.#initialState(series, start);
    const feedback = this.#feedback;
    const last = this.#size - 1;
    for (let row = start; row < series.length; row++) {
      visit?.(row, state);
      const at = offsets[row];
      if (at < 0) {
        this.advance(state);
        continue;
      }
      const value = series[row];
      const innovation = value - state[0];
      innovations[row] = innovation * values[at];
      for (let i = 0; i < last; i++) {
        state[i] = feedback[i] * value + state[i + 1] + values[at + i + 1] * innovation;
      }
    }
    return state;
  }

  /** Moves a state on by one row without a value. */
  advance(state: Float64Array): void {
    const value = state[0];
    for (let i = 0; i < this.#size - 1; i++) state[i] = this.#feedback[i] * value + state[i + 1];
  }

  /** The next `steps` values and their variances, from a state and its covariance. */
  ahead(
    from: ArrayLike<number>,
    fromCovariance: ArrayLike<number>,
    steps: number,
  ): { mean: number; variance: number }[] {
    const state = Float64Array.from(from);
    const covariance = Float64Array.from(fromCovariance);
    return Array.from({ length: steps }, () => {
      const next = { mean: state[0], variance: covariance[0] };
      this.advance(state);
      this.#skip(covariance);
      return next;
    });
  }

  #startOf(series: Float64Array): number {
    const needed = this.#differencePolynomial.length - 1;
    let row = 0;
    for (let run = 0; run < needed; row++) {
      if (row === series.length) return row + 1;
      run = Number.isNaN(series[row]) ? 0 : run + 1;
    }
    return row;
  }

  /** The values just before `start` are known exactly, so they move the state's mean alone. */
  #initialState(series: Float64Array, start: number): Float64Array {
    const lags = this.#differencePolynomial.slice(1);
    const carried = lags.map((_, i) =>
      lags.slice(i).reduce((sum, weight, back) => sum - weight * series[start - 1 - back], 0),
    );
    const state = new Float64Array(this.#size);
    state.set(convolve(this.#arPolynomial, carried));
    return state;
  }

  /** Solves P = TPTᵀ + shocks by doubling: each round sums twice as many terms of its series. */
  #stationaryCovariance(ar: readonly number[]): Float64Array {
    const size = this.#size;
    let power: Float64Array = new Float64Array(size * size);
    for (let i = 0; i < size - 1; i++) {
      power[i * size] = ar[i] ?? 0;
      power[i * size + i + 1] = 1;
    }
    const covariance = this.#shocks.slice();
    for (let round = 0; round < 60 && power.some((value) => Math.abs(value) > 1e-9); round++) {
      const added = timesTransposed(timesTransposed(power, covariance, size), power, size);
      for (let at = 0; at < added.length; at++) covariance[at] += added[at];
      const old = power;
      const transposed = old.map((_, at) => old[(at % size) * size + Math.floor(at / size)]);
      power = timesTransposed(old, transposed, size);
    }
    return covariance;
  }

  /** Moves a covariance, in place, past a known row with these gains. Returns its largest change. */
  #observe(covariance: Float64Array, gains: number[], at: number): number {
    const size = this.#size;
    const variance = covariance[0];
    let moved = 0;
    for (let i = 0; i < size - 1; i++) {
      for (let j = 0; j < size - 1; j++) {
        const cell = i * size + j;
        const explained = gains[at + i + 1] * gains[at + j + 1] * variance;
        const next = covariance[cell + size + 1] - explained + this.#shocks[cell];
        moved = Math.max(moved, Math.abs(next - covariance[cell]));
        covariance[cell] = next;
      }
    }
    return moved;
  }

  /** Moves a covariance, in place, past a row without a value. */
  #skip(covariance: Float64Array): void {
    const size = this.#size;
    const feedback = this.#feedback;
    const first = this.#firstRow;
    for (let j = 0; j < size; j++) first[j] = covariance[j];
    for (let i = 0; i < size - 1; i++) {
      for (let j = 0; j < size - 1; j++) {
        const cell = i * size + j;
        const carried =
          feedback[i] * (feedback[j] * first[0] + first[j + 1]) +
          feedback[j] * first[i + 1] +
          covariance[cell + size + 1];
        covariance[cell] = this.#shocks[cell] + carried;
      }
    }
  }
}
