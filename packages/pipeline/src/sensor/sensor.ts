import { check, describeValue, HmError, readNumber, readOptions } from '@hm/core';
import { createMonitor, type Monitor, type MonitorOptions } from '@hm/stats/internal';
import type { Predictor } from '../learners/learner.js';
import type { Clock, Duration } from '../link/clock.js';
import type { TableLike } from '../link/tables.js';
import { timingColumns } from '../link/plan.js';
import type { Status } from './evaluation.js';
import { timeCheck } from './live/options.js';
import { reachOf, type Reach } from './live/reach.js';
import { historyOf, recentTimeline } from './live/recent.js';
import { Bands, NO_GROUP, type Band } from './model/bands.js';
import { Design } from './model/design.js';
import { issue, type Outlook } from './model/issue.js';
import { blended, forecastOf, predictorOf } from './model/model.js';
import { judge } from './model/status.js';
import { readSensor, SENSOR_ENVELOPE, type SavedSensor, type SensorState } from './saved.js';
import { MEMORY, type Timeline } from './signals/timeline.js';

export interface PredictOptions {
  /**
   * The cut-off: nothing known after it is used, and the forecast is for one horizon later. Without
   * a time column it is a row index, from 0. Default: the last row of the target's source.
   */
  at?: Date | number;
  /** The event's key, such as the heat, if the target's source has no row for the event yet. */
  key?: string | number | readonly (string | number)[];
}

export interface Forecast {
  /** For an abstention, the last known target. */
  value: number;
  lower: number;
  upper: number;
  status: Status;
  /** Why the status is not `ok`, in sentences. */
  reasons: string[];
  /** What the forecast is for: epoch milliseconds, or a number on the target's own clock. */
  time: number;
  /** The last known target: of the same key, if that has one. */
  last: number;
  /** What {@link Sensor.observe} needs to know of how the interval was made. */
  interval: { scale: number; group: number };
}

/** What a sensor needs in order to predict. Lengths are in the clock's units: milliseconds, or rows. */
export interface SensorNeeds {
  /** The tables should reach back over this many known targets, and over this many events. */
  targets: number;
  events: number;
  /** By source: its columns, and how much further back than the earliest of those events' cut-offs. */
  sources: Record<string, { columns: readonly string[]; history: number }>;
}

/** The loaded parts of a sensor, which a new result leaves as they are. */
interface Engine {
  readonly design: Design;
  readonly predictors: readonly Predictor[];
  readonly reach: Reach;
}

function engineOf(state: SensorState): Engine {
  return {
    design: new Design(state.design),
    predictors: state.members.map(predictorOf),
    reach: reachOf(state),
  };
}

/** Features are made for this many events at a time, which bounds their memory. */
const BATCH = 4096;

/** An outlook, with why each status is not `ok`. */
interface Reasoned extends Outlook {
  readonly reasons: string[][];
}

/** The forecast of an outlook's `i`-th event, as users get it. */
export function forecastAt(outlook: Reasoned, i: number, band: Band): Forecast {
  const { timeline, events, statuses, reasons, last } = outlook;
  const { forecast: value, lower, upper, scale, group } = band;
  return {
    value,
    lower,
    upper,
    status: statuses[i],
    reasons: reasons[i],
    time: timeline.times[events[i]],
    last: last[i],
    interval: { scale, group },
  };
}

const keyPart = /* @__PURE__ */ check.matching(
  'text or a number',
  (value): value is string | number => typeof value === 'string' || typeof value === 'number',
);

/** A trained soft sensor. It does not change: {@link observe} returns a new one. */
export class Sensor {
  /** @internal */
  readonly state: SensorState;
  readonly #engine: Engine;
  readonly #bands: Bands;

  /** @internal */
  constructor(state: SensorState, engine = engineOf(state)) {
    this.state = state;
    this.#engine = engine;
    this.#bands = new Bands(state.intervals);
  }

  get target(): { source: string; column: string; clock: Clock; horizon: Duration; level: number } {
    const { target, clock } = this.state.plan;
    return {
      source: target.source,
      column: target.column,
      clock,
      horizon: target.horizon ?? 0,
      level: this.#bands.level,
    };
  }

  /** The learners of the blend, and their shares. */
  get learners(): { label: string; learner: string; weight: number }[] {
    return this.state.members.map(({ label, learner, weight }) => ({ label, learner, weight }));
  }

  /** The time of the last event that it learned from. */
  get trainedUntil(): number {
    return this.state.trainedUntil;
  }

