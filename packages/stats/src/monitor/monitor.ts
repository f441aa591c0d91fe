import {
  check,
  describeValue,
  HmError,
  matchFeatures,
  readNumber,
  readOptions,
  readVector,
  rowReader,
  type FeaturesFor,
  type RowFor,
  type RowReader,
  type Target,
} from '@hm/core';
import { driftOf, inputFindings, type InputDrift } from './drift.js';
import { MIN_ROWS, orNull, type Finding } from './findings.js';
import { performanceOf, PerformanceTests, type Outcome, type Performance } from './performance.js';
import {
  ENVELOPE,
  inputsCheck,
  levelCheck,
  readMonitorState,
  windowCheck,
  type Issued,
  type MonitorState,
  type SavedMonitor,
} from './saved.js';
import type { InputSummary } from './summary.js';

/** What is normal for a model. Plain data, to be kept with it. */
export interface MonitorReference {
  /** Forecast minus actual in the model's test, in time order. */
  errors: Target;
  /** The same for the baseline, row for row. */
  baselineErrors?: Target;
  /** From {@link summariseInputs}. */
  inputs?: readonly InputSummary[];
  /** The share of results that the model's intervals should hold. Default: 0.9. */
  level?: number;
}

export interface MonitorOptions {
  /** How many of the latest results and rows are judged, from 30 to 10,000. Default: 200. */
  window?: number;
}

/**
 * A forecast as it was issued. The baseline's forecast and the interval may be left out. A sensor's
 * forecast will do as it is: its `value` is the forecast, and its `last` the baseline's.
 */
export type MonitoredForecast = { lower?: number | null; upper?: number | null } & (
  { predicted: number; baseline?: number | null } | { value: number; last?: number | null }
);

/** A forecast with its result. */
export type MonitoredResult = MonitoredForecast & { actual: number | null };

export interface MonitorReport {
  /** `waiting` until there are 30 results, unless the inputs already show something. */
  status: 'waiting' | 'ok' | 'watch' | 'retrain';
  /** The verdict, with its reasons, in plain sentences. */
  summary: string;
  findings: Finding[];
  /** The results and the rows of inputs taken in so far, and the forecasts that await a result. */
  results: number;
  rows: number;
  pending: number;
  /** Over the window, and in the test. */
  recent: Performance;
  reference: Performance;
  inputs: InputDrift[];
}

/** Past this many forecasts without a result, the oldest is forgotten. */
const MAX_PENDING = 10_000;

/** The most findings that the summary spells out. */
const MAX_SENTENCES = 3;

function readIssued(forecast: MonitoredForecast, place = ''): Issued {
  const { value, last, ...rest } = { ...forecast } as Partial<Record<string, unknown>>;
  const given: Partial<Record<string, unknown>> = { predicted: value, baseline: last, ...rest };
  const [baseline, lower, upper] = (['baseline', 'lower', 'upper'] as const).map((key) =>
    orNull(readNumber(given[key], key + place, { missing: true })),
  );
  return { predicted: readNumber(given.predicted, `predicted${place}`), baseline, lower, upper };
}

/** Adds an item to the latest `window`. */
function keep<Item>(latest: Item[], item: Item, window: number): void {
  if (latest.push(item) > window) latest.shift();
}

function outcomeOf({ predicted, baseline, lower, upper }: Issued, actual: number): Outcome {
  return {
    error: predicted - actual,
    baselineError: baseline === null ? null : baseline - actual,
    covered: lower === null || upper === null ? null : actual >= lower && actual <= upper,
  };
}

function verdictOf(
  findings: Finding[],
  results: number,
): Pick<MonitorReport, 'status' | 'summary'> {
  if (findings.length === 0) {
    return results < MIN_ROWS
      ? {
          status: 'waiting',
          summary: `It is too early to judge: ${results} of the ${MIN_ROWS} results needed have arrived.`,
        }
      : {
          status: 'ok',
          summary: 'No need to retrain: nothing has changed by more than chance explains.',
        };
  }
  const status = findings[0].action;
  const more = findings.length - MAX_SENTENCES;
  const sentences = [
    status === 'retrain' ? 'Retrain the model.' : 'No need to retrain yet, but take a look.',
    ...findings.slice(0, MAX_SENTENCES).map(({ sentence }) => sentence),
    ...(more > 0
      ? [more === 1 ? 'There is 1 more finding.' : `There are ${more} more findings.`]
      : []),
  ];
  return { status, summary: sentences.join(' ') };
}

/** Watches a model in production. Make one with {@link createMonitor}. A call that throws changes nothing. */
export class Monitor {
  readonly #state: Omit<MonitorState, 'pending'>;
  readonly #pending: Map<string, Issued>;
  #tests: PerformanceTests | undefined;
  #readRow: RowReader | undefined;

  /** @internal */
  constructor({ pending, ...state }: MonitorState) {
    this.#state = state;
    this.#pending = new Map(pending.map(({ id, forecast }) => [id, forecast]));
  }

