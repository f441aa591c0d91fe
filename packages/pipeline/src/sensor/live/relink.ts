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
import { arrivalsOf, type Arrivals } from '../signals/timeline.js';
import { seenUntil } from './seen.js';

/** Whole sources, linked by a sensor's own plan. */
export interface Relinked extends Linked {
  readonly history: History;
  readonly arrivals: Arrivals;
  /** Whether an event lies in the period that the sensor learned from. */
  readonly isSeen: (event: number) => boolean;
}

/** @param everyRow - Whether a row without a target is an event even where few rows have one. */
export async function relink(
  { state }: Sensor,
  sources: Sources,
  { signal, everyRow }: { signal?: AbortSignal; everyRow?: boolean },
): Promise<Relinked> {
  const { plan } = state;
  const history = await openHistory(sources, plan.sources, plan.target.source);
  const all = allEvents(history, plan.target, plan.sources);
  const rows = eventRows(all, plan.sparse && !everyRow);
  const signals = await linkSignals(plan, history, all, rows, { signal });
  const linked = withTimeline(plan, all, rows, signals);
  const { timeline } = linked;
  const until = seenUntil(state, timeline);
  return {
    ...linked,
    history,
    arrivals: arrivalsOf(linked.events, rows),
    isSeen: (event) => timeline.times[event] <= until,
  };
}
