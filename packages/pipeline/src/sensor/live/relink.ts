import type { Sensor } from '../sensor.js';
import {
  allEvents,
  eventRows,
  linkSignals,
  openHistory,
  withTimeline,
  type History,
  type Linked,
  type Sources,
} from '../signals/history.js';
import { arrivalsOf, openingOf, type Arrivals } from '../signals/timeline.js';

/** Whole sources, linked by a sensor's own plan. */
export interface Relinked extends Linked {
  readonly history: History;
  readonly arrivals: Arrivals;
  /** Whether an event lies in the period that the sensor learned from. */
  readonly isSeen: (event: number) => boolean;
}

/** @param everyRow - Whether a row without a target is an event even where few rows have one. */
export async function relink(
  { state: { plan, opening, trainedUntil } }: Sensor,
  sources: Sources,
  { signal, everyRow }: { signal?: AbortSignal; everyRow?: boolean },
): Promise<Relinked> {
  const history = await openHistory(sources, plan.sources, plan.target.source);
  const all = allEvents(history, plan.target, plan.sources);
  const rows = eventRows(all, plan.sparse && !everyRow);
  const signals = await linkSignals(plan, history, all, rows, { signal });
  const linked = withTimeline(plan, all, rows, signals);
  const { timeline } = linked;
  // Row numbers start anew in every file.
  const own = openingOf(timeline);
  const isNew =
    plan.clock === 'row' && (own.length === 0 || own.some((value, i) => value !== opening[i]));
  return {
    ...linked,
    history,
    arrivals: arrivalsOf(linked.events, rows),
    isSeen: (event) => !isNew && timeline.times[event] <= trainedUntil,
  };
}
