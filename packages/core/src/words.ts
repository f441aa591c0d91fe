/** "a, b and 3 more": the first `most` names, each as `show` writes it, and a count of the rest. */
export function listNames(
  names: readonly string[],
  most: number,
  show: (name: string) => string = String,
): string {
  const shown = names.slice(0, most).map((name) => show(name));
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** A number rounded to some significant digits, for people to read. Whole digits are never rounded away. */
export function toDigits(value: number, digits: number): number {
  return Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
}
