import { HmError, type Schema } from '@hm/core';
import { fitSample } from '../fit/stages.js';
import { checkRuleNames } from '../forward/rules.js';
import { endsOf } from '../forward/variables.js';
import { MarsModel } from '../model/model.js';
import type { RollingSettings } from './options.js';
import { RecentResults, type Result } from './recent.js';
import { RowCodes } from './row-codes.js';
import { Window } from './window.js';

/** What a forecast comes from, by how much history there is (the paper's Figure 7). */
export type ForecastMethod = 'none' | 'moving-average' | 'mars-without-lags' | 'mars';

/** A row is its inputs, its lags, and then these. */
export const TRAILING = { y: 0, weight: 1, event: 2, count: 3 } as const;

/** All that a forecaster remembers. In its rows, an input, lag or result that is not known is `NaN`. */
interface ForecasterState {
  readonly events: number;
  readonly recent: readonly Result[];
  readonly rows: readonly (readonly number[])[];
  readonly pending: readonly (readonly number[])[];
  readonly model: MarsModel | undefined;
  readonly newResults: number;
}

export function unknownTicket(ticket: number): HmError {
  return new HmError(
    'invalid-value',
    `Ticket ${ticket} awaits no result. Pass each ticket that defer() returned once.`,
  );
}

function lagColumns(inputs: Schema, lags: number): Schema {
  return Array.from({ length: lags }, (_, lag) => {
    let name = `y[t-${lag + 1}]`;
    while (inputs.some((input) => input.name === name)) name = `_${name}`;
    return { name };
  });
}

/** The moving-window method on checked numbers, behind both `RollingMars` and `rollingForecast`. */
export class Forecaster {
  readonly #codes: RowCodes;
  readonly #lags: Schema;
  /** How many inputs and lags a row has. */
  readonly #width: number;
  readonly #window: Window;
  readonly #recent: RecentResults;
  /** Rows that await their result, by event, the oldest first. */
  readonly #pending = new Map<number, number[]>();
  #events = 0;
  #model: MarsModel | undefined;
  #newResults = 0;

