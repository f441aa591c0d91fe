import { check, readSaved, type Check, type Envelope } from '@hm/core';
import type { Event } from '../history/events.js';
import type { Cell, HeldRow } from '../history/held-rows.js';
import type { Settled } from '../history/history.js';
import type { TrackStart } from '../history/track.js';
import { partCheck } from '../plan/saved.js';
import type { Adaptation, ForecastRecord } from './adaptive.js';
import { NO_GROUP, type Band } from './bands.js';
import { recentErrorsCheck } from './blend.js';
import { calibrationsCheck } from './chance.js';
import { Engine } from './engine.js';
import type { Awaited, Checkpoint } from './forecaster.js';
import { readSensor, SENSOR_ENVELOPE, type SensorState } from './saved.js';

const ENVELOPE = { format: 'hm-live-sensor', version: 1 } as const;

/** What a live sensor holds beside its sensor. */
export interface LiveState {
  readonly keep: number;
  /** The rows of each source that the model reads, in the plan's order. */
  readonly sources: readonly HeldRow[][];
  readonly settled: Settled;
  /** As it stood when the last events were settled. */
  readonly checkpoint: Checkpoint;
}

/** What `JSON.stringify` writes for a live sensor: its sensor, and its rows and state. */
export interface SavedLiveSensor extends Envelope<'hm-live-sensor'> {
  sensor: object;
  state: object;
}

/** JSON writes NaN and the infinities as null. Each field can hold only one of them, which reading puts back. */
export function writeLive(sensor: SensorState, state: LiveState): SavedLiveSensor {
  const listed = (_: string, value: unknown): unknown =>
    value instanceof Float64Array ? [...value] : value;
  const body = { sensor: { ...SENSOR_ENVELOPE, ...sensor }, state };
  return { ...ENVELOPE, ...(JSON.parse(JSON.stringify(body, listed)) as typeof body) };
}

const { array, object, optional, string } = check;
const number = /* @__PURE__ */ check.number();

const numberOr =
  (absent: number): Check<number> =>
  (value, path) =>
    value === null ? absent : number(value, path);

const cell: Check<Cell> = (value, path) =>
  typeof value === 'string' || value === false ? value : numberOr(NaN)(value, path);

function settledCheck({ plan }: Engine): Check<Settled> {
  const values = array(numberOr(NaN), plan.signals.length);
  const event = object<Event>({
    time: number,
    cutoff: number,
    key: optional(string),
    row: check.integer(),
    tie: check.integer(),
    cell: numberOr(NaN),
    isImpossible: check.boolean,
    result: numberOr(NaN),
    availableAt: numberOr(NaN),
    weight: numberOr(NaN),
    signals: optional((value, path) => Float64Array.from(values(value, path))),
  });
  const start = object<TrackStart>({
    floor: numberOr(-Infinity),
    since: numberOr(Infinity),
    filter: optional(partCheck),
  });
  return object<Settled>({
    until: numberOr(-Infinity),
    events: array(event),
    tracks: array(object({ start, levels: array(string) }), plan.tags.length),
  });
}

function checkpointCheck(
  engine: Engine,
  { intervals, baselineIntervals, members }: SensorState,
): Check<Checkpoint> {
  const bandOf = ({ length }: readonly object[]) =>
    object<Band>({
      forecast: number,
      lower: number,
      upper: number,
      scale: number,
      group: check.integer({ min: NO_GROUP, below: length }),
      widening: check.number({ above: 0 }),
    });
  const row: Check<Float64Array> = (value, path) => Float64Array.from(array(number)(value, path));
  const record = object<ForecastRecord>({
    band: bandOf(intervals),
    baselineBand: optional(bandOf(baselineIntervals)),
    forecasts: optional(array(number, members.length)),
    rows: optional(array(row, members.length)),
    base: number,
  });
  return object<Checkpoint>({
    adaptation: object<Adaptation>({
      intervals: array(partCheck, intervals.length),
      baselineIntervals: array(partCheck, baselineIntervals.length),
      weights: array(check.number({ min: 0, max: 1 }), members.length),
      recentErrors: recentErrorsCheck(),
      beliefs: engine.beliefsCheck,
      calibrations: calibrationsCheck(),
    }),
    issuedUntil: numberOr(-Infinity),
    observedUntil: optional(number),
    awaited: array(object<Awaited>({ time: number, availableAt: number, result: number, record })),
  });
}

function stateCheck(engine: Engine, sensor: SensorState): Check<LiveState> {
  const rows = engine.readers.map(({ expected }) =>
    array(
      object<HeldRow>({
        time: numberOr(-Infinity),
        key: optional(string),
        cells: array(cell, expected.columns.length),
        usedAt: optional(number),
      }),
    ),
  );
  return object<LiveState>({
    keep: check.number({ above: 0 }),
    sources: (value, path) =>
      array((each) => each, rows.length)(value, path).map((each, k) =>
        rows[k](each, `${path}[${k}]`),
      ),
    settled: settledCheck(engine),
    checkpoint: checkpointCheck(engine, sensor),
  });
}

/** Opens a saved live sensor with `open`. A fault in any part is the file's. */
export function readLive<T>(
  saved: unknown,
  open: (sensor: SensorState, engine: Engine, state: LiveState) => T,
): T {
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { sensor, state } = object({ sensor: partCheck, state: partCheck })(value, path);
    return readSensor(sensor, (own) => {
      const engine = new Engine(own);
      return open(own, engine, stateCheck(engine, own)(state, 'state'));
    });
  });
}
