import { pick } from '@hm/core';
import { Table, takeColumn } from '@hm/table/internal';
import { withoutImpossibleTargets } from '../../clean/target.js';
import { defineEvents, type Events } from '../../link/events.js';
import type { SourcePlan, TargetPlan } from './plan.js';

/** The events of the target's source, with impossible targets blanked. */
export function eventsOf(table: Table, target: TargetPlan, { timing, key }: SourcePlan): Events {
  const { column, delay, availableAt, horizon } = target;
  const arrivals = availableAt === undefined ? undefined : table.column(availableAt).values;
  const cleaned = withoutImpossibleTargets(table.column(column), target, arrivals);
  return defineEvents(table.with([cleaned]), {
    time: timing.time,
    key: key.length > 0 ? key : undefined,
    target: column,
    delay,
    availableAt,
    horizon,
  });
}

/** The events at some rows of their own history. */
export function eventsAt(events: Events, rows: Int32Array): Events {
  const { times, keys } = events.history;
  return events.at(pick(times, rows), new Table(keys.map((key) => takeColumn(key, rows))));
}
