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

export interface SweepOptions {
  /** The tracks to fill. Default: all. */
  readonly tracks?: readonly Track[];
  /** Makes a new listener for a tag's flags, which replaces any earlier one. */
  readonly listen?: (tag: Tag) => FlagListener;
  /** Called between steps, to let other work run or to stop this. */
  readonly pause: () => Promise<void>;
}

/** Passes one tag's samples by the events, and holds only those that the next event can read. */
class TagSweep {
  readonly #readers: SignalReader[];
  #done = 0;

  constructor(
    readonly track: Track,
    private readonly history: History,
    private readonly events: readonly Event[],
    listen: SweepOptions['listen'],
  ) {
    this.#readers = history.readers.filter((reader) => reader.track === track);
    track.restart();
    track.onFlag = listen?.(track.tag);
  }

  /** False if the rows go back in time, so that the tag must be swept again from a whole table. */
  add(rows: Rows): boolean {
    const { track } = this;
    if (!track.append(rows)) return false;
    const { times, count } = track.samples;
    if (count > 0) this.readBefore(times[count - 1]);
    return true;
  }

  /** Works out the signals of the events whose cut-offs lie before a time. */
  readBefore(time: number): void {
    const { events, track } = this;
    for (; this.#done < events.length && events[this.#done].cutoff < time; this.#done++) {
      const event = events[this.#done];
      event.signals ??= new Float64Array(this.history.plan.signals.length);
      for (const reader of this.#readers) {
        event.signals[reader.index] = reader.read(event, this.history.log);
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

/**
 * Works out the signals of `events`, which are in order, in one pass over each source. The history
 * keeps no samples, so a source may be far larger than memory, but it can answer for no other event.
 */
export async function sweep(
  history: History,
  sources: OpenSources,
  events: readonly Event[],
  { tracks = history.tracks, listen, pause }: SweepOptions,
): Promise<void> {
  const { clock } = history.plan;
  const start = (track: Track): TagSweep => new TagSweep(track, history, events, listen);
  const sweepWhole = async (track: Track, rows: Rows | undefined): Promise<void> => {
    const tag = start(track);
    if (rows) track.append(rows);
    tag.readBefore(Infinity);
    await pause();
  };
  for (const source of history.plan.sources) {
    const data = sources.get(source.name);
    const own = tracks.filter(({ tag }) => tag.source === source.name);
    if (own.length === 0) continue;
    if (!data || !isStream(data)) {
      for (const track of own) await sweepWhole(track, data);
      continue;
    }
    let inTurn = own.map(start);
    for await (const chunk of data.chunks()) {
      const rows = rowsOf(chunk, source, clock);
      inTurn = inTurn.filter((tag) => tag.add(rows));
      await pause();
    }
    for (const tag of inTurn) tag.readBefore(Infinity);
    const unordered = own.filter((track) => !inTurn.some((tag) => tag.track === track));
    const gatherings = unordered.map(({ tag }) => gatheringOf(tag, source, data));
    for await (const [index, table] of gather(data, gatherings)) {
      await sweepWhole(unordered[index], rowsOf(table, source, clock));
    }
  }
}
