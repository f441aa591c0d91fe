import { describeValue, HmError, median } from '@hm/core';
import type { ControlFacts } from '@hm/stats';
import { nameKey } from '@hm/table/internal';
import { columnConfigOf, timingOf } from '../config/lookup.js';
import type { ColumnConfig, SensorConfig } from '../config/types.js';
import type { EventLog } from '../history/events.js';
import { asDuration, measureDuration } from '../link/clock.js';
import { planColumn } from '../link/plan.js';
import {
  delayOf,
  latestSignalOf,
  narrowPlan,
  roleIn,
  sourceOf,
  type Plan,
  type Signal,
  type Tag,
} from '../plan/plan.js';
import type { Lever } from './state.js';

type ControlConfig = NonNullable<ColumnConfig['control']>;

/** A column as the response model reads it: under a name of its own, so that no forecast changes. */
export interface Reading {
  /** The name that users know it by. */
  readonly name: string;
  readonly tag: Tag;
  /** Its value at a step, and then perhaps its latest sample. */
  readonly signals: readonly Signal[];
}

export interface ControlReading extends Reading, Pick<Lever, 'wait'> {
  readonly config: Omit<ControlConfig, 'sign'>;
  readonly facts: ControlFacts;
  /** Whether it is the cell of the event's own row, and whether the leak screen hides that from forecasts. */
  readonly isOwnCell: boolean;
  readonly isHeld: boolean;
}

export interface Readings {
  readonly controls: readonly ControlReading[];
  readonly others: readonly Reading[];
}

export const isMean = ({ statistic, scope }: Signal): boolean =>
  !scope && (statistic === 'mean' || statistic === 'timeWeightedMean');

/** The window that holds a row's own cell and no other, as a share of a step. */
const INSTANT = 1e-3;

/** A tag's main signal. Whatever window a forecast prefers, means over whole steps miss no move. */
function readingOf(plan: Plan, tag: Tag): Reading {
  const { lag, ...main } = plan.signals.find(({ name }) => name === tag.name) as Signal;
  const name = `${tag.name}\nresponse`;
  const isOwn = tag.source === plan.target.source && tag.timing.time === undefined;
  const { delay = 0 } = { ...sourceOf(plan, tag.source).timing, ...tag.timing };
  const isTimely = !tag.timing.arrives && measureDuration(delay, plan.clock) === 0;
  const isCell = isOwn && !plan.sparse;
  const window = isMean(main) && !isCell ? asDuration(plan.step, plan.clock) : main.window;
  const signal: Signal = {
    ...main,
    name,
    tag: name,
    window,
    ...(isCell && { statistic: 'last' }),
    ownRow: isCell && isTimely,
  };
  return { name: tag.name, tag: { ...tag, name, lead: tag.lead && 0 }, signals: [signal] };
}

const signFor = ({ target }: Plan, sign: ControlConfig['sign']): ControlFacts['sign'] =>
  typeof sign === 'object'
    ? Object.entries(sign).find(([name]) => nameKey(name) === nameKey(target.column))?.[1]
    : sign;

/** A control is known as the config says, whatever the leak screen suspects, and belongs to its own key. */
function controlOf(plan: Plan, planned: Tag, column: ColumnConfig): ControlReading {
  const source = sourceOf(plan, planned.source);
  const own = timingOf(column);
  const info = { name: planned.column, type: 'number' } as const;
  const { datedBy, rule } = planColumn(roleIn(plan, source), info, { ...source.timing, ...own });
  const timing = datedBy === 'key' ? { ...own, arrives: 'withKey' as const } : own;
  // To the other filters, a move looks like a spike, and a setting that is held like a frozen tag.
  const { sentinel, limits } = planned.rules;
  const { name, tag, signals } = readingOf(plan, {
    ...planned,
    timing,
    rules: { sentinel, limits },
  });
  const { sign, ...config } = column.control ?? {};
  let [signal] = signals;
  const sample = latestSignalOf(plan, name);
  const hold = sample?.window ?? signal.window;
  const latest: Signal = {
    ...signal,
    name: `${tag.name} latest`,
    statistic: 'last',
    window: hold,
    ownRow: false,
  };
  const isOwn = source.name === plan.target.source && !own.time && rule.stampToEnd === 0;
  const isOwnCell = isOwn && !plan.sparse;
  if (signal.scope) {
    if (datedBy === 'key' || plan.keysRepeat)
      signal = { ...latest, name: signal.name, scope: 'sameKey' };
  } else if (isOwnCell) {
    signal = { ...signal, window: asDuration(INSTANT * plan.step, plan.clock) };
  } else if (isOwn && !isMean(signal)) {
    signal = {
      ...signal,
      statistic: 'mean',
      window: asDuration(plan.step, plan.clock),
      ownRow: false,
    };
  }
  const isLater =
    column.vouched === true || delayOf(plan) > 0 || plan.target.availableAt !== undefined;
  const isBefore = isMean(signal) && !isOwn;
  return {
    name,
    tag,
    signals: signal.scope ? [signal] : [signal, latest],
    wait: Number(isMean(signal) || rule.stampToEnd > 0),
    config,
    facts: {
      sign: signFor(plan, sign),
      setAfter: isOwnCell && !isLater ? 'possibly' : isBefore ? 'never' : 'unlikely',
    },
    isOwnCell,
    isHeld: planned.timing.arrives !== own.arrives,
  };
}

