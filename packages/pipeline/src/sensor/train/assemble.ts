import { pick } from '@hm/core';
import { summariseInputs } from '@hm/stats';
import type { TableSchema } from '@hm/table';
import { marksOf } from '../live/seen.js';
import { signalsOf, type DesignState } from '../model/design.js';
import type { SensorState } from '../saved.js';
import { Sensor } from '../sensor.js';
import type { Sources } from '../signals/history.js';
import { textAt } from '../signals/link.js';
import { narrowPlan } from '../signals/plan.js';
import { valuesOf, type Timeline } from '../signals/timeline.js';
import type { Block, Fitted, Study } from './blocks.js';
import type { Candidate } from './members.js';

/** The last fit of all candidates, and their shares. */
export interface FinalModel {
  readonly study: Study;
  readonly fitted: Fitted;
  readonly candidates: readonly Candidate[];
  readonly weights: readonly number[];
}

/** The block that learns from every target there is. */
export const finalFit = (measured: Int32Array): Block => ({
  train: measured,
  test: new Int32Array(0),
});

/** How each source that came from files was read, so that later files are read the same way. */
export function schemasOf(sources: Sources): Record<string, TableSchema> {
  const schemas = Object.entries(sources).map(
    ([name, data]) => [name, (data as { schema?: TableSchema }).schema] as const,
  );
  return Object.fromEntries(
    schemas.flatMap(([name, schema]) =>
      schema?.format === 'hm-table-schema' ? [[name, schema]] : [],
    ),
  );
}

/** The inputs that a monitor watches, at some events. */
export function watchedInputs(
  { watched, features }: DesignState,
  timeline: Timeline,
  events: Int32Array,
): Record<string, Float64Array | (string | null)[]> {
  return Object.fromEntries(
    watched.map(({ tag }) => {
      const signal = timeline.signals.get(tag);
      const isText = signal?.levels ?? features.find(({ name }) => name === tag)?.levels;
      return [
        tag,
        signal && isText
          ? Array.from(events, (event) => textAt(signal, event))
          : pick(valuesOf(timeline, tag), events),
      ];
    }),
  );
}

/** What a sensor remembers of the events that it learned from. */
export function traceOf(
  design: DesignState,
  timeline: Timeline,
  rows: Int32Array,
): Pick<SensorState, 'inputs' | 'trainedUntil' | 'opening' | 'closing'> {
  return {
    inputs: design.watched.length > 0 ? summariseInputs(watchedInputs(design, timeline, rows)) : [],
    trainedUntil: timeline.times[rows[rows.length - 1]],
    ...marksOf(timeline),
  };
}

/** A sensor of the candidates that have a share, which needs only the signals that they read. */
export function assemble(
  { study: { plan, timeline }, fitted, candidates, weights }: FinalModel,
  rest: Pick<SensorState, 'config' | 'intervals' | 'schemas' | 'errors' | 'baselineErrors'>,
): Sensor {
  const { design, rows, states } = fitted;
  const state: SensorState = {
    ...rest,
    plan: narrowPlan(plan, signalsOf(design)),
    design,
    members: candidates
      .map(({ module, ...spec }, k) => ({ ...spec, weight: weights[k], state: states[k] ?? null }))
      .filter(({ weight }) => weight > 0),
    ...traceOf(design, timeline, rows),
  };
  // Through JSON, so that a sensor is the same before and after it is saved.
  return new Sensor(JSON.parse(JSON.stringify(state)) as SensorState);
}
