import { describeValue, HmError, pick } from '@hm/core';
import { screenLeaks, type LeakSuspect } from '@hm/stats';
import type { Table } from '@hm/table';
import { learnTargetRules } from '../../clean/target.js';
import type { Events } from '../../link/events.js';
import { shareKeys } from '../../link/keys.js';
import { columnConfigOf, sourcePlanOf } from '../config/lookup.js';
import type { SensorConfig } from '../config/types.js';
import { eventsAt } from '../signals/events.js';
import {
  allEvents,
  eventRows,
  linkSignals,
  openHistory,
  sourceNames,
  withTimeline,
  type History,
  type Linked,
  type LinkWatch,
  type Sources,
} from '../signals/history.js';
import type { Rhythm, SignalPlan, SourcePlan, TargetPlan } from '../signals/plan.js';
import {
  arrivalsOf,
  measuredEvents,
  momentOf,
  valuesOf,
  knownAt,
  type Arrivals,
} from '../signals/timeline.js';
import { planSignals } from './planner.js';
import { gapQuantiles } from './survey.js';

/** With fewer targets than this, there is too little both to learn from and to test on. */
export const LEAST_TARGETS = 30;

const testShare = ({ test }: SensorConfig): number => test?.share ?? 0.15;

/** Linked data, split into what may shape the sensor and the test that follows it. */
export interface Prepared extends Linked {
  readonly plan: SignalPlan;
  readonly history: History;
  readonly arrivals: Arrivals;
  /** The events that have a target. The test is those from `testStart` on. */
  readonly measured: Int32Array;
  readonly testStart: number;
  readonly leaks: readonly LeakSuspect[];
  /** The targets that were impossible. */
  readonly impossible: Float64Array;
}

/** The events whose targets are known to `event`, in order. */
export function knownBefore(arrivals: Arrivals, event: number): Int32Array {
  return knownAt(arrivals, momentOf(arrivals, event));
}

function split(
  events: Events,
  share: number,
): { measured: Int32Array; testStart: number; early: Int32Array } {
  const measured = eventRows(events, true);
  const testStart = measured.length - Math.ceil(share * measured.length - 1e-9);
  const early =
    measured.length > 0
      ? knownBefore(arrivalsOf(events, eventRows(events, false)), measured[testStart])
      : measured;
  if (measured.length < LEAST_TARGETS || early.length < LEAST_TARGETS / 2) {
    throw new HmError(
      'invalid-shape',
      `${describeValue(events.history.target?.name)} has ${measured.length} values, of which ${early.length} are known before the test begins. A sensor needs ${LEAST_TARGETS}, and ${LEAST_TARGETS / 2} before the test. Check the target's column, its limits, its delay and the horizon.`,
    );
  }
  return { measured, testStart, early };
}

/** @param early - The rows whose targets are known before the test. */
function rhythmOf(events: Events, early: Int32Array): Rhythm {
  const { times, clock, keys } = events.history;
  const sparse = 2 * early.length < early[early.length - 1] - early[0] + 1;
  const eventTimes = sparse
    ? pick(times, early)
    : times.subarray(early[0], early[early.length - 1] + 1);
  const [usual, long] = gapQuantiles(eventTimes, [0.5, 0.95]);
  const step = clock === 'time' ? Math.ceil(usual) : usual;
  const ids = keys.length > 0 ? shareKeys([eventsAt(events, early).keys]).ids[0] : [];
  const keyed = [...ids].filter((id) => id >= 0);
  return {
    clock,
    step,
    longestGap: Math.max(5 * step, 2 * long),
    sparse,
    keysRepeat: new Set(keyed).size < 0.8 * keyed.length,
  };
}

