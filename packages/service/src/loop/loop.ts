import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { describeValue, HmError, suggestName, throwIfAborted } from '@hm/core';
import type { Table } from '@hm/pipeline';
import type { Row } from '../connect/connection.js';
import type { Context } from './context.js';
import type { Batch } from './intake.js';
import { catchUp } from './issue.js';
import { record, type Arrival } from './record.js';
import { schedule } from './schedule.js';
import type { SourceState } from './sources.js';
import type { Upkeep } from './upkeep.js';

/** A live sensor is saved this often, in milliseconds. That shortens a restart, and loses nothing. */
const SNAPSHOT = 6 * 3_600_000;

const PRUNE = 3_600_000;

/** The part of the service that is at fault while the store cannot be written. */
export const STORE = 'store';

/** Takes in rows and issues forecasts, one piece of work at a time. */
export class Loop {
  /** Emits `issue` when forecasts have been stored. */
  readonly events = new EventEmitter().setMaxListeners(0);
  /** Until it is set, rows are stored and nothing is issued. */
  isOpen = false;
  #turn: Promise<unknown> = Promise.resolve();
  #advancing?: Promise<void>;
  #scheduledUntil: number;
  #prunedAt = -Infinity;

  constructor(
    readonly context: Context,
    readonly upkeep: Upkeep,
  ) {
    this.#scheduledUntil = context.now();
  }

  /** Stores rows, then issues what they call for. Posted rows are taken all or none. */
  async take(source: string, data: readonly Row[] | Table, arrival: Arrival): Promise<Batch> {
    const { context } = this;
    const { intakes, store, log } = context;
    const intake = intakes.get(source);
    if (!intake) {
      const hint = suggestName(source, [...intakes.keys()]);
      throw new HmError('invalid-option', `There is no source ${describeValue(source)}. ${hint}`);
    }
    const state = context.sources.get(source) as SourceState;
    const batch = await this.#inTurn(async () => {
      throwIfAborted(context.signal);
      const first = arrival.at ?? Math.max(0, state.reached + 1);
      const batch = intake.read(data, first, Math.max(Date.now(), context.now()));
      if (arrival.isPosted && batch.fault !== undefined) {
        throw new HmError('invalid-value', `${batch.fault} Nothing was stored.`);
      }
      const before = store.rows.latest;
      await record(intake, batch, arrival, context).catch((error: unknown) => {
        if (error instanceof HmError && error.code === 'io') log.fail(STORE, error);
        throw error;
      });
      if (store.rows.latest > before) log.recover(STORE);
      state.rows += batch.table.rows - batch.undated;
      state.reach(batch.groups.at(-1)?.time ?? -Infinity);
      return batch;
    });
    await this.advance();
    return batch;
  }

  /** Issues what is ready. Calls that come while one waits for its turn share it. */
  advance(): Promise<void> {
    return (this.#advancing ??= this.#guarded('forecasts', async () => {
      this.#advancing = undefined;
      if (this.isOpen) await catchUp(this.context, () => this.events.emit('issue'));
    }));
  }

  /** Does all that goes by the clock or by the results. */
  async step(): Promise<void> {
    const { context } = this;
    const { stations, now } = context;
    await this.#guarded('schedule', () => {
      const until = now();
      schedule(this.#scheduledUntil, until, context);
      this.#scheduledUntil = until;
    });
    await this.#follow();
    await this.advance();
    for (const station of stations.values()) {
      if (!station.hasNews) continue;
      await this.#guarded('upkeep', () => {
        this.upkeep.review(station);
      });
      await setImmediate();
    }
    await this.#follow();
    await this.#guarded('saving', () => this.#runners.some((runner) => runner.save(SNAPSHOT)));
    if (Math.abs(now() - this.#prunedAt) >= PRUNE) await this.#prune();
  }

  /** Steps until the latest results have been acted on. */
  async idle(): Promise<void> {
    const { stations, signal, log } = this.context;
    do {
      await Promise.all(this.upkeep.refits.values());
      await this.step();
    } while (
      !signal.aborted &&
      !log.faults.has('upkeep') &&
      (this.upkeep.refits.size > 0 || [...stations.values()].some(({ hasNews }) => hasNews))
    );
  }

  /** Once the signal has aborted: waits for what is under way, and saves the live sensors. */
  async finish(): Promise<void> {
    await Promise.all(this.upkeep.refits.values());
    await this.#inTurn(() => {
      for (const runner of this.#runners) runner.save(0);
    }).catch((error: unknown) => {
      this.context.log.fail(STORE, error);
    });
  }

  get #runners() {
    return [...this.context.stations.values()].flatMap(({ runners }) => runners);
  }

  #follow(): Promise<void> {
    const { store, stations } = this.context;
    return this.#guarded('models', () => {
      const running = store.models.running();
      for (const station of stations.values()) station.follow(running);
    });
  }

  /** Deletes what is older than `keep`, but no forecast that an output has yet to get. */
  async #prune(): Promise<void> {
    const { store, settings, stations, outputs, now } = this.context;
    const before = (this.#prunedAt = now()) - settings.keep;
    for (let more = true; more;) {
      more = false;
      await setImmediate();
      await this.#guarded('pruning', () => {
        const sent = outputs.map((name) => store.notes.get(`sent:${name}`) ?? 0);
        const upTo = Math.min(store.forecasts.latest, ...sent);
        more = store.rows.prune(before) || store.forecasts.prune(before, upTo);
        if (more) return;
        for (const { target, plan } of stations.values()) {
          store.results.prune(target, plan.target.source);
        }
      });
    }
  }

  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  /** Work whose failure is reported. The store still holds what it had to do, so the next step tries again. */
  async #guarded(part: string, work: () => unknown): Promise<void> {
    const { log, signal } = this.context;
    try {
      await this.#inTurn(() => (signal.aborted ? undefined : work()));
      log.recover(part);
    } catch (error) {
      if (!signal.aborted) log.fail(part, error);
    }
  }
}
