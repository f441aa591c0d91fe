import type { FlagListener } from '../history/track.js';
import type { Tag } from '../plan/plan.js';
import type { ColumnReport } from './evaluation.js';

const MARKS_A_REASON = 25;

type Mark = NonNullable<ColumnReport['flagged']>[number];

/** One column's flags for one reason. Every `stride`-th is among the marks. */
interface Tally {
  count: number;
  marks: Mark[];
  stride: number;
}

/** Counts the cells that cleaning blanks, and keeps an even sample of them. */
export class FlagBook {
  readonly #tallies = new Map<string, Map<string, Tally>>();

  /** Starts a tag's tally anew. */
  readonly listen = ({ name }: Tag): FlagListener => {
    const byReason = new Map<string, Tally>();
    this.#tallies.set(name, byReason);
    return (reason, time, value) => {
      const tally = byReason.get(reason) ?? { count: 0, marks: [], stride: 1 };
      byReason.set(reason, tally);
      if (tally.count++ % tally.stride !== 0) return;
      tally.marks.push({ time: Number.isFinite(time) ? time : null, value, reason });
      if (tally.marks.length <= MARKS_A_REASON) return;
      tally.marks = tally.marks.filter((_, k) => k % 2 === 0);
      tally.stride *= 2;
    };
  };

  countsOf(name: string): Record<string, number> {
    const tallies = [...(this.#tallies.get(name) ?? [])];
    return Object.fromEntries(tallies.map(([reason, { count }]) => [reason, count]));
  }

  marksOf(name: string): Mark[] {
    return [...(this.#tallies.get(name)?.values() ?? [])].flatMap(({ marks }) => marks);
  }
}
