import type { Plan } from '../plan/plan.js';
import type { Event, EventLog } from './events.js';
import { trustedAmong } from './outliers.js';
import type { EventLists, Timeline } from './timeline.js';

/** How far back a forecast looks, beyond the plan's memory of results. */
export interface LookBack {
  /** The longest lag, in events. */
  readonly events: number;
  /** Whether it also makes the inputs of the events whose results it knows, each with its own past. */
  readonly earlierInputs?: boolean;
}

/** Some events, followed by the earlier ones that they know of. */
export interface Recalled extends Pick<Timeline, 'known' | 'ownKnown' | 'earlier' | 'doubted'> {
  readonly events: readonly Event[];
}

class ListBuilder {
  readonly #starts = [0];
  readonly #items: number[] = [];

  constructor(private readonly indexOf: (event: Event) => number) {}

  add(list: readonly Event[]): void {
    for (const event of list) this.#items.push(this.indexOf(event));
    this.#starts.push(this.#items.length);
  }

  /** The lists of `size` events. Those that were not added are empty. */
  finish(size: number): EventLists {
    const starts = new Int32Array(size + 1).fill(this.#items.length);
    starts.set(this.#starts);
    return { starts, items: new Int32Array(this.#items) };
  }
}

/** Asks the log what each of these events knew of earlier ones. */
export function recall(
  log: EventLog,
  plan: Plan,
  asked: readonly Event[],
  lookBack: LookBack,
): Recalled {
  const events = [...asked];
  const indices = new Map(events.map((event, index) => [event, index]));
  const indexOf = (event: Event): number => {
    let index = indices.get(event);
    if (index === undefined) indices.set(event, (index = events.push(event) - 1));
    return index;
  };
  const [known, ownKnown, earlier] = [0, 1, 2].map(() => new ListBuilder(indexOf));
  const doubted: number[] = [];
  const add = (event: Event): void => {
    const arrived = log.knownAt(event, plan.memory);
    const trusted = trustedAmong(arrived, plan);
    doubted.push(arrived.at(0) === trusted.at(0) ? NaN : arrived[0].result);
    known.add(trusted);
    if (plan.keysRepeat) ownKnown.add(trusted.filter(({ key }) => key === event.key));
    // Where few rows have a result, that a row is an event is known only once its result is.
    earlier.add(
      plan.sparse ? log.knownAt(event, lookBack.events) : log.rowsBefore(event, lookBack.events),
    );
    // A later result may yet bear an outlier out.
    if (trusted !== arrived) arrived.forEach(indexOf);
  };
  asked.forEach(add);
  if (lookBack.earlierInputs) events.slice(asked.length).forEach(add);

  const { length } = events;
  const lists = { known: known.finish(length), earlier: earlier.finish(length) };
  return {
    events,
    ...lists,
    ownKnown: plan.keysRepeat ? ownKnown.finish(length) : lists.known,
    doubted: new Float64Array(length).map((_, event) => doubted[event] ?? NaN),
  };
}
