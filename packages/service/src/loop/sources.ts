import { HmError } from '@hm/core';
import { Table } from '@hm/pipeline';
import type { Feed, Row, Source } from '../connect/connection.js';
import type { Intake } from './intake.js';
import type { Loop } from './loop.js';
import { keepTrying } from './retry.js';

/** How far a source has got. Moments are on the machine's clock. */
export class SourceState {
  /** Since the start: the rows that it has given, and those that could not be read. */
  rows = 0;
  rejected = 0;
  /** The latest time of its rows. */
  reached = -Infinity;
  /** When it last had nothing left to fetch. */
  caughtUpAt = -Infinity;
  #gained = { at: Date.now(), reached: -Infinity };

  constructor(
    readonly isConnected: boolean,
    private readonly wait: number,
  ) {}

  reach(time: number): void {
    this.reached = Math.max(this.reached, time);
    // Only a source that is fetching a backlog gains this much within each wait.
    if (this.reached - this.#gained.reached <= 2 * this.wait) return;
    this.#gained = { at: Date.now(), reached: this.reached };
  }

  /** Whether rows from before a cut-off may still be on their way, for a forecast due `since` then. */
  isAwaited(cutoff: number, since: number): boolean {
    if (!this.isConnected || this.reached > cutoff || this.caughtUpAt > since) return false;
    return Date.now() - Math.max(since, this.#gained.at) < this.wait;
  }
}

/** The rows that can be read, found by halving. */
function readable(
  rows: readonly Row[],
  intake: Intake,
  reject: (error: HmError) => void,
): readonly Row[] {
  try {
    intake.read(rows, 0, Infinity);
    return rows;
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    const half = rows.length >> 1;
    if (half === 0) reject(error);
    const halves = half === 0 ? [] : [rows.slice(0, half), rows.slice(half)];
    return halves.flatMap((each) => readable(each, intake, reject));
  }
}

/** A connection that lasts this many milliseconds works, though it may have nothing to say. */
const STEADY = 2000;

/** A source's connection, or its files. */
export interface Supply {
  readonly name: string;
  readonly kind: 'source' | 'files';
  readonly source: Source;
  /** Whether it is up to date when this is. Files beside a connection only give the past. */
  readonly isLead: boolean;
}

/** Keeps a supply connected, and stores what it delivers. `onSettled` hears of each poll and failure. */
export async function keepFetching(
  { name, kind, source, isLead }: Supply,
  loop: Loop,
  onSettled: () => void,
): Promise<void> {
  const { context } = loop;
  const { store, log, signal, settings, now } = context;
  const part = `${kind} ${name}` as const;
  const state = context.sources.get(name) as SourceState;
  const warn = (message: string): void => {
    log.warn(`${part}: ${message}`);
  };
  const reject = ({ message }: HmError): void => {
    state.rejected++;
    warn(`A row was passed over. ${message}`);
  };
  const deliver: Feed['deliver'] = async (rows, point, at) => {
    const resume = point === undefined ? undefined : ([part, point] as const);
    const take = (data: typeof rows) => loop.take(name, data, { resume, at, isPosted: false });
    const { undated, fault } = await take(rows).catch((error: unknown) => {
      if (!(error instanceof HmError) || error.code === 'io' || signal.aborted) throw error;
      const intake = context.intakes.get(name) as Intake;
      if (!(rows instanceof Table)) return take(readable(rows, intake, reject));
      warn(`The rows were passed over. ${error.message}`);
      return take([]);
    });
    state.rejected += undated;
    if (fault !== undefined) warn(`Some rows were passed over. ${fault}`);
  };
  // Refits need the rows that training had, too.
  const trained = [...context.stations.values()].map(({ given }) => given.trainedUntil);
  await keepTrying(part, context, async (succeeded) => {
    let steady: NodeJS.Timeout | undefined;
    const up = (): void => {
      if (!steady) {
        steady = setTimeout(succeeded, STEADY);
        return;
      }
      if (isLead) state.caughtUpAt = Date.now();
      succeeded();
      onSettled();
      void loop.advance();
    };
    await source({
      resume: store.notes.get(`resume:${part}`),
      since: Math.min(now(), ...trained) - settings.keep,
      signal,
      deliver: (...given) => deliver(...given).then(succeeded),
      up,
      warn,
    }).finally(() => {
      clearTimeout(steady);
      onSettled();
    });
  });
}
