import { describeValue, HmError, readNumber } from '@hm/core';
import { createMonitor, type Monitor, type MonitorOptions } from '@hm/stats/internal';
import { Table } from '@hm/table/internal';
import { History } from '../history/history.js';
import { requireSource, wholeRows } from '../history/sources.js';
import type { Clock, Duration } from '../link/clock.js';
import type { TableLike } from '../link/tables.js';
import { reachOf, type Spec } from '../plan/plan.js';
import type { Advice, WhatIf } from '../response/answers.js';
import type { Control } from '../response/state.js';
import {
  adviseAt,
  whatIfAt,
  type AdviseOptions,
  type Running,
  type WhatIfOptions,
} from './actions.js';
import type { Adaptation } from './adaptive.js';
import { Bands, NO_GROUP } from './bands.js';
import type { Bookmark } from './bookmark.js';
import { Engine, startIn, type PredictOptions } from './engine.js';
import type { Explanation } from './explain.js';
import { Forecaster, type Forecast, type Assessor } from './forecaster.js';
import { LiveSensor, type LiveOptions } from './live.js';
import { readSensor, SENSOR_ENVELOPE, type SavedSensor, type SensorState } from './saved.js';

/** What a sensor needs in order to predict. Lengths are in the clock's units: milliseconds, or rows. */
export interface SensorNeeds {
  /** The tables should reach back over this many known targets, and over this many events. */
  targets: number;
  events: number;
  /** By source: its columns, and how much further back than the earliest of those events' cut-offs. */
  sources: Record<string, { columns: readonly string[]; history: number }>;
}

/** A history of some tables, and what a model makes of its events. */
interface Filled {
  readonly tables: readonly TableLike[];
  readonly history: History;
  readonly assess: Assessor;
}

/** A `Table` never changes, so an engine keeps its history of the latest tables under the target's. */
const filled = /* @__PURE__ */ new WeakMap<Engine, WeakMap<object, Filled>>();

export function historyOf(engine: Engine, given: Readonly<Record<string, TableLike>>): Filled {
  const { plan, readers } = engine;
  const tables = readers.map(({ source }) => requireSource(given, source.name));
  const kept = filled.get(engine) ?? new WeakMap<object, Filled>();
  const own = given[plan.target.source];
  const earlier = kept.get(own);
  if (earlier?.tables.every((table, k) => table === tables[k])) return earlier;
  const history = new History(plan);
  readers.forEach((reader, k) => {
    history.fill(reader.source.name, wholeRows(reader.read(tables[k]), reader.source, plan));
  });
  const made = { tables, history, assess: engine.assessorOf(history) };
  if (tables.every((table) => table instanceof Table)) filled.set(engine, kept.set(own, made));
  return made;
}

/** A trained soft sensor. It does not change: {@link observe} returns a new one. */
export class Sensor {
  /** @internal */
  readonly state: SensorState;
  /** @internal */
  readonly engine: Engine;
  readonly #level: number;
  readonly #forecasters = new WeakMap<History, Forecaster>();

  /** @internal */
  constructor(state: SensorState, engine = new Engine(state)) {
    this.state = state;
    this.engine = engine;
    this.#level = new Bands([...state.intervals, ...state.baselineIntervals]).level;
  }

