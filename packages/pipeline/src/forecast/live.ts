import { check, describeValue, HmError, readOptions, suggestName } from '@hm/core';
import { RowCodec } from '../history/held-rows.js';
import { History } from '../history/history.js';
import { LiveSource, type Added } from '../history/live-source.js';
import { durationCheck, measureLength, type Duration } from '../link/clock.js';
import type { TableLike } from '../link/tables.js';
import { delayOf } from '../plan/plan.js';
import type { Advice, WhatIf } from '../response/answers.js';
import {
  adviseAt,
  whatIfAt,
  type AdviseOptions,
  type Running,
  type WhatIfOptions,
} from './actions.js';
import { Engine, startIn, type PredictOptions } from './engine.js';
import type { Explanation } from './explain.js';
import { Forecaster, type Forecast, type Assessor, type Checkpoint } from './forecaster.js';
import { readLive, writeLive, type LiveState, type SavedLiveSensor } from './live-saved.js';
import type { SensorState } from './saved.js';

export interface LiveOptions {
  /**
   * How far behind the latest forecast a row, a correction or a cut-off may lie. Default: 128 usual
   * steps between events, plus the longest delay.
   */
  keep?: Duration;
}

export interface AddOptions {
  /** Where row order is time: the index of the first of these rows, from 0. Default: after the last. */
  at?: number;
}

/** By default rows are kept for this many steps: five days of hourly events, which spans a long weekend. */
const KEPT_STEPS = 128;

/** A source has reached the time of its tenth latest row, so that a mistyped year moves nothing. */
const WITNESSES = 10;

/** A source with more rows than this lets go of old ones even if no forecast is asked for. */
const MAX_ROWS = 100_000;

/**
 * A sensor that is given rows as they come. Its forecasts are those of `predict` on all rows that it
 * has been given, but it holds only the latest, and takes in each row and result once.
 */
export class LiveSensor {
  readonly #state: SensorState;
  readonly #engine: Engine;
  readonly #history: History;
  readonly #assess: Assessor;
  readonly #sources: ReadonlyMap<string, LiveSource>;
  readonly #keep: number;
  #forecaster: Forecaster;
  /** How far forecasts have got. Old rows go when the next ones come, so that no forecast waits for that. */
  #forecastUntil = -Infinity;

