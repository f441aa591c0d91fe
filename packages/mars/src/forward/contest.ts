/** The best candidate so far. A later one must be clearly better, so rounding cannot settle a tie. */
export class Contest {
  /** The gain that the next leader must exceed. */
  bar = 0;
  /** The leader's gain, after any handicap. */
  gain = 0;
  #plainBar: number;
  #handicap = 1;

  /** @param handicaps - For each input, what its gains are divided by. */
  constructor(
    readonly rss: number,
    private readonly handicaps: Float64Array,
  ) {
    this.#plainBar = 1e-12 * rss;
  }

  /** The candidates that follow are of this input. */
  turnTo(input: number): void {
    this.#handicap = this.handicaps[input];
    this.bar = this.#plainBar * this.#handicap;
  }

  lead(gain: number): void {
    this.gain = gain / this.#handicap;
    this.#plainBar = this.gain + 1e-8 * Math.abs(this.rss - this.gain) + 1e-12 * this.rss;
    this.bar = this.#plainBar * this.#handicap;
  }

  /** Whether the leader of another contest, with the same handicaps, takes the lead in this one. */
  admits({ gain }: Contest): boolean {
    if (!(gain > this.#plainBar)) return false;
    this.#handicap = 1;
    this.lead(gain);
    return true;
  }
}
