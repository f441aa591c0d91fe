import { sideOf } from '../plan/outliers.js';
import type { Plan } from '../plan/plan.js';
import type { Event, EventLog } from './events.js';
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

/**
 * Known results without the lone outliers. An outlier is followed only if the result before or after
 * it is one too, on the same side. So a slip of the pen is passed over, and a new level is not.
 */
function withoutLoneOutliers(known: Event[], { target }: Plan): Event[] {
  const side = (k: number): number => (k in known ? sideOf(known[k].result, target) : 0);
  if (known.every(({ result }) => sideOf(result, target) === 0)) return known;
  return known.filter(
    (_, k) => side(k) === 0 || side(k) === side(k - 1) || side(k) === side(k + 1),
  );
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
    const trusted = withoutLoneOutliers(arrived, plan);
    doubted.push(Number(arrived.at(0) !== trusted.at(0)));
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
    doubted: new Uint8Array(length).map((_, event) => doubted[event] ?? 0),
  };
}
