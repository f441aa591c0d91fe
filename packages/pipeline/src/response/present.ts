import { hasResult, type Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { trustedAmong } from '../history/outliers.js';
import { countLeading } from '../history/search.js';
import { held, outlookInputs, pushOf } from './outlook.js';
import { runsOf } from './slots.js';
import type { Control, ResponseState } from './state.js';

/** A control at a cut-off. Its `setting` is NaN if none is known of late. */
export interface Standing {
  readonly control: Control;
  readonly setting: number;
}

/** A setting is still known this many slots after its last sample. */
const HOLD = 3;

/** A slot's window ends this share of a step late, so that rounding cannot lose the slot's own sample. */
const SLACK = 1e-6;

/** A setting far beyond a control's limits is a stop of the plant, and no move. */
const isOff = ({ min, max, range: [low, high] }: Control, value: number): boolean =>
  Math.max(min - value, value - max) > high - low;

/** The unbroken slots up to an event's cut-off. */
function slotsBefore({ log, plan }: History, event: Event, { layout, reach }: ResponseState) {
  const { cutoff, key } = event;
  const { rows } = log;
  const events = rows
    .slice(
      countLeading(rows, ({ time }) => time < cutoff - reach),
      countLeading(rows, ({ time }) => time <= cutoff),
    )
    .filter((row) => !layout.sparse || (hasResult(row) && log.isKnown(row, event)))
    .filter((row) => layout.by !== 'key' || row.key === key);
  const gap = cutoff - (events.at(-1)?.time ?? -Infinity);
  if (gap >= layout.spacing / 2) events.push(log.eventAt(cutoff, key));
  return runsOf(log, plan, events, layout).pop() as Event[];
}

/** The controls as they stand at an event's cut-off, and where the target settles if they stay so. */
export function presentOf(history: History, event: Event, state: ResponseState) {
  const { log, plan, readers } = history;
  const { cutoff } = event;
  const { outlook } = state;
  const slots = slotsBefore(history, event, state);
  // A control acts from its stamp, however late it is known.
  const read = (name: string | undefined, slot: Event, isControl = true): number => {
    const reader = readers.find(({ signal }) => signal.name === name);
    if (!reader || (reader.signal.ownRow && slot.row < 0)) return NaN;
    const age = cutoff - slot.time - (isControl ? reader.track.plan.rule.delay : 0);
    // The cut-off's own slot bears the event's key, which may not have begun by then.
    const moment = slot.row < 0 && slot.time === cutoff ? event : { ...slot, cutoff };
    return reader.read(moment, log, Math.max(0, age - SLACK * plan.step));
  };
  const now = log.eventAt(cutoff, event.key);
  const levers = state.levers.map(({ column, signal, latest, wait }) => {
    const control = state.controls.find((each) => each.column === column) as Control;
    const either = (first: number, slot: Event) =>
      Number.isNaN(first) ? read(latest, slot) : first;
    const found = slots.map((slot) => either(read(signal, slot), slot));
    const recent = [...found.slice(-HOLD), read(latest, now)];
    const setting =
      recent.findLast((value) => !Number.isNaN(value) && !isOff(control, value)) ?? NaN;
    return {
      control,
      setting,
      values: held([...found, setting]),
      steps: control.steps.slice(wait),
    };
  });
  const settings = levers.filter(({ setting }) => !Number.isNaN(setting));

  const known = new Set(trustedAmong(log.knownAt(event, Infinity, slots[0].time), plan));
  const stop = slots.findLastIndex((_, slot) =>
    settings.some(({ control, values }) => isOff(control, values[slot])),
  );
  const first = Math.min(stop + 1, slots.length - 1);
  const since = settings.map((each) => ({ ...each, values: each.values.slice(first) }));
  const past = {
    results: slots.slice(first).map((slot) => (known.has(slot) ? slot.result : NaN)),
    disturbances: state.disturbances.map((name) =>
      held(slots.slice(first).map((slot) => read(name, slot, false))),
    ),
    pushAt: (slot: number) => pushOf(since, slot),
  };
  return {
    standings: levers as Standing[],
    outlookFrom(forecast: number): number {
      const { level, inputs } = outlookInputs(past, forecast, outlook);
      const free = inputs.reduce(
        (sum, input, j) => sum + input * (outlook.weights.at(j) ?? 0),
        level,
      );
      return free + past.pushAt(Infinity);
    },
  };
}
