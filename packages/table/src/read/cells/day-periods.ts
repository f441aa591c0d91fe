/** Languages with their own words for AM and PM. */
const LOCALES = 'zh ja ko es pt el tr vi th ar fa he ms af sq sv da fi cs sk hu nl uk'.split(' ');
const AROUND_CLOCK =
  /(?:(?<![\p{L}\p{M}])|(?<=[日일]))(\p{L}[\p{L}\p{M}.]*\s?)?(\d\d?:\d\d[\d:.,]*)(\s*\p{L}[\p{L}\p{M}.]*(?:\s\p{L}\.)?)?/u;

const keyOf = (word = ''): string => word.toLowerCase().replace(/[\s.]/g, '');
let halves: Map<string, string> | undefined;

function halvesByWord(): Map<string, string> {
  // Some releases of the locale data give AM and PM for Korean.
  const all = new Map([
    ['오전', 'AM'],
    ['오후', 'PM'],
  ]);
  for (const locale of LOCALES) {
    const format = new Intl.DateTimeFormat(locale, {
      hour: 'numeric',
      hour12: true,
      timeZone: 'UTC',
    });
    for (const [half, hour] of [
      ['AM', 9],
      ['PM', 15],
    ] as const) {
      const parts = format.formatToParts(hour * 3_600_000);
      all.set(keyOf(parts.find(({ type }) => type === 'dayPeriod')?.value ?? half), half);
    }
  }
  return all;
}

/** Puts AM or PM after a time of day, in place of another language's word before or after it. */
export function withAmPm(text: string): string {
  return text.replace(
    AROUND_CLOCK,
    (all, before: string | undefined, clock: string, after: string | undefined) => {
      if (!before && /^(\s*[ap]m)?$/i.test(after ?? '')) return all;
      halves ??= halvesByWord();
      const [first, last] = [halves.get(keyOf(before)), halves.get(keyOf(after))];
      if (first) return ` ${clock} ${first}${after ?? ''}`;
      return last ? `${before ?? ''}${clock} ${last}` : all;
    },
  );
}
