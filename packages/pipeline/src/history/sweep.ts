import type { Source } from '@hm/table/internal';
import { headerOf, timingColumns } from '../link/plan.js';
import { gather } from '../link/stream/gather.js';
import { columnsOfTag, type SourcePlan, type Tag } from '../plan/plan.js';
import type { Event } from './events.js';
import type { History } from './history.js';
import { rowsOf, type Rows } from './rows.js';
import { isStream, type OpenSources } from './sources.js';
import type { FlagListener, Track } from './track.js';

/** What one history wants of a pass over the sources. */
export interface SweepRequest {
  readonly history: History;
  readonly sources: OpenSources;
  /** In order. */
  readonly events: readonly Event[];
  /** The tracks to fill. Default: all. */
  readonly tracks?: readonly Track[];
  /** Makes a new listener for a tag's flags, which replaces any earlier one. */
  readonly listen?: (tag: Tag) => FlagListener;
}

/** A track, and who wants it filled. */
type Task = readonly [Track, SweepRequest];

/** Tasks in groups whose tracks would hold the same samples. Text has each track's own dictionary. */
function alike(tasks: readonly Task[]): Task[][] {
  const groups = new Map<unknown, Task[]>();
  for (const task of tasks) {
    const [{ tag, plan }] = task;
    const isApart = tag.isText || plan.rule.earlierOnly;
    const id = isApart ? task : JSON.stringify([plan, tag.rules]);
    groups.set(id, [...(groups.get(id) ?? []), task]);
  }
  return [...groups.values()];
}

/** Passes one tag's samples by the events, and holds only those that the next event can read. */
class TagSweep {
  /** The first task's track, which is filled for all. */
  readonly track: Track;
  readonly #readings;

  constructor(readonly tasks: readonly Task[]) {
    this.#readings = tasks.map(([track, { history, events }]) => {
      const readers = history.readers.filter((reader) => reader.track === track);
      return { track, history, events, readers, done: 0 };
    });
    const listeners = tasks.flatMap(([{ tag }, { listen }]) => listen?.(tag) ?? []);
    [[this.track]] = tasks;
    this.track.restart();
    this.track.onFlag = (...flag) => {
      for (const listener of listeners) listener(...flag);
    };
  }

  /** False if the rows go back in time, so that the tag must be swept again from a whole table. */
  add(rows: Rows): boolean {
    const { track } = this;
    if (!track.append(rows)) return false;
    const { times, count } = track.samples;
    if (count > 0) this.readBefore(times[count - 1] - (track.tag.lead ?? 0));
    return true;
  }

  /** Works out the signals of the events whose cut-offs lie before a time. */
  readBefore(time: number): void {
    let floor = Infinity;
    for (const reading of this.#readings) {
      const { track, history, events, readers } = reading;
      [track.samples, track.since] = [this.track.samples, this.track.since];
      for (; reading.done < events.length && events[reading.done].cutoff < time; reading.done++) {
        const event = events[reading.done];
        event.signals ??= new Float64Array(history.plan.signals.length);
        for (const reader of readers) event.signals[reader.index] = reader.read(event, history.log);
      }
      floor = Math.min(floor, (events.at(reading.done)?.cutoff ?? Infinity) - track.tag.reach);
    }
    this.track.forget(floor);
    for (const { track } of this.#readings) track.samples = this.track.samples;
  }
}

/** The columns of a stream that a tag needs, its own first. */
function gatheringOf(tag: Tag, { timing }: SourcePlan, { columns }: Source): string[] {
  const header = headerOf(columns);
  const names = [
    tag.timing.between?.[0] ?? tag.column,
    ...columnsOfTag(tag),
    ...timingColumns(timing),
  ];
  return [...new Set(names.map((name) => header.find(name)?.name ?? name))];
}

/** Called between steps, to let other work run or to stop this. */
type Pause = () => Promise<void>;

async function sweepWhole(
  tasks: readonly Task[],
  rows: Rows | undefined,
  pause: Pause,
): Promise<void> {
  const tag = new TagSweep(tasks);
  if (rows) tag.track.append(rows);
  tag.readBefore(Infinity);
  await pause();
}

async function sweepStream(data: Source, tasks: readonly Task[], pause: Pause): Promise<void> {
  const [[{ source }, { history }]] = tasks;
  const { clock } = history.plan;
  const all = alike(tasks).map((group) => new TagSweep(group));
  let inTurn = all;
  for await (const chunk of data.chunks()) {
    const rows = rowsOf(chunk, source, clock);
    inTurn = inTurn.filter((tag) => tag.add(rows));
    await pause();
  }
  for (const tag of inTurn) tag.readBefore(Infinity);
  const unordered = all.filter((tag) => !inTurn.includes(tag));
  const gatherings = unordered.map(({ track }) => gatheringOf(track.tag, source, data));
  for await (const [index, table] of gather(data, gatherings)) {
    await sweepWhole(unordered[index].tasks, rowsOf(table, source, clock), pause);
  }
}

/**
 * Works out the signals of some histories' events, in one pass over each source, which they all know
 * by one name. A history keeps no samples, so a source may be far larger than memory, but it can
 * answer for no other event.
 */
export async function sweep(requests: readonly SweepRequest[], pause: Pause): Promise<void> {
  const bySource = new Map<unknown, Task[]>();
  for (const request of requests) {
    const { plan, tracks } = request.history;
    for (const track of request.tracks ?? tracks) {
      const { source } = track;
      // The rows of the target's source, and of one with keys, are each history's own.
      const isOwn = source.name === plan.target.source || source.key.length > 0;
      const id = isOwn ? track : JSON.stringify([source, plan.clock]);
      const tasks = bySource.get(id) ?? [];
      bySource.set(id, tasks);
      tasks.push([track, request]);
    }
  }
  for (const tasks of bySource.values()) {
    const [[{ source }, { sources }]] = tasks;
    const data = sources.get(source.name);
    if (data && isStream(data)) await sweepStream(data, tasks, pause);
    else for (const group of alike(tasks)) await sweepWhole(group, data, pause);
  }
}