  get needs(): SensorNeeds {
    const { plan } = this.state;
    const sources = plan.sources.map(({ name, timing, key }) => {
      const tags = plan.tags.filter(({ source }) => source === name);
      const { source, column, availableAt } = plan.target;
      const columns = [
        ...timingColumns(timing),
        ...key,
        ...(name === source ? [column, availableAt ?? column] : []),
        ...tags.flatMap((tag) => [
          ...timingColumns(tag.timing),
          ...(tag.timing.between ? [] : [tag.column]),
        ]),
      ];
      return [name, { columns: [...new Set(columns)], history: historyOf(plan, name) }] as const;
    });
    return {
      targets: MEMORY,
      events: this.#engine.reach.events + 1,
      sources: Object.fromEntries(sources),
    };
  }

  /**
   * Forecasts from raw tables, by source name, using only what they held at the cut-off.
   *
   * @example
   * const { value, lower, upper, status } = sensor.predict({ casts, historian }, { at: new Date() });
   */
  predict(tables: Readonly<Record<string, TableLike>>, options: PredictOptions = {}): Forecast {
    const { plan } = this.state;
    const { at, key } = readOptions<{ at: number; key: (string | number)[] }>('predict', options, {
      at: timeCheck(plan.clock),
      key: (value, path) => check.array(keyPart)(check.isList(value) ? value : [value], path),
    });
    const recent = recentTimeline(plan, this.#engine.reach, tables, { at, key });
    const outlook = this.outlook(recent.timeline, Int32Array.of(recent.timeline.size - 1));
    if (recent.forgotten !== undefined) outlook.last[0] = recent.forgotten;
    return { ...forecastAt(outlook, 0, issue(outlook, 0, this.#bands)), time: recent.time };
  }

  /**
   * Takes in the result for an earlier forecast, however late, and returns the sensor with its
   * intervals adapted. Results feed later forecasts through the target's table, not through this.
   */
  observe(forecast: Forecast, actual: number | null): Sensor {
    const result = readNumber(actual, 'actual', { missing: true });
    const { value, lower, upper, status, interval } = forecast as Partial<Forecast>;
    if (
      value === undefined ||
      lower === undefined ||
      upper === undefined ||
      !interval ||
      !(interval.group === NO_GROUP || interval.group in this.state.intervals)
    ) {
      throw new HmError(
        'invalid-value',
        `observe takes what predict returned, but got ${describeValue(forecast)}.`,
      );
    }
    if (Number.isNaN(result) || status === 'abstained') return this;
    const bands = new Bands(this.state.intervals);
    bands.learn(result, { forecast: value, lower, upper, ...interval });
    return this.withBands(bands);
  }

  /** @internal */
  withBands(bands: Bands): Sensor {
    return new Sensor({ ...this.state, intervals: bands.toJSON() }, this.#engine);
  }

  /** A monitor that compares what follows with this sensor's test and training inputs. */
  monitor(options?: MonitorOptions): Monitor {
    const { errors, baselineErrors, inputs } = this.state;
    return createMonitor({ errors, baselineErrors, inputs, level: this.#bands.level }, options);
  }

  /** @internal What the sensor makes of some events. */
  outlook(given: Timeline, events: Int32Array): Reasoned {
    const { design, predictors } = this.#engine;
    const { plan, members } = this.state;
    const timeline = design.prepare(given);
    const weights = members.map(({ weight }) => weight);
    const [forecasts, last] = [new Float64Array(events.length), new Float64Array(events.length)];
    for (let start = 0; start < events.length; start += BATCH) {
      const query = design.query(timeline, events.subarray(start, start + BATCH));
      const each = members.map((member, k) => forecastOf(member, predictors[k], query));
      forecasts.set(blended(each, weights), start);
      last.set(query.last, start);
    }
    const judged = Array.from(events, (event) => judge(plan, design.state, timeline, event));
    return {
      timeline,
      events,
      forecasts,
      last,
      statuses: judged.map(({ status }) => status),
      reasons: judged.map(({ reasons }) => reasons),
      fallbacks: design.fallbacks(timeline, events),
    };
  }

  toJSON(): SavedSensor {
    return { ...SENSOR_ENVELOPE, ...structuredClone(this.state) };
  }
}

/** Opens a sensor that `JSON.stringify` wrote, from the text or the parsed object. Register your own learners first. */
export function loadSensor(saved: string | object): Sensor {
  return readSensor(saved, (state) => new Sensor(state));
}
