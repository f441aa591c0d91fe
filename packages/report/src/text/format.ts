const NONE = '–';

const grouped = (digits: string): string =>
  digits.replace(/\d{4,}/, (whole, at: number) =>
    digits[at - 1] === '.' ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ','),
  );

/** A number to some significant digits. Whole digits are never rounded away. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return NONE;
  const size = Math.abs(value);
  const rounded = Number(size.toPrecision(digits));
  const text =
    size >= 1e12 || (size > 0 && size < 1e-5)
      ? rounded.toExponential().replace('e+', 'e')
      : grouped(String(size >= 10 ** digits ? Math.round(size) : rounded));
  return value < 0 ? `−${text}` : text;
}

export const formatPercent = (share: number): string =>
  Number.isFinite(share) ? `${formatNumber(100 * share, share > 0.99 ? 3 : 2)}%` : NONE;

/** "1 event", "2,000 events" */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "2021-03-04 14:30", in UTC. */
export function formatTime(ms: number): string {
  const date = new Date(ms);
  return Number.isNaN(date.getTime()) ? NONE : date.toISOString().slice(0, -8).replace('T', ' ');
}

const PERIODS = Object.entries({ day: 864e5, hour: 36e5, minute: 6e4, second: 1e3 });

/** "1.5 hours" */
export function formatPeriod(ms: number): string {
  const [noun, size] = PERIODS.find(([, size]) => ms >= size) ?? ['millisecond', 1];
  return Number.isFinite(ms) ? counted(Number((ms / size).toPrecision(3)), noun) : NONE;
}

/** At most `length` characters, so that no text can swell a page. */
export const clipped = (text: string, length = 120): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** "Si (%)". A name that ends in its unit is left as it is. */
export function withUnit(name: string, unit?: string): string {
  const hasUnit = !unit || [`(${unit})`, `[${unit}]`].some((end) => name.endsWith(end));
  return hasUnit ? name : `${name} (${unit})`;
}
