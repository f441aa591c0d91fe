import { writtenDate } from '../cells/date.js';
import { Kind } from '../cells/kinds.js';
import { provenOrder, type Evidence } from '../column/evidence.js';
import { likelyYearPlace } from '../column/year-place.js';
import type { DateOrder } from '../options.js';
import { ambiguity, cite, type Witnesses } from './ambiguity.js';

const REMEDY = { option: 'dateOrder' };

/** Throws if more dates speak against an order that was not inferred from them than for it. */
function checkDateOrder(
  column: string,
  { counts, examples, year }: Evidence,
  order: DateOrder,
): void {
  const [pro, contra] =
    order === 'dmy' ? [Kind.dayFirst, Kind.monthFirst] : [Kind.monthFirst, Kind.dayFirst];
  if (order === 'ymd' ? year.impossible > year.first + year.last : counts[contra] > counts[pro]) {
    const example = examples[contra] ?? examples[pro] ?? examples[Kind.eitherFirst];
    throw ambiguity(
      column,
      example,
      `is not in the order "${order}". Set dateOrder to the order of this file.`,
      REMEDY,
    );
  }
}

function bothReadings(text: string): string {
  const date = writtenDate(/\d+\D+\d+\D+\d+/.exec(text)?.[0] ?? '');
  const format = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return date ? `${format.format(date.dmy)} or ${format.format(date.mdy)}` : 'day or month first';
}

/** The order of a column's dates in one file, or `undefined` if no date depends on it. */
export function decideDateOrder({
  column,
  own,
  file,
  everywhere,
  option,
  saved,
}: Witnesses<Evidence, DateOrder>): DateOrder | undefined {
  const { counts, examples, year } = own;
  if (option) {
    checkDateOrder(column, own, option);
    return option;
  }
  if (saved === 'ymd' && year.impossible === 0) return saved;
  const place =
    likelyYearPlace(year) ??
    likelyYearPlace(file.year) ??
    (saved ? 'last' : likelyYearPlace(everywhere.year));
  if (year.example && place !== 'last') {
    throw ambiguity(
      column,
      year.example,
      'could have its year first or last, and no other row settles it. Set dateOrder to "ymd", "dmy" or "mdy".',
      REMEDY,
    );
  }
  const first = examples[Kind.eitherFirst] ?? examples[Kind.dayFirst] ?? examples[Kind.monthFirst];
  if (!first) return undefined;
  if (counts[Kind.dayFirst] > 0 && counts[Kind.monthFirst] > 0) {
    throw ambiguity(
      column,
      examples[Kind.dayFirst],
      `has the day first, but ${cite(examples[Kind.monthFirst])} has the month first. Correct one, or set dateOrder to "dmy" or "mdy".`,
      REMEDY,
    );
  }
  const order =
    provenOrder(own) ??
    provenOrder(file) ??
    (saved === 'ymd' ? undefined : saved) ??
    provenOrder(everywhere);
  if (order) return order;
  throw ambiguity(
    column,
    first,
    `could be ${bothReadings(first.text)}, and no other row settles it. Set dateOrder to "dmy" or "mdy".`,
    REMEDY,
  );
}
