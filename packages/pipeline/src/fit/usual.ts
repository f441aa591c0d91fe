import { median, pick } from '@hm/core';
import { Adaptive } from '../forecast/adaptive.js';
import { adaptationOf, Engine } from '../forecast/engine.js';
import { Model } from '../forecast/model.js';
import type { SensorState } from '../forecast/saved.js';
import { Sensor } from '../forecast/sensor.js';
import { valuesOf } from '../history/timeline.js';
import type { TrainingData } from './data.js';

/** Events are sampled from so many of the latest. */
const RECENT = 3000;

/** So many events place the base to within a quarter of the earlier results' usual effect. */
const BASE_SAMPLE = 24;

/** Up to `most` events, spread evenly over the latest of these. */
export function spreadOver(rows: Int32Array, most: number): Int32Array {
  const recent = rows.subarray(-RECENT);
  const count = Math.min(recent.length, Math.floor(most));
  return new Int32Array(count).map((_, k) => recent[Math.floor((k * recent.length) / count)]);
}

/** By column, the effects that a new sensor finds at some of its training events. */
export function effectsOver(
  { state, engine }: Sensor,
  { history, events }: TrainingData,
  places: Int32Array,
): Map<string, number>[] {
  const adaptive = new Adaptive(engine.rules, adaptationOf(state));
  return Array.from(places, (at) => engine.explainer.effectsAt(history, events[at], adaptive));
}

/** A sensor that knows what is usual at the events that it learned from. */
export function withUsual(given: SensorState, data: TrainingData, rows: Int32Array): Sensor {
  const model = new Model(given, given.plan.target);
  const medians = [...new Set(model.signals)]
    .map((name) => [name, median(pick(valuesOf(data.context.timeline, name), rows)) + 0] as const)
    .filter(([, value]) => Number.isFinite(value));
  const sensorAt = (base: number): Sensor => {
    const state = { ...given, usual: { base, signals: Object.fromEntries(medians) } };
    return new Sensor(state, new Engine(state, model));
  };
  // Counted from 0, the earlier results' effect is the whole forecast with every column usual.
  const effects = effectsOver(sensorAt(0), data, spreadOver(rows, BASE_SAMPLE));
  return sensorAt(median(effects.map((each) => each.get(given.plan.target.column) ?? 0)));
}
