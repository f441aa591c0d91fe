import { createHash } from 'node:crypto';
import { loadSensor, type MonitorReport, type PredictOptions, type Sensor } from '@hm/pipeline';
import { horizonOf, type Plan } from '@hm/pipeline/internal';
import type { Due, Made } from '../store/forecasts.js';
import type { ModelRecord } from '../store/models.js';
import type { Store } from '../store/store.js';
import { Runner } from './runner.js';

const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

const partsOf = (key: string): string[] | undefined =>
  key === '' ? undefined : (JSON.parse(key) as string[]);

/** One target at one horizon, and the models that forecast it. */
export class Station {
  /** Such as `casts.Si`, and `casts.Si+2h`. */
  readonly target: string;
  readonly name: string;
  readonly plan: Plan;
  readonly horizon: number;
  current: Runner;
  shadow?: Runner;
  /** The monitor's latest verdict, and whether results have come since. */
  report?: MonitorReport;
  hasNews = true;
  readonly #storeId: string;
  readonly #givenNumber: number;

  /** @param given - Takes over, unless it is the one that was given last time. */
  constructor(
    readonly given: Sensor,
    private readonly store: Store,
    now: number,
  ) {
    const { source, column } = given.target;
    const { models, notes } = store;
    this.plan = given.state.plan;
    this.horizon = horizonOf(this.plan);
    this.target = `${source}.${column}`;
    this.name = Station.nameOf(given);
    this.#storeId = notes.get('id') ?? '';

    const saved = JSON.stringify(given);
    const last = models.all().findLast((m) => m.sensor === this.name && m.origin === 'given');
    // A later release may write the same model in a newer format.
    const isSame = (text: string): boolean =>
      text === saved || JSON.stringify(loadSensor(text)) === saved;
    this.#givenNumber =
      last && isSame(models.saved(last.number))
        ? last.number
        : models.add(
            { sensor: this.name, origin: 'given', created: now, note: 'As trained.' },
            saved,
          );
    this.current = this.#runnerFor('current', models.running(), []) as Runner;
  }

  static nameOf({ target: { source, column, horizon }, state }: Sensor): string {
    return `${source}.${column}${horizonOf(state.plan) === 0 ? '' : `+${horizon}`}`;
  }

  get runners(): Runner[] {
    return this.shadow ? [this.current, this.shadow] : [this.current];
  }

  /** Runs the models that the store names, after a refit, a takeover or a rollback. */
  follow(running: readonly ModelRecord[]): void {
    const { runners, current } = this;
    this.current = this.#runnerFor('current', running, runners) as Runner;
    this.shadow = this.#runnerFor('shadow', running, runners);
    if (this.current !== current) [this.report, this.hasNews] = [undefined, true];
  }

  /** What a live sensor takes to name the event at this time and key. */
  eventOf({ time, key }: Pick<Due, 'time' | 'key'>): PredictOptions {
    return { at: time - this.horizon, key: partsOf(key) };
  }

  forecast(due: Due, runner: Runner): Made {
    const { time, cutoff, key, trigger } = due;
    const { source, column, horizon, clock } = this.given.target;
    const { value, lower, upper, status, reasons, last, chance } = runner.live.forecast(
      this.eventOf(due),
    );
    const shown = (at: number): string | number =>
      clock === 'time' ? new Date(at).toISOString() : at;
    const identity = JSON.stringify([this.#storeId, this.name, time, key, trigger]);
    const forecast = {
      id: createHash('sha256').update(identity).digest('hex').slice(0, 32),
      source,
      target: column,
      horizon: String(horizon),
      trigger,
      time: shown(time),
      cutoff: shown(cutoff),
      key: partsOf(key)?.join(' ') ?? null,
      predicted: orNull(value),
      lower: orNull(lower),
      upper: orNull(upper),
      status,
      reasons,
      chance: chance ?? null,
      model: runner.record.number,
    };
    const isShadow = runner !== this.current;
    return { due, target: this.target, isShadow, baseline: orNull(last), forecast };
  }

  #runnerFor(
    role: ModelRecord['role'],
    running: readonly ModelRecord[],
    runners: readonly Runner[],
  ): Runner | undefined {
    const record = running.find((each) => each.sensor === this.name && each.role === role);
    if (!record) return undefined;
    const runner = runners.find((each) => each.record.number === record.number);
    const loaded = record.number === this.#givenNumber ? this.given : undefined;
    if (!runner) return new Runner(record, this.store.models, loaded);
    runner.record = record;
    return runner;
  }
}
