import type { Source } from '@hm/table/internal';
import { headerOf, timingColumns } from '../link/plan.js';
import { gather } from '../link/stream/gather.js';
import { columnsOfTag, type SourcePlan, type Tag } from '../plan/plan.js';
import type { Event } from './events.js';
import type { History } from './history.js';
import { rowsOf, type Rows } from './rows.js';
import type { SignalReader } from './signal.js';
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

/** Passes one tag's samples by the events, and holds only those that the next event can read. */
class TagSweep {
  readonly #readers: SignalReader[];
  #done = 0;

  constructor(
    readonly track: Track,
    readonly request: SweepRequest,
  ) {
    this.#readers = request.history.readers.filter((reader) => reader.track === track);
    track.restart();
    track.onFlag = request.listen?.(track.tag);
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
    const { track } = this;
    const { events, history } = this.request;
    for (; this.#done < events.length && events[this.#done].cutoff < time; this.#done++) {
      const event = events[this.#done];
      event.signals ??= new Float64Array(history.plan.signals.length);
      for (const reader of this.#readers) {
        event.signals[reader.index] = reader.read(event, history.log);
      }
    }
    track.forget((events.at(this.#done)?.cutoff ?? Infinity) - track.tag.reach);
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

/** A track, and who wants it filled. */
type Task = readonly [Track, SweepRequest];

/** Called between steps, to let other work run or to stop this. */
type Pause = () => Promise<void>;

async function sweepWhole(task: Task, rows: Rows | undefined, pause: Pause): Promise<void> {
  const tag = new TagSweep(...task);
  if (rows) tag.track.append(rows);
  tag.readBefore(Infinity);
  await pause();
}

async function sweepStream(data: Source, tasks: readonly Task[], pause: Pause): Promise<void> {
  const [[{ source }, { history }]] = tasks;
  const { clock } = history.plan;
  let inTurn = tasks.map((task) => new TagSweep(...task));
  for await (const chunk of data.chunks()) {
    const rows = rowsOf(chunk, source, clock);
    inTurn = inTurn.filter((tag) => tag.add(rows));
    await pause();
  }
  for (const tag of inTurn) tag.readBefore(Infinity);
  const swept = new Set(inTurn.map(({ track }) => track));
  const unordered = tasks.filter(([track]) => !swept.has(track));
  const gatherings = unordered.map(([{ tag }]) => gatheringOf(tag, source, data));
  for await (const [index, table] of gather(data, gatherings)) {
    await sweepWhole(unordered[index], rowsOf(table, source, clock), pause);
  }
}

/**
 * Works out the signals of some histories' events, in one pass over each source, which they all know
 * by one name. A history keeps no samples, so a source may be far larger than memory, but it can
 * answer for no other event.
 */
export async function sweep(requests: readonly SweepRequest[], pause: Pause): Promise<void> {
  const streams = new Map<string, { data: Source; tasks: Task[] }>();
  for (const request of requests) {
    for (const track of request.tracks ?? request.history.tracks) {
      const { name, timing } = track.source;
      const data = request.sources.get(name);
      if (data && isStream(data)) {
        const id = JSON.stringify([name, timing.time]);
        if (!streams.has(id)) streams.set(id, { data, tasks: [] });
        streams.get(id)?.tasks.push([track, request]);
      } else await sweepWhole([track, request], data, pause);
    }
  }
  for (const { data, tasks } of streams.values()) await sweepStream(data, tasks, pause);
}