/** A control that moves at a fixed `phase` of a step is read by its latest sample alone. */
export function inPhase(reading: ControlReading, phase: number | undefined): ControlReading {
  if (phase === undefined) return reading;
  const wait = Number(phase > 0.5);
  const facts: ControlFacts = { ...reading.facts, setAfter: wait ? 'never' : 'unlikely' };
  const [, latest] = reading.signals;
  return { ...reading, signals: [latest, latest], wait, facts };
}

/** With up to this many rows a result, each row is a step, although a forecast counts results alone. */
const MAX_ROWS_A_RESULT = 5;

/** The spacing of the events that a response is counted in. */
export function paceOf(
  plan: Plan,
  { rows, results }: EventLog,
): Pick<Plan, 'step' | 'longestGap' | 'sparse'> {
  const { step, longestGap, sparse } = plan;
  const gap = median(rows.slice(1).map(({ time }, i) => time - rows[i].time || NaN));
  if (!sparse || rows.length > MAX_ROWS_A_RESULT * results.length)
    return { step, longestGap, sparse };
  return { step: gap, longestGap: (longestGap * gap) / step, sparse: false };
}

/** The columns that a config marks as controls, and the others. Refuses a control that is no column of numbers. */
export function readingsOf(config: Pick<SensorConfig, 'sources'>, plan: Plan): Readings {
  const marked = Object.entries(config.sources ?? {}).flatMap(([source, { columns = {} }]) =>
    Object.entries(columns).flatMap(([name, { control }]) => {
      if (!control) return [];
      const tag = plan.tags.find(
        (each) => each.source === source && nameKey(each.column) === nameKey(name),
      );
      if (tag && !tag.isText) return tag;
      throw new HmError(
        'invalid-option',
        `${describeValue(name)} is marked as a control, but ${tag ? 'holds text' : 'is no input'}. A control is a column of numbers that is not the target, a time, a key or ignored.`,
      );
    }),
  );
  return {
    controls: marked.map((tag) =>
      controlOf(plan, tag, columnConfigOf(config, tag.source, tag.column)),
    ),
    others:
      marked.length > 0
        ? plan.tags.flatMap((tag) => (marked.includes(tag) ? [] : readingOf(plan, tag)))
        : [],
  };
}

/** The plan that training reads: at each event's own time, and each control from its stamp, when it acts. */
export function fittingPlan(plan: Plan, { controls, others }: Readings): Plan {
  const acting = controls.map(({ tag }) => {
    const arrives = tag.timing.arrives === 'withKey' ? tag.timing.arrives : undefined;
    const isDated = (tag.timing.time ?? sourceOf(plan, tag.source).timing.time) !== undefined;
    const atOnce = isDated ? { availableAt: undefined } : {};
    return { ...tag, timing: { ...tag.timing, ...atOnce, delay: 0, arrives } };
  });
  const operating = narrowPlan(plan, []);
  return {
    ...plan,
    target: { ...plan.target, horizon: 0 },
    tags: [...operating.tags, ...acting, ...others.map(({ tag }) => tag)],
    signals: [...operating.signals, ...[...controls, ...others].flatMap(({ signals }) => signals)],
  };
}
