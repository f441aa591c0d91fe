import { columnsOfTag, reachOf, sourceOf, type Plan } from '../plan/plan.js';
import { timingColumns } from '../link/plan.js';
import { EventLog, hasResult, type Event } from './events.js';
import { recall, type LookBack } from './recall.js';
import type { Rows } from './rows.js';
import { SignalReader } from './signal.js';
import { findStops } from './stops.js';
import type { SignalValues, Timeline } from './timeline.js';
import { Track, type TrackStart } from './track.js';

/** What has happened to the rows of a source since the history last saw them. */
export interface Change {
  /** The rows that follow those that it saw. */
  readonly added: Rows;
  /** The columns in which those that it saw have changed, or `all`. */
  readonly revised: ReadonlySet<string> | 'all';
  /** The earliest time of a new or changed row, and the earliest time in any of its cells. */
  readonly firstRow: number;
  readonly firstStamp: number;
  /** The keys of those rows. */
  readonly keys: ReadonlySet<string | undefined>;
  /** The source's rows from a time on. */
  rowsFrom(time: number): Rows;
}

/** The part of a history that its sources' rows can no longer rebuild. */
export interface Settled {
  readonly until: number;
  readonly events: readonly Event[];
  /** For each tag. */
  readonly tracks: readonly { readonly start: TrackStart; readonly levels: readonly string[] }[];
}

/**
 * All that a sensor has been told, and the one place that answers what was known at a cut-off.
 * Training, the backtest, `predict` and the live sensor each fill one, and read only its timelines.
 */
export class History {
  readonly tracks: readonly Track[];
  readonly readers: readonly SignalReader[];
  /** Events before this time no longer change. Of those, only the ones that later events read are kept. */
  settledUntil = -Infinity;

  /** @param tracks - Those that are filled already. */
  constructor(
    readonly plan: Plan,
    readonly log = new EventLog(plan),
    tracks: readonly Track[] = [],
  ) {
    const filled = new Map(tracks.map((track) => [track.tag, track]));
    this.tracks = plan.tags.map(
      (tag) => filled.get(tag) ?? new Track(tag, sourceOf(plan, tag.source), plan),
    );
    const byTag = new Map(this.tracks.map((track) => [track.tag.name, track]));
    this.readers = plan.signals.flatMap((signal, index) => {
      const track = byTag.get(signal.tag);
      return track ? new SignalReader(signal, index, track, plan) : [];
    });
  }

  /** Every row of the target's source is an event or, where few have a result, those are. */
  isEvent(row: Event): boolean {
    return !this.plan.sparse || hasResult(row);
  }

  get events(): Event[] {
    return this.log.rows.filter((row) => this.isEvent(row));
  }

  tracksOf(source: string): Track[] {
    return this.tracks.filter(({ tag }) => tag.source === source);
  }

  /** Takes in all rows of a source, in order. */
  fill(source: string, rows: Rows): void {
    for (const track of this.tracksOf(source)) track.append(rows);
    if (source === this.plan.target.source) this.log.append(rows);
  }

