/** Up to here the digits and their power of ten are exact doubles, so one division rounds correctly. */
export const EXACT_DIGITS = 15;

/** The powers of ten that are exact doubles. */
export const POWERS = Float64Array.from({ length: 23 }, (_, n) => Number(`1e${n}`));

/** Up to here, building a whole number digit by digit leaves it wrong by far less than `TAIL`. */
const MAX_MANTISSA = 1e19;
const TAIL = 1e5;

/** The upper half of a double's bits, by Veltkamp's splitting. */
function upperHalf(value: number): number {
  const spread = (2 ** 27 + 1) * value;
  return spread - (spread - value);
}

/** What rounding takes from a × b, exactly, by Dekker's method. */
function productError(a: number, b: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  return a1 * b1 - a * b + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1);
}

/** What rounding took from the whole number that a text's digits make, as its last ones show. */
function mantissaError(text: string, mantissa: number): number {
  let tail = 0;
  for (let at = text.length - 1, place = 1; place < TAIL; at--) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0) continue;
    tail += digit * place;
    place *= 10;
  }
  const head = Math.round((mantissa - tail) / TAIL);
  return head * TAIL - mantissa + productError(head, TAIL) + tail;
}

/**
 * The size of a number of more than {@link EXACT_DIGITS} digits, such as the 17 that programs write,
 * correctly rounded and sooner than `Number` gives it. `NaN` if it is too long, or too near a tie.
 *
 * @param mantissa - Its digits as a whole number, built one by one.
 */
export function longNumber(text: string, mantissa: number, decimals: number): number {
  if (mantissa >= MAX_MANTISSA || decimals >= POWERS.length) return NaN;
  const power = POWERS[decimals];
  const quotient = mantissa / power;
  const remainder = mantissa - quotient * power - productError(quotient, power);
  const rest = (remainder + mantissaError(text, mantissa)) / power;
  const rounded = quotient + rest * (1 - 1e-9);
  return rounded === quotient + rest * (1 + 1e-9) ? rounded : NaN;
}