  /** @internal */
  constructor(state: SensorState, engine: Engine, options: LiveOptions = {}, saved?: LiveState) {
    const { plan, readers } = engine;
    const { keep } = readOptions<LiveOptions>('start', options, { keep: durationCheck });
    const history = new History(plan);
    const waits = history.tracks.map(({ plan: { rule } }) => rule.delay + rule.stampToEnd);
    const usual = KEPT_STEPS * plan.step + Math.max(delayOf(plan), ...waits);
    this.#keep =
      saved?.keep ?? (keep === undefined ? usual : measureLength(keep, plan.clock, 'keep'));
    this.#state = state;
    this.#engine = engine;
    this.#history = history;
    this.#assess = engine.assessorOf(history);
    this.#sources = new Map(
      readers.map((reader, k) => {
        const { name } = reader.source;
        const times = history.tracksOf(name).flatMap(({ tag }) => tag.timing.time ?? []);
        const codec = new RowCodec(reader, plan, times);
        return [name, new LiveSource(codec, name === plan.target.source, saved?.sources[k])];
      }),
    );
    if (saved) history.restore(saved.settled);
    const start = saved?.checkpoint ?? startIn(history.log, state);
    this.#forecaster = this.#walkFrom(start);
  }

  /**
   * Takes in rows of one source, in any order. A row with the time and key of one that is held replaces
   * the cells that it has, so a repeat changes nothing, and a result may follow its row. Distinct rows
   * that share a time and a key must come in one call.
   *
   * @example
   * live.add('casts', [{ 'Tap start': '2024-06-01T14:30Z', Cast: 'A17', Si: '0.41' }]);
   */
  add(source: string, rows: TableLike, options: AddOptions = {}): Added {
    const { at } = readOptions<AddOptions>('add', options, { at: check.integer({ min: 0 }) });
    const held = this.#sources.get(source);
    if (!held) return this.#passOver(source);
    if (at !== undefined && this.#engine.plan.clock !== 'row') {
      throw new HmError('invalid-option', 'These rows are placed by their times. Leave out at.');
    }
    this.#settle(this.#forecastUntil);
    this.#forecastUntil = -Infinity;
    const added = held.add(rows, this.#history.settledUntil, at);
    if (held.rows.length > MAX_ROWS) this.#settle(Math.min(...this.#reached()));
    return added;
  }

  /** What `predict` gives on the rows so far. */
  forecast(options: PredictOptions = {}): Forecast {
    this.#catchUp();
    const event = this.#engine.eventOf(this.#history, 'forecast', options);
    const [forecast] = this.#forecaster.forecast([event]);
    const now = Math.min(event.cutoff, Math.max(...this.#reached()));
    this.#forecastUntil = Math.max(this.#forecastUntil, now);
    return forecast;
  }

  /** What `explain` gives on the rows so far. */
  explain(options: PredictOptions = {}): Explanation {
    this.#catchUp();
    const event = this.#engine.eventOf(this.#history, 'explain', options);
    return this.#engine.explain(this.#history, this.#forecaster, event);
  }

  /** What `whatIf` gives on the rows so far. */
  whatIf(options: WhatIfOptions): WhatIf {
    return whatIfAt(this.#running(), options);
  }

  /** What `advise` gives on the rows so far. */
  advise(options: AdviseOptions = {}): Advice {
    return adviseAt(this.#running(), options);
  }

  toJSON(): SavedLiveSensor {
    this.#settle(this.#forecastUntil);
    this.#catchUp();
    const { settled } = this.#history;
    return writeLive(this.#state, {
      keep: this.#keep,
      sources: [...this.#sources.values()].map(({ rows }) => rows),
      settled,
      checkpoint: this.#forecaster.start,
    });
  }

  /** The rows of a source that training saw and the model does not read are welcome, and are not kept. */
  #passOver(source: string): Added {
    const { config, plan } = this.#state;
    const configured = Object.keys((config as { sources?: object }).sources ?? {});
    const names = [...new Set([...plan.sources.map(({ name }) => name), ...configured])];
    if (names.includes(source)) return { taken: 0, tooLate: 0, undated: 0 };
    throw new HmError(
      'invalid-option',
      `The sensor has no source ${describeValue(source)}. ${suggestName(source, names)}`,
    );
  }

  #running(): Running {
    this.#catchUp();
    const [state, engine, history] = [this.#state, this.#engine, this.#history];
    return { state, engine, history, forecaster: this.#forecaster };
  }

  #walkFrom(start: Checkpoint): Forecaster {
    return new Forecaster(this.#history.log, this.#engine.rules, this.#assess, start);
  }

  #catchUp(): void {
    const history = this.#history;
    for (const [name, source] of this.#sources) {
      const change = source.takeChange();
      if (change) history.update(name, change);
    }
    if (history.settledUntil > -Infinity) return;
    // Where row order is time, only the results tell which rows the sensor was trained on.
    const start = startIn(history.log, this.#state);
    if (start.issuedUntil === this.#forecaster.start.issuedUntil) return;
    this.#forecaster = this.#walkFrom(start);
  }

  /** The time that each source with times has reached. */
  #reached(): number[] {
    return [...this.#sources.values()]
      .filter(({ codec }) => !codec.isDatedByKey)
      .map(({ rows }) => rows.at(-WITNESSES)?.time ?? -Infinity);
  }

  /** Lets go of what lies more than `keep` before a time, once a quarter as much again has gathered. */
  #settle(now: number): void {
    const history = this.#history;
    const sources = this.#sources;
    const time = now - this.#keep;
    const firsts = [...sources.values()].flatMap(({ codec, rows }) =>
      codec.isDatedByKey ? [] : (rows.at(0)?.time ?? []),
    );
    if (time < Math.max(history.settledUntil, Math.min(...firsts)) + this.#keep / 4) return;
    this.#catchUp();
    const start = this.#forecaster.checkpointAt(time);
    const eventTimes = new Map(history.log.rows.map(({ key, time }) => [key, time]));
    const rowsOf = (name: string) => (sources.get(name) as LiveSource).rowsFrom(-Infinity);
    history.settle(time, this.#engine.model.lookBack, rowsOf);
    for (const [name, source] of sources) source.forget(history.floorOf(name), eventTimes);
    this.#forecaster = this.#walkFrom(start);
  }
}

/** Opens a live sensor that `JSON.stringify` wrote, with its rows. Register your own learners first. */
export function loadLiveSensor(saved: string | object): LiveSensor {
  return readLive(saved, (state, engine, live) => new LiveSensor(state, engine, {}, live));
}