  /** Keeps a forecast until {@link addResult} brings its result. It replaces one with the same `id`. */
  addForecast(id: string | number, forecast: MonitoredForecast): void {
    const [key, issued, pending] = [String(id), readIssued(forecast), this.#pending];
    pending.delete(key);
    pending.set(key, issued);
    if (pending.size <= MAX_PENDING) return;
    const [oldest] = pending.keys();
    pending.delete(oldest);
  }

  /** Scores the forecast kept under `id`. A missing result just drops it. */
  addResult(id: string | number, actual: number | null): void {
    const forecast = this.#pending.get(String(id));
    if (!forecast) {
      throw new HmError(
        'invalid-value',
        `No forecast awaits a result under ${describeValue(id)}. Call addForecast first, and addResult once.`,
      );
    }
    this.observe({ ...forecast, actual });
    this.#pending.delete(String(id));
  }

  /** Takes in one forecast with its result, or a list of them in time order. Missing results are skipped. */
  observe(results: MonitoredResult | readonly MonitoredResult[]): void {
    const outcomes = [results].flat().flatMap((result, i) => {
      const place = Array.isArray(results) ? `, row index ${i},` : '';
      const issued = readIssued(result, place);
      if (!('actual' in result)) {
        throw new HmError(
          'missing-column',
          'A result needs "actual". Pass null where it is not known.',
        );
      }
      const actual = readNumber(result.actual, `actual${place}`, { missing: true });
      return Number.isNaN(actual) ? [] : outcomeOf(issued, actual);
    });
    const state = this.#state;
    for (const outcome of outcomes) keep(state.outcomes, outcome, state.window);
    state.results += outcomes.length;
  }

  /** Takes in the inputs of many forecasts, in time order. They need not wait for their results. */
  observeInputs(x: FeaturesFor<string>): void {
    const state = this.#state;
    if (state.inputs.length === 0) return;
    const { columns, rows } = matchFeatures(x, state.inputs, { missing: true });
    state.values.forEach((latest, j) => {
      for (const value of columns[j].subarray(-state.window))
        keep(latest, orNull(value), state.window);
    });
    state.rows += rows;
  }

  /** {@link observeInputs} for one row. */
  observeRow(row: RowFor<string>): void {
    const state = this.#state;
    if (state.inputs.length === 0) return;
    const values = (this.#readRow ??= rowReader(state.inputs, { missing: true }))(row);
    state.values.forEach((latest, j) => {
      keep(latest, orNull(values[j]), state.window);
    });
    state.rows++;
  }

  /** How things stand now. It changes nothing, so asking often changes no answer. */
  report(): MonitorReport {
    const { test, level, window, outcomes, inputs, values, results, rows } = this.#state;
    this.#tests ??= new PerformanceTests(test, level);
    const findings = [
      ...this.#tests.findings(outcomes, window),
      ...inputs.flatMap((summary, j) => inputFindings(summary, values[j], window)),
    ].sort((a, b) => Number(b.action === 'retrain') - Number(a.action === 'retrain'));
    return {
      ...verdictOf(findings, results),
      findings,
      results,
      rows,
      pending: this.#pending.size,
      recent: performanceOf(outcomes),
      reference: { ...this.#tests.reference },
      inputs: inputs.map((summary, j) => driftOf(summary, values[j])),
    };
  }

  toJSON(): SavedMonitor {
    const pending = Array.from(this.#pending, ([id, forecast]) => ({ id, forecast }));
    return { ...ENVELOPE, ...structuredClone({ ...this.#state, pending }) };
  }
}

/**
 * Starts a monitor from what a model's test and training showed to be normal.
 *
 * These are its findings:
 *
 * - `baseline`: the error relative to the baseline's has grown by 20%, or a model that led is 5%
 *   behind.
 * - `bias`: forecasts lean by half the test's mean error, beyond any lean in the test.
 * - `coverage`: intervals hold 5 points less than their level.
 * - `error`: the mean error has grown by half. The action is `watch` if the baseline's grew too.
 * - `input-shift`: an input's mean has moved by a standard deviation.
 * - `input-range`: 30% of an input's values are well outside its training range.
 * - `input-missing`: an input is missing, or has a new level, 40 points more often than in
 *   training.
 * - `input-frozen`: an input has stood still three times longer than it ever did in training.
 *
 * It judges the window and its last quarter. Growth in the errors is also sought in what each adds
 * to the one before, which shows it amid long streaks. An input that only drifted in training, such
 * as a counter, raises no alarm by drifting on.
 *
 * @example
 * const monitor = createMonitor({ errors, baselineErrors, inputs: summariseInputs(x) });
 * monitor.observe({ actual, predicted, baseline, lower, upper });
 * monitor.report().summary;
 */
export function createMonitor(reference: MonitorReference, options: MonitorOptions = {}): Monitor {
  const { window = 200 } = readOptions<MonitorOptions>('createMonitor', options, {
    window: windowCheck(),
  });
  const given = readOptions<MonitorReference>("createMonitor's reference", reference, {
    errors: check.list(),
    baselineErrors: check.list(),
    inputs: inputsCheck,
    level: levelCheck(),
  });
  const errors = readVector(given.errors, 'errors', { missing: true });
  const rules = { rows: errors.length, missing: true };
  const baseline =
    given.baselineErrors && readVector(given.baselineErrors, 'baselineErrors', rules);
  const test = Array.from(errors, (error, i) => ({
    error,
    baselineError: orNull(baseline?.[i] ?? NaN),
    covered: null,
  })).filter(({ error }) => !Number.isNaN(error));
  if (test.length === 0) {
    throw new HmError('missing-value', "A monitor needs at least one error from the model's test.");
  }
  const inputs = [...(given.inputs ?? [])];
  const empty = { results: 0, rows: 0, outcomes: [], values: inputs.map(() => []), pending: [] };
  return new Monitor({ window, level: given.level ?? 0.9, test, inputs, ...empty });
}

/** Opens a monitor that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadMonitor(saved: string | object): Monitor {
  return new Monitor(readMonitorState(saved));
}
