import { median } from '@hm/core';

/** A value that probably stands for "unknown". */
export interface SuspectedSentinel {
  value: number;
  count: number;
}

/** How many distinct values beside a suspect show the usual spacing. */
const NEIGHBOURS = 10;

/** Zero, −1, −200 and the like, all nines, the ends of 16-bit integers, or absurdly large. */
const looksLikeCode = (value: number): boolean =>
  Math.abs(value) >= 1e20 || /^(0|-\d0*|-?99+(\.9+)?|-?3276[78]|65535)$/.test(String(value));

/** The suspects at the start of `sorted`, which runs from the outside in. */
function suspectsAtEdge(sorted: Float64Array): SuspectedSentinel[] {
  const codes: SuspectedSentinel[] = [];
  const others: number[] = [];
  for (let i = 0; i < sorted.length && others.length < NEIGHBOURS; i++) {
    const value = sorted[i];
    if (i > 0 && value === sorted[i - 1]) {
      if (others.length === 0) codes[codes.length - 1].count++;
    } else if (others.length === 0 && looksLikeCode(value)) codes.push({ value, count: 1 });
    else others.push(value);
  }
  if (others.length < NEIGHBOURS) return [];
  const spacing = median(others.slice(1).map((value, i) => Math.abs(value - others[i])));
  // A code among ordinary values ends the list. One that occurs once must stand much further off.
  const ordinary = codes.findIndex(({ value, count }, i) => {
    const gap = Math.abs((codes.at(i + 1)?.value ?? others[0]) - value);
    return Math.abs(value) < 1e20 && gap <= (count > 1 ? 3 : 100) * spacing;
  });
  return ordinary < 0 ? codes : codes.slice(0, ordinary);
}

/**
 * Codes such as 0, −200 or 9999 at either end of the range, with a gap between them and the other
 * values: the false zeros of the silicon paper's Figure 3. Zeros that the values run down to, like
 * solar power at night, leave no gap. `sorted` rises, and holds no NaN.
 */
export function suspectSentinels(sorted: Float64Array): SuspectedSentinel[] {
  const top = looksLikeCode(sorted.at(-1) ?? NaN) ? suspectsAtEdge(sorted.toReversed()) : [];
  return [...(looksLikeCode(sorted[0]) ? suspectsAtEdge(sorted) : []), ...top.reverse()];
}