  /** Takes in new and corrected rows. By the cut-off rule, only events from their time on can change. */
  update(source: string, change: Change): void {
    const { added, revised, keys } = change;
    const { log, plan } = this;
    let all: Rows | undefined;
    let { firstStamp } = change;
    const tracks = this.tracksOf(source);
    for (const track of tracks) {
      if (!this.#isRevised(track, revised) && track.append(added)) continue;
      track.restart();
      track.append((all ??= change.rowsFrom(-Infinity)));
    }
    if (tracks.some(({ plan }) => plan.datedBy === 'key')) {
      const dated = log.rows.find(({ key }) => keys.has(key))?.time ?? Infinity;
      firstStamp = Math.min(firstStamp, dated);
    }
    const lead = Math.max(0, ...tracks.map(({ tag }) => tag.lead ?? 0));
    const stale = log.cut(Math.max(this.settledUntil, firstStamp - lead + log.horizon));
    for (const event of stale) log.push({ ...event, signals: undefined });
    if (source !== plan.target.source) return;
    // A new row can show that the one before it lies on a line.
    const { sampling } = plan.target;
    const gap = sampling?.kind === 'interpolated' ? sampling.gap : 0;
    const from = Math.max(this.settledUntil, change.firstRow - gap);
    log.cut(from);
    log.append(change.rowsFrom(from));
  }

  /** These events, in this order, followed by the earlier ones that they read. */
  timeline(asked: readonly Event[], lookBack: LookBack): Timeline {
    const { plan, log, readers } = this;
    const { events, ...lists } = recall(log, plan, asked, lookBack);
    const size = events.length;
    const places = readers.map(({ index }) => index);
    const all = new Float64Array(size * (readers.length + 2));
    const column = (j: number): Float64Array => all.subarray(j * size, (j + 1) * size);
    const [times, results] = [column(readers.length), column(readers.length + 1)];
    for (let i = 0; i < size; i++) {
      const row = this.#signalsOf(events[i]);
      times[i] = events[i].time;
      results[i] = events[i].result;
      for (let j = 0; j < places.length; j++) all[j * size + i] = row[places[j]];
    }
    const signals = new Map<string, SignalValues>();
    readers.forEach(({ signal, track }, j) => {
      const levels = track.tag.isText ? track.dictionary.levels : undefined;
      signals.set(signal.name, { values: column(j), levels });
    });
    const since = new Map<string, number>();
    for (const track of this.tracks)
      if (!track.isDatedByKey) since.set(track.tag.name, track.since);
    const { horizon } = log;
    const stops = findStops(plan, { times, horizon, signals, earlier: lists.earlier });
    return { size, step: plan.step, horizon, times, results, signals, since, ...lists, ...stops };
  }

  /** The time before which no row of a source matters to an event that is not settled. */
  floorOf(source: string): number {
    return this.settledUntil - this.log.horizon - reachOf(this.plan, source);
  }

  /** Lets go of all that no event from `time` on can read. `rowsOf` gives a source's rows as they are held. */
  settle(time: number, lookBack: LookBack, rowsOf: (source: string) => Rows): void {
    const { log, plan } = this;
    const first = log.eventAt(time);
    const later = log.cut(time);
    const unknown = [
      ...log.results.filter((result) => !log.isKnown(result, first)),
      ...log.rows.filter((row) => row.time > first.cutoff && this.isEvent(row)),
    ];
    const read = new Set(recall(log, plan, [first, ...unknown], lookBack).events.slice(1));
    for (const event of read) this.#signalsOf(event);
    this.settledUntil = time;
    const floor = Math.min(...plan.sources.map(({ name }) => this.floorOf(name)));
    const cells = new Set([...log.latestCells().values()].flat());
    const kept = log
      .cut(-Infinity)
      .filter((row) => read.has(row) || cells.has(row) || row.time >= floor);
    for (const event of [...kept, ...later]) log.push(event);
    for (const { name } of plan.sources) {
      const rows = rowsOf(name);
      for (const track of this.tracksOf(name)) track.settle(this.floorOf(name), rows);
    }
  }

  get settled(): Settled {
    const until = this.settledUntil;
    return {
      until,
      events: this.log.rows.filter(({ time }) => time < until),
      tracks: this.tracks.map(({ start, dictionary }) => ({ start, levels: dictionary.levels })),
    };
  }

  /** Starts from what another history had settled. Its sources' rows must follow. */
  restore({ until, events, tracks }: Settled): void {
    this.settledUntil = until;
    for (const event of events) this.log.push(event);
    this.tracks.forEach((track, k) => {
      track.start = tracks[k].start;
      for (const level of tracks[k].levels) track.dictionary.code(level);
    });
  }

  #isRevised({ tag, source, plan }: Track, revised: Change['revised']): boolean {
    if (revised === 'all' || revised.size === 0) return revised === 'all';
    const { availableAt } = this.plan.target;
    if (plan.rule.earlierOnly && availableAt !== undefined && revised.has(availableAt)) return true;
    return [...columnsOfTag(tag), ...timingColumns(source.timing)].some((name) =>
      revised.has(name),
    );
  }

  #signalsOf(event: Event): Float64Array {
    if (event.signals) return event.signals;
    const signals = new Float64Array(this.plan.signals.length);
    for (const reader of this.readers) signals[reader.index] = reader.read(event, this.log);
    return (event.signals = signals);
  }
}
