import { fitGbtree } from '@hm/gbtree';
import { rocAuc } from '@hm/stats';
import type { Event, EventLog } from '../history/events.js';
import type { History } from '../history/history.js';
import { laggedOf, valuesOf } from '../history/timeline.js';

/** Zeros in at least this share of the results may be results themselves. */
const COMMON = 0.05;

/** Chance gives an area under the ROC curve of 0.5, give or take 0.07 on 20 zeros among 200. */
const MIN_AUC = 0.7;

/** Whether cleaning has taken many zeros for a code. */
export function hasCommonZeros({ rows }: EventLog, early: readonly Event[]): boolean {
  const until = early[early.length - 1].time;
  const zeros = rows.filter(
    ({ time, cell, isImpossible }) => isImpossible && cell === 0 && time <= until,
  );
  return zeros.length >= COMMON * (early.length + zeros.length);
}

/** Whether the tags, now and one event back, tell which results are 0. Each half of the events is told from the other. */
export function foretellsZeros(history: History, early: readonly Event[]): boolean {
  const timeline = history.timeline(early, { events: 1 });
  const isZero = early.map(({ result }) => Number(result === 0));
  const columns = history.plan.tags.flatMap(({ name, timing }) => {
    if (timing.arrives) return [];
    const values = valuesOf(timeline, name);
    return [
      (event: number) => values[event],
      (event: number) => values[laggedOf(timeline, event, 1)] ?? NaN,
    ];
  });
  const x = early.map((_, event) => columns.map((column) => column(event)));
  const half = early.length >> 1;
  const scores = (from: number, to: number, others: [number, number]): number[] => [
    ...fitGbtree(x.slice(from, to), isZero.slice(from, to), { rounds: 40, maxDepth: 3 }).predict(
      x.slice(...others),
    ),
  ];
  const predicted = [
    ...scores(half, early.length, [0, half]),
    ...scores(0, half, [half, early.length]),
  ];
  return columns.length > 0 && new Set(isZero).size > 1 && rocAuc(isZero, predicted) >= MIN_AUC;
}
