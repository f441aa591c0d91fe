import { createRandom, HmError, IndexSorter, type Random } from '@hm/core';
import type { MarsSettings } from '../options.js';
import { rowsWhere, takeRows, type Sample } from '../sample.js';

const FOLDS = 5;

/** The rows to fit on, and the rows held out with their positions in the whole sample. */
export interface Fold {
  readonly training: Sample;
  readonly heldOut: Sample;
  readonly rows: Int32Array;
}

/** The rows by rising response, then by rising inputs: an order that owes nothing to the given one. */
function canonicalOrder({ responses, columns, weights }: Sample): Int32Array {
  const sorter = new IndexSorter();
  const order = sorter.argsort(responses[0]);
  let previous = responses[0];
  let runs = [0, order.length];
  for (const column of [...responses.slice(1), ...columns, ...(weights ? [weights] : [])]) {
    const ties: number[] = [];
    for (let k = 0; k < runs.length; k += 2) {
      for (let from = runs[k], to = from; from < runs[k + 1]; from = to) {
        while (to < runs[k + 1] && previous[order[to]] === previous[order[from]]) to++;
        if (to - from > 1) ties.push(from, to);
      }
    }
    if (ties.length === 0) break;
    previous = column.includes(NaN)
      ? column.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value))
      : column;
    for (let k = 0; k < ties.length; k += 2) sorter.sort(previous, order, ties[k], ties[k + 1]);
    runs = ties;
  }
  return order;
}

/** Gives each run of `folds` rows of the order one row to each fold, so all folds span the response. */
function deal(order: Int32Array, folds: number, random: Random): Float64Array {
  const ids = new Float64Array(order.length);
  const hand = Int32Array.from({ length: folds }, (_, fold) => fold);
  for (let i = 0; i < order.length; i++) {
    const at = i % folds;
    const other = at + random.below(folds - at);
    const fold = hand[other];
    hand[other] = hand[at];
    ids[order[i]] = hand[at] = fold;
  }
  return ids;
}

/** How many folds {@link foldsOf} gives. */
export function foldCount(sample: Sample, { folds = FOLDS, repeats = 1 }: MarsSettings): number {
  const { foldIds, responses } = sample;
  return foldIds ? new Set(foldIds).size : repeats * Math.min(folds, responses[0].length);
}

/** The user's folds, or else stratified ones. A single row gives none. */
export function* foldsOf(sample: Sample, settings: MarsSettings): Generator<Fold> {
  const { folds = FOLDS, repeats = 1, seed = 0 } = settings;
  const { length } = sample.responses[0];
  function* split(ids: Float64Array): Generator<Fold> {
    for (const id of Float64Array.from(new Set(ids)).sort()) {
      const rows = rowsWhere(length, (row) => ids[row] === id);
      const others = rowsWhere(length, (row) => ids[row] !== id);
      if (others.length === 0) {
        throw new HmError('invalid-option', 'foldIds names one fold. Give at least two.');
      }
      const heldOut = takeRows({ ...sample, orders: undefined }, rows);
      yield { training: takeRows(sample, others), heldOut, rows };
    }
  }
  if (sample.foldIds) yield* split(sample.foldIds);
  else if (length > 1) {
    const order = canonicalOrder(sample);
    const random = createRandom(seed);
    for (let r = 0; r < repeats; r++) yield* split(deal(order, Math.min(folds, length), random));
  }
}
