import { firstAbove, HmError } from '@hm/core';
import type { Sensor, Table } from '@hm/pipeline';
import { delayOf } from '@hm/pipeline/internal';
import { TIMELESS } from '../store/rows.js';
import type { Replay } from '../types.js';
import type { Intake } from './intake.js';
import type { Loop } from './loop.js';
import { rest } from './retry.js';

/** The replay moves on this often, in milliseconds. */
const FRAME = 250;

/** Some columns of a source, with their rows in the order in which they come. */
interface Reel {
  readonly source: string;
  readonly table: Table;
  readonly moments: Float64Array;
  /** How many of the rows have come. */
  played: number;
}

/** A row comes at its earliest time, which is soon enough for any forecast. A result comes after its delay. */
function reelsOf(intake: Intake, given: Table, sensors: readonly Sensor[]): Reel[] {
  const source = intake.name;
  const { table, groups } = intake.read(given, 0, Infinity);
  const plans = sensors.map(({ state }) => state.plan);
  const times = new Float64Array(table.rows).fill(NaN);
  for (const { time, rows } of groups) for (const row of rows) times[row] = time;
  const tags = plans.flatMap((plan) => plan.tags).filter((tag) => tag.source === source);
  const stamps = tags.flatMap(({ timing: { time } }) => (time && table.find(time)) || []);
  const lead = Math.max(0, ...tags.map((tag) => tag.lead ?? 0));
  const earliest = (row: number): number =>
    Math.min(times[row], ...stamps.map(({ values }) => values[row]).filter(Number.isFinite)) - lead;
  const reel = (columns: Table, momentOf: (row: number) => number): Reel => {
    const all = times.map((_, row) => momentOf(row));
    const order = [...all.keys()].filter((row) => !Number.isNaN(all[row]));
    order.sort((a, b) => all[a] - all[b] || a - b);
    const moments = Float64Array.from(order, (row) => all[row]);
    return { source, table: columns.take(order), moments, played: 0 };
  };
  const own = plans.filter(({ target }) => target.source === source);
  const targets = new Map(own.map((plan) => [plan.target.column, delayOf(plan)]));
  const inputs = table.drop([...targets.keys()].filter((name) => table.find(name)));
  const results = [...targets].flatMap(([name, delay]) => {
    const column = table.find(name);
    return column ? reel(inputs.with([column]), (row) => times[row] + delay) : [];
  });
  return [reel(inputs, earliest), ...results];
}

/** Plays recorded rows into a service, and is its clock. */
export class Player {
  /** The time that it has reached, on the sensor's clock. */
  time: number;
  hasEnded = false;

  constructor(
    private readonly replay: Replay,
    private readonly sensors: readonly Sensor[],
  ) {
    this.time = replay.from ?? Math.min(...sensors.map(({ trainedUntil }) => trainedUntil));
  }

  /** Gives all that came before the start, and then what plays the rest. */
  async start(loop: Loop): Promise<() => Promise<void>> {
    const { intakes, signal } = loop.context;
    const { tables, speed = 0.5 } = this.replay;
    const { sensors } = this;
    const owns = sensors.map(({ target }) => target.source);
    const reels = [...intakes.values()]
      .filter(({ name }) => Object.hasOwn(tables, name))
      .sort((a, b) => Number(owns.includes(a.name)) - Number(owns.includes(b.name)))
      .flatMap((intake) => reelsOf(intake, tables[intake.name], sensors));
    const events = reels.filter(({ source }) => owns.includes(source));
    const end = Math.max(TIMELESS, ...events.map(({ moments }) => moments.at(-1) ?? TIMELESS));
    if ((events.at(0)?.moments.at(-1) ?? TIMELESS) <= this.time) {
      throw new HmError(
        'invalid-shape',
        'No event is left to play after those that the model learned from. Give newer data, or set from.',
        { remedy: { option: 'from' } },
      );
    }
    const playUntil = async (time: number): Promise<void> => {
      this.time = time;
      loop.isOpen = false;
      for (const reel of reels) {
        const { source, table, moments, played } = reel;
        reel.played = firstAbove(moments, time, played, moments.length);
        if (reel.played === played) continue;
        await loop.take(source, table.slice(played, reel.played), { at: played, isPosted: true });
      }
      loop.isOpen = true;
      await loop.step();
    };
    await playUntil(this.time);
    const step = Math.min(...sensors.map(({ state }) => state.plan.step));
    const stride = step * Math.min(1, (speed * FRAME) / 1000);
    return async () => {
      while (this.time < end && !signal.aborted) {
        await rest((1000 * stride) / step / speed, signal);
        // A long stop of the plant is skipped.
        const next = Math.min(...events.map((reel) => reel.moments.at(reel.played) ?? Infinity));
        await playUntil(Math.min(end, Math.max(this.time + stride, next - 2 * step)));
      }
      this.hasEnded = true;
    };
  }
}
