/** A measured value, and the number of the row that it belongs to. */
export interface Result {
  readonly event: number;
  readonly y: number;
}

/** The results of the latest rows that have one, whatever order they arrived in. */
export class RecentResults {
  /** @param results - The latest first. */
  constructor(
    readonly capacity: number,
    readonly results: Result[] = [],
  ) {}

  add(event: number, y: number): void {
    const { results } = this;
    let at = 0;
    while (at < results.length && results[at].event > event) at++;
    results.splice(at, 0, { event, y });
    if (results.length > this.capacity) results.pop();
  }

  /** The result `steps` back, from 1, or `NaN` where there are not that many. */
  lag(steps: number): number {
    return steps <= this.results.length ? this.results[steps - 1].y : NaN;
  }

  /** The mean of the latest `count` results or of all there are; `NaN` without any. */
  mean(count: number): number {
    const taken = Math.min(count, this.results.length);
    let sum = 0;
    for (let i = 0; i < taken; i++) sum += this.results[i].y;
    return sum / taken;
  }
}
