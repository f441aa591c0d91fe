import { HmError } from '@hm/core';
import { defineEvents, link, Table, type Column, type Events } from '@hm/pipeline';
import type { Settings } from '../protocol.js';
import { measuredRows } from './dataset.js';

const LEAST_ROWS = 20;
const LEAST_IN_WINDOW = 5;
const MOST_TESTED = 200;

/** Rows in time order, each with the inputs that were known for it. */
export interface Problem {
  settings: Settings;
  events: Events;
  x: Table;
  target: Column;
  /** The latest result that was known at each row. */
  last: Float64Array;
}

/** The rows that a model learns from, and the later ones, `from` up to `to`, that test it. */
export interface Split {
  training: Int32Array;
  from: number;
  to: number;
}

export function poseProblem(table: Table, settings: Settings): Problem {
  const { target, time, inputs, lags } = settings;
  const rows = measuredRows(table, target, time);
  const measured = table.take(rows);
  if (measured.rows < LEAST_ROWS) {
    throw new HmError(
      'invalid-shape',
      `${target} has ${measured.rows} values, and the playground needs at least ${LEAST_ROWS}.`,
    );
  }
  if (inputs.length + lags === 0) {
    throw new HmError('invalid-shape', 'Tick an input, or use an earlier result as one.');
  }
  const text = settings.delay.trim();
  const delay = Number.isNaN(Number(text)) ? text : Number(text);
  // Without times, a row's place in the file is its time, so that rows without a result count in a delay.
  const clock =
    time === null
      ? { type: 'number' as const, values: Float64Array.from(rows) }
      : measured.column(time);
  const results = new Table([
    { ...clock, name: 'time' },
    { ...measured.column(target), name: 'result' },
  ]);
  const events = defineEvents(results, { time: 'time', target: 'result', delay });
  const earlier = link(events, results, {
    aggregates: Array.from({ length: Math.max(1, lags) }, (_, back) => ({
      columns: ['result'],
      back,
    })),
  }).columns.map((column, back) => ({ ...column, name: `${target} [t-${back + 1}]` }));
  const x = new Table([...measured.select(inputs).columns, ...earlier.slice(0, lags)]);
  return { settings, events, x, target: measured.column(target), last: earlier[0].values };
}

/** The window holds only results that had arrived by the first row of its test. */
export function splitAt({ settings, events, x }: Problem, position: number): Split {
  const tested = Math.min(MOST_TESTED, Math.ceil(0.15 * x.rows));
  const latest = x.rows - tested;
  const awaited = latest - events.knownRows(latest).length;
  const earliest = Math.min(latest, settings.window + awaited);
  const from = Math.round(earliest + position * (latest - earliest));
  const training = events.knownRows(from).slice(-settings.window);
  if (training.length < LEAST_IN_WINDOW) {
    throw new HmError(
      'invalid-shape',
      `Only ${training.length} results are known at this point. Shorten the delay, or widen the window.`,
    );
  }
  return { training, from, to: from + tested };
}