/** The target's plan, with the rules that find its impossible values. */
function planTarget(
  config: SensorConfig,
  source: string,
  history: History,
  sources: SourcePlan[],
): TargetPlan {
  const { column, delay, availableAt, min, max } = config.target;
  const own = config.sources?.[source];
  const given = { source, column, horizon: config.horizon, rules: {} };
  const { target } = allEvents(history, given, sources).history;
  if (!target || target.levels?.length || target.type === 'time') {
    throw new HmError('invalid-value', `The target ${describeValue(column)} must hold numbers.`);
  }
  // A delay given for the target's column or for its whole source holds for the target too.
  const named = columnConfigOf(config, source, column);
  const plan = {
    ...given,
    column: target.name,
    unit: target.unit,
    delay: delay ?? named.delay ?? own?.delay,
    availableAt: availableAt ?? named.availableAt ?? own?.availableAt,
  };
  const sentinels =
    config.cleaning !== false && config.cleaning?.sentinels !== false && named.clean !== false;
  const settings = { sentinels, min: min ?? named.min, max: max ?? named.max };
  const raw = allEvents(history, plan, sources);
  const arrivals = arrivalsOf(raw, eventRows(raw, false));
  // Removing targets can move the test's start back, into the rows that the rules learned from.
  for (let { early } = split(raw, testShare(config)); ;) {
    const learned = { ...plan, ...learnTargetRules(pick(target.values, early), settings) };
    const { measured, testStart } = split(allEvents(history, learned, sources), testShare(config));
    const before = knownBefore(arrivals, measured[testStart]);
    if (before.length >= early.length) return learned;
    early = before;
  }
}

function findLeaks(
  config: SensorConfig,
  plan: SignalPlan,
  { timeline }: Linked,
  early: Int32Array,
): LeakSuspect[] {
  const tags = plan.tags.filter(
    ({ isText, source, column, timing }) =>
      !isText && !timing.arrives && !columnConfigOf(config, source, column).vouched,
  );
  if (config.leakScreen === false || tags.length === 0) return [];
  const x = Object.fromEntries(
    tags.map(({ name }) => [name, pick(valuesOf(timeline, name), early)]),
  );
  return screenLeaks(x, pick(timeline.targets, early), { target: plan.target.column }).suspects;
}

/** The plan in which these tags arrive with the target. */
function withLateTags(
  plan: SignalPlan,
  names: ReadonlySet<string>,
  targetDelay: number,
): SignalPlan {
  return {
    ...plan,
    tags: plan.tags.map((tag) =>
      names.has(tag.name)
        ? {
            ...tag,
            timing: { ...tag.timing, arrives: 'withTarget' },
            rules: { sentinel: tag.rules.sentinel, limits: tag.rules.limits },
            reach: tag.reach + targetDelay,
          }
        : tag,
    ),
    signals: plan.signals.map((signal) =>
      names.has(signal.tag) ? { ...signal, ownRow: undefined } : signal,
    ),
  };
}

/** Plans, cleans and links. Whatever is learned here comes from before the test's first cut-off. */
export async function prepare(
  config: SensorConfig,
  data: Sources,
  watch: LinkWatch,
): Promise<Prepared> {
  const names = sourceNames(config.sources ?? data);
  const targetSource = config.target.source ?? names.at(0) ?? 'data';
  const sources = [...new Set([targetSource, ...names])].map((name) =>
    sourcePlanOf(name, config.sources?.[name]),
  );
  const history = await openHistory(data, sources, targetSource);
  const target = planTarget(config, targetSource, history, sources);
  const all = allEvents(history, target, sources);
  const first = split(all, testShare(config));
  const rhythm = rhythmOf(all, first.early);
  const testRow = first.measured[first.testStart];
  const limit = momentOf(all, testRow);
  let plan = await planSignals(config, { ...rhythm, target, sources }, history, all, limit);

  const rows = eventRows(all, rhythm.sparse);
  const signals = await linkSignals(plan, history, all, rows, watch);
  let linked = withTimeline(plan, all, rows, signals);
  const arrivals = arrivalsOf(linked.events, rows);
  const measured = measuredEvents(linked.timeline);
  const { testStart } = first;
  const leaks = findLeaks(config, plan, linked, knownBefore(arrivals, measured[testStart]));
  if (leaks.length > 0) {
    const late = new Set(leaks.map(({ name }) => name));
    plan = withLateTags(plan, late, all.history.rule.delay);
    const again = { ...plan, signals: plan.signals.filter(({ tag }) => late.has(tag)) };
    for (const entry of await linkSignals(again, history, all, rows, { signal: watch.signal }))
      signals.set(...entry);
    linked = withTimeline(plan, all, rows, signals);
  }
  const given = (history.data.get(targetSource) as Table).column(target.column).values;
  const impossible = given.filter(
    (value, row) => !Number.isNaN(value) && Number.isNaN(all.history.target?.values[row]),
  );
  return { ...linked, plan, history, arrivals, measured, testStart, leaks, impossible };
}
