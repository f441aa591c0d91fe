import { check, readSaved, schemaCheck, type Check, type Envelope, type Schema } from '@hm/core';
import { loadMars } from '../model/model.js';
import type { SavedMars } from '../model/saved.js';
import { Forecaster, TRAILING } from './forecaster.js';
import { rollingChecks, withRollingDefaults, type RollingSettings } from './options.js';
import type { Result } from './recent.js';

const ENVELOPE = { format: 'hm-rolling-mars', version: 1 } as const;

type SavedRow = (number | null)[];

interface History {
  inputs: Schema;
  events: number;
  recent: readonly Result[];
  rows: SavedRow[];
  pending: SavedRow[];
  model: SavedMars | null;
  newResults: number;
}

interface Body {
  settings: RollingSettings;
  /** `null` before the first row. */
  history: History | null;
}

/** What `JSON.stringify` writes for a {@link RollingMars}. */
export type SavedRollingMars = Envelope<'hm-rolling-mars'> & Body;

export function saveRolling(settings: RollingSettings, forecaster?: Forecaster): SavedRollingMars {
  const head = { ...ENVELOPE, settings: { ...settings } };
  if (!forecaster) return { ...head, history: null };
  const { rows, pending, model, ...counts } = forecaster.state;
  const save = (row: readonly number[]): SavedRow => row.map((v) => (Number.isNaN(v) ? null : v));
  const history = {
    inputs: forecaster.inputs,
    ...counts,
    rows: rows.map(save),
    pending: pending.map(save),
    model: model?.toJSON() ?? null,
  };
  return { ...head, history };
}

/** Checks the rows of the window, or those that await a result, and puts `NaN` back for `null`. */
function readRows(history: History, lags: number, part: 'rows' | 'pending'): number[][] {
  const inputs = history.inputs.length;
  const width = inputs + lags;
  const number = check.number();
  let lastEvent = -1;
  let knownLags = 0;
  return history[part].map((row, i) => {
    const path = `history.${part}[${i}]`;
    check.oneOf(width + TRAILING.count)(row.length, `the length of ${path}`);
    const cell = (j: number, rule: Check<number>): number => rule(row[j], `${path}[${j}]`);
    // Lags that are known come first, and no row knows fewer than an earlier one.
    while (knownLags < lags && row[inputs + knownLags] !== null) knownLags++;
    history.inputs.forEach(({ levels }, j) => {
      if (levels && row[j] !== null) cell(j, check.integer({ min: 0, below: levels.length }));
    });
    for (let j = inputs; j < inputs + knownLags; j++) cell(j, number);
    if (part === 'rows') cell(width + TRAILING.y, number);
    cell(width + TRAILING.weight, check.number(part === 'rows' ? { above: 0 } : { min: 0 }));
    const event = check.integer({ above: lastEvent, below: history.events });
    lastEvent = cell(width + TRAILING.event, event);
    return row.map((value, j) => (j >= inputs + knownLags && j < width ? NaN : (value ?? NaN)));
  });
}

function restore(settings: RollingSettings, history: History): Forecaster {
  const { window, lags, averageOf } = settings;
  const rows = readRows(history, lags, 'rows');
  const pending = readRows(history, lags, 'pending');
  check.integer({ max: window })(rows.length, 'the length of history.rows');
  const mostRecent = Math.max(lags, averageOf);
  check.integer({ min: Math.min(rows.length, mostRecent), max: mostRecent })(
    history.recent.length,
    'the length of history.recent',
  );
  const model = history.model ? loadMars(history.model) : undefined;
  return new Forecaster(settings, history.inputs, { ...history, rows, pending, model });
}

export function readRolling(saved: unknown): {
  settings: RollingSettings;
  forecaster?: Forecaster;
} {
  const count = check.integer({ min: 0 });
  const rows = check.array(check.array(check.nullable(check.number())));
  const body = check.object<Body>({
    settings: (value, path) => withRollingDefaults(check.partial(rollingChecks())(value, path)),
    history: check.nullable(
      check.object<History>({
        inputs: schemaCheck,
        events: count,
        recent: check.array(check.object<Result>({ event: count, y: check.number() })),
        rows,
        pending: rows,
        model: check.nullable(
          check.matching('a model', (value): value is SavedMars => typeof value === 'object'),
        ),
        newResults: count,
      }),
    ),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { settings, history } = body(value, path);
    return { settings, forecaster: history ? restore(settings, history) : undefined };
  });
}
