/** Numbers strings from 0, in the order in which they are first seen. */
export class Dictionary {
  readonly levels: string[] = [];
  readonly #codes = new Map<string, number>();

  code(level: string): number {
    let code = this.#codes.get(level);
    if (code === undefined) {
      code = this.levels.push(level) - 1;
      this.#codes.set(level, code);
    }
    return code;
  }
}
