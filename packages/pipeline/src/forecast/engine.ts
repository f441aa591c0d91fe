import { check, describeValue, HmError, readOptions, type Check } from '@hm/core';
import type { Event, EventLog } from '../history/events.js';
import type { History } from '../history/history.js';
import { keyText, SourceReader, type ReadFormat } from '../history/rows.js';
import { latestTimeOf } from '../history/strays.js';
import { firstEvents } from '../history/timeline.js';
import { timeCheck } from '../link/clock.js';
import { narrowPlan, sourceOf, type Plan } from '../plan/plan.js';
import { withResponse } from '../response/state.js';
import type { Adaptation, Rules } from './adaptive.js';
import { findBookmark } from './bookmark.js';
import { Explainer, previousOf, type Explanation } from './explain.js';
import type { Assessor, Checkpoint, Forecaster } from './forecaster.js';
import { Model, type Assessed } from './model.js';
import type { SensorState } from './saved.js';

export interface PredictOptions {
  /**
   * The cut-off: nothing known after it is used, and the forecast is for one horizon later. Without
   * a time column it is a row index, from 0. Default: the last row of the target's source.
   */
  at?: Date | number;
  /** The event's key, such as the heat, if the target's source has no row for the event yet. */
  key?: string | number | readonly (string | number)[];
}

/** So many events stay assessed, for a walk that goes back. At 4 kB each, that is about 100 MB. */
const MAX_ASSESSED = 25_000;

const keyPart = /* @__PURE__ */ check.matching(
  'text or a number',
  (value): value is string | number => typeof value === 'string' || typeof value === 'number',
);

type SourceSettings = Partial<Record<string, { timeZone?: string; read?: object }>>;

type ReadState = Pick<SensorState, 'schemas' | 'config'>;

/** How training read a source: by its files' schema or, without one, as its config says. */
function formatOf({ schemas, config }: ReadState, name: string): ReadFormat {
  if (Object.hasOwn(schemas, name)) return { schema: schemas[name] };
  const { timeZone, read } = (config as { sources?: SourceSettings }).sources?.[name] ?? {};
  const { dateOrder, decimal, missing } = { ...read } as NonNullable<ReadFormat['options']>;
  return { options: { timeZone, dateOrder, decimal, missing } };
}

/** A reader for each source of a plan. */
export const readersOf = (state: ReadState, plan: Plan): SourceReader[] =>
  plan.sources.map((source) => new SourceReader(plan, source, formatOf(state, source.name)));

/** A sensor's adaptation, as it was saved. */
export function adaptationOf(state: SensorState): Adaptation {
  const { intervals, baselineIntervals, calibrations, recentErrors, members } = state;
  const { beliefs = members.map(() => null) } = state;
  const weights = members.map(({ weight }) => weight);
  return { intervals, baselineIntervals, calibrations, weights, recentErrors, beliefs };
}

/** Where a sensor's walk starts in a log: after the results that it has taken in. */
export function startIn(log: EventLog, state: SensorState): Checkpoint {
  const { trained, adapted, observedUntil } = state;
  const issuedUntil = Math.max(findBookmark(log, trained), findBookmark(log, adapted));
  return { adaptation: adaptationOf(state), issuedUntil, observedUntil, awaited: [] };
}

/** The loaded parts of a sensor, which new results leave as they are. */
export class Engine {
  /** The plan of the signals that the model and the response model read. */
  readonly plan: Plan;
  readonly readers: readonly SourceReader[];
  readonly rules: Rules;
  readonly explainer: Explainer;

  constructor(
    state: SensorState,
    readonly model = new Model(state, state.plan.target),
  ) {
    const { plan, policy, members, beliefs, response } = state;
    const read = [...this.model.signals, ...(response?.signals.map(({ name }) => name) ?? [])];
    this.plan = narrowPlan(withResponse(plan, response), read);
    this.readers = readersOf(state, this.plan);
    const running = members.map(({ on, effects }, k) => ({
      on,
      effects,
      online: this.model.predictors[k].online,
    }));
    this.rules = { target: plan.target, policy, members: running };
    this.explainer = new Explainer(this.model, this.plan, state.usual);
    if (beliefs) this.beliefsCheck(beliefs, 'beliefs');
  }

  /** Checks what the members have learned since their fit. */
  readonly beliefsCheck: Check<unknown[]> = (value, path) =>
    check
      .array((each) => each, this.rules.members.length)(value, path)
      .map((each, k) => each && this.rules.members[k].online?.check(each, `${path}[${k}]`));

  /** What the model makes of a history's events. That holds, since a changed event is a new object. */
  assessorOf(history: History): Assessor {
    let made = new WeakMap<Event, Assessed>();
    let count = 0;
    return (events) => {
      if (count > MAX_ASSESSED) [made, count] = [new WeakMap(), 0];
      const wanted = [...new Set(events.filter((event) => !made.has(event)))];
      if (wanted.length > 0) {
        const timeline = history.timeline(wanted, this.model.lookBack);
        this.model
          .assess(timeline, firstEvents(wanted.length))
          .forEach((each, i) => made.set(wanted[i], each));
        count += wanted.length;
      }
      return events.map((event) => made.get(event) as Assessed);
    };
  }

  explain(history: History, forecaster: Forecaster, event: Event): Explanation {
    const previous = previousOf(history.log, this.plan, event);
    const isHeld = previous && previous.time >= history.settledUntil;
    return this.explainer.explain(history, forecaster, event, isHeld ? previous : undefined);
  }

  /** The event that a call asks for: its row in the log, if it has one yet. */
  eventOf(history: History, owner: string, options: PredictOptions): Event {
    const { plan } = this;
    const { log, settledUntil } = history;
    const given = readOptions<{ at: number; key: (string | number)[] }>(owner, options, {
      at: timeCheck(plan.clock),
      key: (value, path) => check.array(keyPart)(check.isList(value) ? value : [value], path),
    });
    const { name, key: columns, isKeyFound } = sourceOf(plan, plan.target.source);
    const { at = latestTimeOf(history), key: parts } = given;
    if (at === undefined) {
      throw new HmError(
        'invalid-shape',
        `${describeValue(name)} has no rows. Pass at, the cut-off to forecast from.`,
        { remedy: { option: 'at' } },
      );
    }
    if (parts && parts.length !== columns.length) {
      throw new HmError(
        'invalid-option',
        `The sensor's events have ${columns.length} key columns, but ${parts.length} values were given. Pass one for each as key.`,
        { remedy: { option: 'key' } },
      );
    }
    const time = at + log.horizon;
    if (time < settledUntil) {
      throw new HmError(
        'limit-exceeded',
        'This cut-off is older than the rows that the live sensor holds. Use predict, or start it with a longer keep.',
        { remedy: { option: 'keep' } },
      );
    }
    const key = parts && keyText(parts);
    const row = log.rowAt(time, key);
    const needsKey = plan.keysRepeat || plan.signals.some(({ scope }) => scope === 'sameKey');
    if (!row && !parts && columns.length > 0 && needsKey && !isKeyFound) {
      throw new HmError(
        'missing-value',
        `No row of ${describeValue(name)} has the time to forecast, so its ${columns.map(describeValue).join(' and ')} is not known. Pass it as key.`,
        { remedy: { option: 'key' } },
      );
    }
    return row ?? log.eventAt(time, key);
  }
}