  get target(): {
    source: string;
    column: string;
    clock: Clock;
    horizon: Duration;
    level: number;
    spec?: Spec;
  } {
    const { target, clock } = this.state.plan;
    const { source, column, horizon = 0, spec } = target;
    return { source, column, clock, horizon, level: this.#level, ...(spec && { spec }) };
  }

  /** The learners of the blend, and their shares. */
  get learners(): { label: string; learner: string; weight: number }[] {
    return this.state.members.map(({ label, learner, weight }) => ({ label, learner, weight }));
  }

  /** The columns that the config marks as controls, and what a move of each does. */
  get controls(): Control[] {
    return structuredClone([...(this.state.response?.controls ?? [])]);
  }

  /** The time of the last event that it learned from. */
  get trainedUntil(): number {
    return this.state.trained.time;
  }

  get needs(): SensorNeeds {
    const { plan, readers, model } = this.engine;
    const { events, earlierInputs } = model.lookBack;
    const sources = readers.map(({ source: { name }, expected }) => {
      const columns = expected.columns.map((column) => column.name);
      return [name, { columns, history: reachOf(plan, name) }] as const;
    });
    const targets = earlierInputs ? 2 * plan.memory + events : plan.memory;
    return { targets, events: events + 1, sources: Object.fromEntries(sources) };
  }

  /**
   * Forecasts from raw tables, by source name, using only what they held at the cut-off. The sensor
   * first takes in each result since training that they hold. For one forecast after another as rows
   * come in, {@link start} is far quicker.
   *
   * @example
   * const { value, lower, upper, status } = sensor.predict({ casts, historian }, { at: new Date() });
   */
  predict(tables: Readonly<Record<string, TableLike>>, options: PredictOptions = {}): Forecast {
    const { history, forecaster } = this.#open(tables);
    return forecaster.forecast([this.engine.eventOf(history, 'predict', options)])[0];
  }

  /**
   * Why {@link predict} gives what it does: each column's part, and how that has changed since the
   * forecast before. It says what the forecast leans on, and not what a move would do.
   *
   * @example
   * const { base, contributions } = sensor.explain({ casts, historian }, { at: new Date() });
   */
  explain(tables: Readonly<Record<string, TableLike>>, options: PredictOptions = {}): Explanation {
    const { history, forecaster } = this.#open(tables);
    const event = this.engine.eventOf(history, 'explain', options);
    return this.engine.explain(history, forecaster, event);
  }

  /**
   * What a move of some controls would add to the target, event by event. It comes from the response
   * model, not from the forecast, and abstains where the data cannot tell.
   *
   * @example
   * const { status, steps } = sensor.whatIf({ casts, historian }, { change: { Coal: 1 } });
   */
  whatIf(tables: Readonly<Record<string, TableLike>>, options: WhatIfOptions): WhatIf {
    return whatIfAt(this.#open(tables), options);
  }

  /**
   * The smallest moves that bring the target to an aim, within each control's limits and step, counting
   * earlier moves that are still on their way. With a `risk`, also the bound to plan on.
   *
   * @example
   * const { status, moves } = sensor.advise({ casts, historian }, { aim: 0.45 });
   */
  advise(tables: Readonly<Record<string, TableLike>>, options: AdviseOptions = {}): Advice {
    return adviseAt(this.#open(tables), options);
  }

  /**
   * Starts a live sensor, which is given rows as they come and keeps what its forecasts need.
   *
   * @example
   * const live = sensor.start();
   * live.add('historian', rows);
   * live.forecast({ at: new Date() });
   */
  start(options?: LiveOptions): LiveSensor {
    return new LiveSensor(this.state, this.engine, options);
  }

  /**
   * Takes in the result for an earlier forecast, and returns the sensor with its intervals adapted.
   * That is needed only where `predict` gets too little history to hold every result since training.
   * The intervals do not take in again the results up to this one that tables hold.
   */
  observe(forecast: Forecast, actual: number | null): Sensor {
    const result = readNumber(actual, 'actual', { missing: true });
    const { value, lower, upper, status, time, interval } = forecast as Partial<Forecast>;
    const { intervals, observedUntil = -Infinity } = this.state;
    if (
      value === undefined ||
      lower === undefined ||
      upper === undefined ||
      time === undefined ||
      !interval ||
      !(interval.group === NO_GROUP || interval.group in intervals)
    ) {
      throw new HmError(
        'invalid-value',
        `observe takes what predict returned, but got ${describeValue(forecast)}.`,
      );
    }
    if (Number.isNaN(result) || status === 'abstained') return this;
    const bands = new Bands(intervals);
    bands.learn(result, { forecast: value, lower, upper, widening: 1, ...interval });
    const observed = { intervals: bands.toJSON(), observedUntil: Math.max(time, observedUntil) };
    return new Sensor({ ...this.state, ...observed }, this.engine);
  }

  /** @internal */
  adaptedTo({ weights, ...rest }: Adaptation, adapted: Bookmark): Sensor {
    const members = this.state.members.map((member, k) => ({ ...member, weight: weights[k] }));
    return new Sensor({ ...this.state, ...rest, members, adapted }, this.engine);
  }

  /** A monitor that compares what follows with this sensor's test and training inputs. */
  monitor(options?: MonitorOptions): Monitor {
    const { errors, baselineErrors, inputs } = this.state;
    return createMonitor({ errors, baselineErrors, inputs, level: this.#level }, options);
  }

  toJSON(): SavedSensor {
    return { ...SENSOR_ENVELOPE, ...structuredClone(this.state) };
  }

  /** The history of some tables, and this sensor's walk through it. */
  #open(tables: Readonly<Record<string, TableLike>>): Running {
    const { history, assess } = historyOf(this.engine, tables);
    const { log } = history;
    const forecaster =
      this.#forecasters.get(history) ??
      new Forecaster(log, this.engine.rules, assess, startIn(log, this.state));
    this.#forecasters.set(history, forecaster);
    return { state: this.state, engine: this.engine, history, forecaster };
  }
}

/** Opens a sensor that `JSON.stringify` wrote, from the text or the parsed object. Register your own learners first. */
export function loadSensor(saved: string | object): Sensor {
  return readSensor(saved, (state) => new Sensor(state));
}
