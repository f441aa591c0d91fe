import type { Reach } from '../features/family.js';
import { lengthOf, nthOf, textAt, type Timeline } from '../history/timeline.js';
import type { Guard, InputWatch } from './guard.js';
import type { DoubtKind } from './policy.js';

/** Something about a tag that training did not prepare the model for. */
export interface Doubt {
  readonly tag: string;
  readonly kind: DoubtKind;
}

function kindOf(timeline: Timeline, event: number, watch: InputWatch): DoubtKind | undefined {
  const { tag, isReliable, range, levels, longestHold } = watch;
  const signal = timeline.signals.get(tag);
  const value = signal?.values[event] ?? NaN;
  if (!signal || Number.isNaN(value)) return isReliable ? 'missing' : undefined;
  if (range && (value < range[0] || value > range[1])) return 'outside';
  if (levels && !levels.includes(textAt(signal, event) ?? '')) return 'unseen';
  if (longestHold === undefined) return undefined;
  for (let n = 1; n <= longestHold; n++) {
    if (signal.values[nthOf(timeline.known, event, n)] !== value) return undefined;
  }
  return 'frozen';
}

export function doubtsAt(timeline: Timeline, event: number, { watched }: Guard): Doubt[] {
  const doubts: Doubt[] = [];
  for (const watch of watched) {
    const kind = kindOf(timeline, event, watch);
    if (kind) doubts.push({ tag: watch.tag, kind });
  }
  return doubts;
}

/** Whether most of the tags that the model counts on are lost, or lost and out of range. */
export function isBlind(doubts: readonly Doubt[], { watched }: Guard): boolean {
  const count = (kind: DoubtKind): number => doubts.filter((doubt) => doubt.kind === kind).length;
  if (count('missing') === 0) return false;
  return (
    2 * (count('missing') + count('outside')) > watched.filter((each) => each.isReliable).length
  );
}

/** Whether fewer events or results are known than the features reach, or a tag began after the earliest of them. */
export function isShort(
  timeline: Timeline,
  event: number,
  guard: Guard,
  reach: Required<Reach>,
): boolean {
  const { earlier, known, times, horizon, since, signals } = timeline;
  if (lengthOf(earlier, event) < reach.events || lengthOf(known, event) < reach.results)
    return true;
  const oldest = times[reach.events > 0 ? nthOf(earlier, event, reach.events) : event] - horizon;
  return guard.watched.some(
    ({ tag, isReliable }) =>
      isReliable &&
      (since.get(tag) ?? -Infinity) > oldest &&
      !Number.isNaN(signals.get(tag)?.values[event]),
  );
}
