import type { ColumnReport } from '../evaluation.js';
import type { FlagLog } from '../signals/link.js';

const MOST_MARKS = 100;

type Mark = NonNullable<ColumnReport['flagged']>[number];

/** Counts the cells that cleaning blanks, and keeps an even sample of them. */
export class FlagBook {
  readonly #pages = new Map<
    string,
    { counts: Record<string, number>; marks: Mark[]; seen: number; stride: number }
  >();

  readonly log: FlagLog = ({ name }) => {
    const page = this.#pages.get(name) ?? { counts: {}, marks: [], seen: 0, stride: 1 };
    this.#pages.set(name, page);
    return (reason, time, value) => {
      page.counts[reason] = (page.counts[reason] || 0) + 1;
      if (page.seen++ % page.stride !== 0) return;
      page.marks.push({ time: Number.isNaN(time) ? null : time, value, reason });
      if (page.marks.length <= MOST_MARKS) return;
      page.marks = page.marks.filter((_, k) => k % 2 === 0);
      page.stride *= 2;
    };
  };

  countsOf(name: string): Record<string, number> {
    return this.#pages.get(name)?.counts ?? {};
  }

  marksOf(name: string): Mark[] {
    return this.#pages.get(name)?.marks ?? [];
  }
}
