import { describeValue, HmError } from '@hm/core';
import type { Table } from '@hm/table';
import { columnConfigOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import { EventLog, type Event } from '../history/events.js';
import type { KeyText, Rows } from '../history/rows.js';
import { clockOf } from '../link/clock.js';
import type { EventPlan, Sampling, SourcePlan } from '../plan/plan.js';
import { learnTargetRules } from '../plan/target.js';
import { samplingOf } from './sampling.js';
import { splitInTime } from './split.js';

/** What the config and the header of the target's source say of the events. */
export function eventPlanOf(settings: Settings, source: SourcePlan, header: Table): EventPlan {
  const { column, delay, availableAt, weight, spec } = settings.target;
  const { name, type, levels, unit, description } = header.column(column);
  if (levels?.length || type === 'time') {
    throw new HmError('invalid-value', `The target ${describeValue(column)} must hold numbers.`);
  }
  if (weight !== undefined && header.column(weight).levels) {
    throw new HmError('invalid-value', `The weights in ${describeValue(weight)} must be numbers.`);
  }
  // A delay given for the target's column or for its whole source holds for the target too.
  const named = columnConfigOf(settings, source.name, column);
  const { timing } = source;
  return {
    clock: timing.time === undefined ? 'row' : clockOf(header.column(timing.time)),
    target: {
      source: source.name,
      column: name,
      unit,
      description,
      delay: delay ?? named.delay ?? timing.delay,
      availableAt: availableAt ?? named.availableAt ?? timing.availableAt,
      horizon: settings.horizon,
      spec,
      weight,
      rules: {},
    },
  };
}

function logOf(plan: EventPlan, rows: Rows): EventLog {
  const log = new EventLog(plan);
  log.append(rows);
  return log;
}

/** For each event, the place of the latest earlier one of its key, or of any key if it has none. */
function previousOf(events: readonly Event[]): number[] {
  const latest = new Map<KeyText, number>();
  return events.map(({ key }, place) => {
    const before = latest.get(key) ?? place - 1;
    latest.set(key, place);
    return before;
  });
}

/** This many keys are looked at, which bounds the time. */
const MAX_KEYS = 8;

/** How the target is sampled, as the rows well before the test show, and key by key where keys take turns. */
function samplingIn({ rows, plan }: EventLog, testShare: number): Sampling | undefined {
  // Where a column says when each result came in, each row is one.
  if (plan.target.availableAt !== undefined) return undefined;
  const filled = rows
    .slice(0, 0.9 * (1 - testShare) * rows.length)
    .filter(({ cell }) => !Number.isNaN(cell));
  const keys = [...new Set(filled.map(({ key }) => key))];
  const turns = filled.filter(({ key }, i) => i > 0 && key !== filled[i - 1].key).length;
  const takeTurns = turns > filled.length / 3 && turns > 2 * keys.length;
  for (const key of takeTurns ? keys.slice(0, MAX_KEYS) : []) {
    const sampling = samplingOf(filled.filter((row) => row.key === key));
    if (sampling) return { ...sampling, byKey: true };
  }
  return samplingOf(filled);
}

/** The events, with the target's samples found and cleaned by rules that are learned from before the test. */
export function cleanEvents(
  settings: Settings,
  outline: EventPlan,
  rows: Rows,
  { keepsZeros }: { keepsZeros?: boolean } = {},
): EventLog {
  const { cleaning, target, test } = settings;
  const named = columnConfigOf(settings, outline.target.source, target.column);
  const limits = { min: target.min ?? named.min, max: target.max ?? named.max };
  const isCleaned = cleaning && named.clean !== false;
  const sentinels = isCleaned && cleaning.sentinels;
  const plain = logOf(outline, rows);
  const sampling = isCleaned ? samplingIn(plain, test.share) : undefined;
  const plan = { ...outline, target: { ...outline.target, sampling } };
  const raw = sampling ? logOf(plan, rows) : plain;
  // Removing results can move the test's start back, into the rows that the rules learned from.
  for (let { early } = splitInTime(raw, test.share); ;) {
    const values = Float64Array.from(early, ({ result }) => result);
    const rules = learnTargetRules(values, {
      sentinels,
      keepsZeros,
      previous: previousOf(early),
      ...limits,
    });
    const log = logOf({ ...plan, target: { ...plan.target, ...rules } }, rows);
    const before = raw.knownAt(splitInTime(log, test.share).test[0]).reverse();
    if (before.length >= early.length) return log;
    early = before;
  }
}
