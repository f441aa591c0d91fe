/** Positions in one list of levels as positions in another, which `codes` gives for each. */
export function recode(
  values: Float64Array,
  codes: readonly number[],
  into: Float64Array = new Float64Array(values.length),
): Float64Array {
  for (let i = 0; i < values.length; i++) into[i] = values[i] >= 0 ? codes[values[i]] : NaN;
  return into;
}

/** Numbers strings from 0, in the order in which they are first seen. */
export class Dictionary {
  readonly levels: string[] = [];
  /** Identifiers mostly rise, and while they do each is new, so no index is built. */
  #codes: Map<string, number> | undefined;

  code(level: string): number {
    const { levels } = this;
    if (!this.#codes) {
      if (levels.length === 0) return levels.push(level) - 1;
      const last = levels[levels.length - 1];
      if (level.length === last.length ? level > last : level.length > last.length) {
        return levels.push(level) - 1;
      }
      if (level === last) return levels.length - 1;
      this.#codes = new Map(levels.map((known, code) => [known, code]));
    }
    let code = this.#codes.get(level);
    if (code === undefined) this.#codes.set(level, (code = levels.push(level) - 1));
    return code;
  }
}