  constructor(
    readonly settings: RollingSettings,
    inputs: Schema,
    state?: ForecasterState,
  ) {
    const { window, lags, averageOf } = settings;
    this.#codes = new RowCodes(inputs, settings.categorical);
    this.#lags = lagColumns(inputs, lags);
    this.#width = inputs.length + lags;
    checkRuleNames(settings, [...inputs, ...this.#lags]);
    this.#window = new Window(window, this.#width + TRAILING.count);
    this.#recent = new RecentResults(Math.max(lags, averageOf), state && [...state.recent]);
    if (!state) return;
    for (const row of state.rows) this.#window.add(row);
    for (const row of state.pending) this.#pending.set(row[row.length - 1], [...row]);
    this.#events = state.events;
    this.#model = state.model;
    this.#newResults = state.newResults;
  }

  get inputs(): Schema {
    return this.#codes.schema;
  }

  get state(): ForecasterState {
    const window = this.#window;
    const columns = Array.from({ length: window.width }, (_, j) => window.column(j));
    return {
      events: this.#events,
      recent: [...this.#recent.results],
      rows: Array.from({ length: window.size }, (_, i) => columns.map((column) => column[i])),
      pending: [...this.#pending.values()],
      model: this.#model,
      newResults: this.#newResults,
    };
  }

  get method(): ForecastMethod {
    const { window, lags, minRows, minRowsForLags } = this.settings;
    const { size } = this.#window;
    if (size === 0) return 'none';
    if (size < Math.min(minRows, window)) return 'moving-average';
    const enough = lags === 0 || size - this.#rowsWithoutLags() >= Math.min(minRowsForLags, window);
    return enough ? 'mars' : 'mars-without-lags';
  }

  /** The model for the next forecast, refitted if that is due. */
  currentModel(): MarsModel | undefined {
    const { method } = this;
    if (method === 'none' || method === 'moving-average') return undefined;
    const schema = method === 'mars' ? [...this.inputs, ...this.#lags] : this.inputs;
    if (
      this.#model?.inputs.length !== schema.length ||
      this.#newResults >= this.settings.refitEvery
    ) {
      this.#model = this.#fit(schema, method === 'mars' ? this.#rowsWithoutLags() : 0);
      this.#newResults = 0;
    }
    return this.#model;
  }

  /** A user's row as numbers and codes. With `learn`, its new levels get codes. */
  read(row: unknown, learn: boolean): Float64Array {
    const isBlank = (j: number): boolean =>
      this.#window.column(j).every(Number.isNaN) &&
      [...this.#pending.values()].every((waiting) => Number.isNaN(waiting[j]));
    return this.#codes.read(row, isBlank, learn);
  }

  /** A row with its lags, as `model` takes it. Inputs that would give a wild forecast are held in range. */
  cellsFor(values: Float64Array, model: MarsModel): (number | string | null)[] {
    const { inputs, domains } = MarsModel.open(model).state;
    const cells = this.#withLags(values, inputs.length).map((value, j) => {
      const levels = this.inputs.at(j)?.levels;
      // A model from before a column's first value does not know what kind of column it is.
      if (Number.isNaN(value) || !levels !== !inputs[j].levels) return null;
      return levels ? levels[value] : value;
    });
    if (this.settings.clamp !== undefined) return cells;
    const held = cells.map((cell, j) =>
      typeof cell === 'number' ? Math.min(domains[j].max, Math.max(domains[j].min, cell)) : cell,
    );
    const isOutside = held.some((cell, j) => cell !== cells[j]);
    return isOutside && this.#isWild(model.predictOne(cells)) ? held : cells;
  }

  predict(values: Float64Array): number {
    const model = this.currentModel();
    if (!model) return this.#recent.mean(this.settings.averageOf);
    return model.predictOne(this.cellsFor(values, model));
  }

  /** Records a row with the lags known now, as its forecast saw them. Returns its event number. */
  open(values: Float64Array, weight: number): number {
    const event = this.#events++;
    const row = this.#withLags(values, this.#width);
    row.push(NaN, weight, event);
    this.#pending.set(event, row);
    return event;
  }

  /** Gives an open row its result, or `NaN` if none will come. */
  close(event: number, y: number): void {
    const row = this.#pending.get(event);
    if (!row) {
      // A row that the window has moved past is forgotten, and its result has nothing to change.
      if (Number.isInteger(event) && event >= 0 && event < this.#horizon()) return;
      throw unknownTicket(event);
    }
    this.#pending.delete(event);
    const width = this.#width;
    if (Number.isNaN(y) || row[width + TRAILING.weight] === 0) return;
    this.#recent.add(event, y);
    if (event < this.#window.horizon) return;
    row[width + TRAILING.y] = y;
    this.#window.add(row);
    this.#newResults++;
    const horizon = this.#horizon();
    for (const waiting of this.#pending.keys()) {
      if (waiting >= horizon) break;
      this.#pending.delete(waiting);
    }
  }

  /** Whether a forecast lies further outside the window's results than they are wide. */
  #isWild(forecast: number): boolean {
    const [low, high] = endsOf(this.#window.column(this.#width + TRAILING.y));
    return forecast < 2 * low - high || forecast > 2 * high - low;
  }

  /** A result for an event before this one would enter neither the window nor the lags. */
  #horizon(): number {
    const { results, capacity } = this.#recent;
    const oldestRecent = results.length < capacity ? -1 : results[capacity - 1].event;
    return Math.min(this.#window.horizon, oldestRecent);
  }

  #withLags(values: Float64Array, width: number): number[] {
    const row: number[] = [];
    for (let j = 0; j < width; j++) {
      row.push(j < values.length ? values[j] : this.#recent.lag(j - values.length + 1));
    }
    return row;
  }

  /** Rows from before the first results lack some lags. They are always the oldest. */
  #rowsWithoutLags(): number {
    if (this.settings.lags === 0) return 0;
    const deepest = this.#window.column(this.#width - 1);
    let count = 0;
    while (count < deepest.length && Number.isNaN(deepest[count])) count++;
    return count;
  }

  #fit(schema: Schema, skipped: number): MarsModel {
    const column = (index: number): Float64Array => this.#window.column(index).subarray(skipped);
    const sample = {
      schema,
      columns: schema.map((_, j) => column(j)),
      responses: [column(this.#width + TRAILING.y)],
      weights: column(this.#width + TRAILING.weight),
      orders: skipped === 0 ? this.#window.orders(schema.length) : undefined,
    };
    return new MarsModel(fitSample(sample, this.settings)[0]);
  }
}
