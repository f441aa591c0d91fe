import type { Executor } from '@hm/core';
import { compareForecasts, measureDuration } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { reasonOf } from '../connect/waiting.js';
import { refit, type RefitInput } from '../jobs.js';
import type { Stored } from '../store/forecasts.js';
import type { Context } from './context.js';
import type { Runner } from './runner.js';
import type { Station } from './station.js';

/** The monitor's own window. */
const WINDOW = 200;

/** A refit needs this many results that the last one did not have: the fewest that the monitor judges. */
const FRESH = 30;

/** By default a refit is due after this many usual steps: a month of casts. */
const REFIT_STEPS = 300;

/** A refit holds its rows in memory: the latest of each source up to so many cells, which take 400 MB. */
const MAX_CELLS = 50_000_000;
const MAX_REFITS = 4;

/** A shadow is tested after so many results. Each look is a chance to win by luck, so there are few. */
const LOOKS = [30, 60, 120];

const numbers = (values: readonly (number | null)[]): number[] => values.map((each) => each ?? NaN);

/** Keeps the models good: monitors them, refits them off the main thread, and tries each refit. */
export class Upkeep {
  /** By station, the refits that are running. */
  readonly refits = new Map<Station, Promise<void>>();
  /** By station, how long from one refit to the next. */
  readonly #periods: ReadonlyMap<Station, number>;

  constructor(
    private readonly context: Context,
    private readonly executor: Executor | undefined,
  ) {
    const { refit } = context.settings;
    const every = refit && refit.every;
    const periodOf = ({ plan }: Station): number => {
      if (every === undefined) return REFIT_STEPS * plan.step;
      return every === false ? Infinity : measureDuration(every, plan.clock, 'run.refit.every');
    };
    this.#periods = new Map([...context.stations.values()].map((each) => [each, periodOf(each)]));
  }

  /** Acts on a station's latest results. */
  review(station: Station): void {
    const { name, current, shadow } = station;
    const monitor = current.sensor.monitor({ window: WINDOW });
    monitor.observe(
      this.context.store.forecasts
        .scored(name, WINDOW, current.record.number, current.learnedUntil)
        .map(({ forecast: { predicted, lower, upper }, baseline, actual }) => {
          return { predicted: predicted as number, lower, upper, baseline, actual };
        }),
    );
    station.report = monitor.report();
    station.hasNews = false;
    if (shadow) this.#judge(station, shadow);
    else if (!this.refits.has(station)) this.#considerRefit(station);
  }

  #judge({ name, current }: Station, shadow: Runner): void {
    const { store, log } = this.context;
    const scored = ({ record }: Runner): Stored[] =>
      store.forecasts.scored(name, -1, record.number, shadow.learnedUntil);
    const theirs = new Map(
      scored(current).map(({ forecast }) => [forecast.id, forecast.predicted]),
    );
    const paired = scored(shadow).filter(({ forecast }) => theirs.has(forecast.id));
    const look = LOOKS.findLast((count) => count <= paired.length);
    if (look === undefined) return;
    const tried = paired.slice(0, look);
    const others = tried.map(({ forecast }) => theirs.get(forecast.id) ?? null);
    const { verdict, sentence } = compareForecasts(
      numbers(tried.map(({ actual }) => actual)),
      numbers(tried.map(({ forecast }) => forecast.predicted)),
      numbers(others),
      { name: `model ${current.record.number}` },
    );
    if (verdict === 'unclear' && look !== LOOKS.at(-1)) return;
    const isBetter = verdict === 'better';
    store.models.decide(shadow.record, isBetter ? 'current' : 'dismissed', sentence);
    const outcome = isBetter ? 'takes over' : 'is dismissed';
    log.note(`${name}: model ${shadow.record.number} ${outcome}. ${sentence}`);
  }

  #considerRefit(station: Station): void {
    const { store, settings } = this.context;
    const { name, target, current, report } = station;
    if (!settings.refit) return;
    const last = Math.max(store.notes.get(`refit:${name}`) ?? -Infinity, current.learnedUntil);
    const latest = store.results.latest(target, FRESH);
    if (latest.length < FRESH || latest[FRESH - 1].time <= last) return;
    const isAlarm = report?.status === 'retrain';
    if (!isAlarm && latest[0].time - last < (this.#periods.get(station) as number)) return;
    if (this.refits.size >= Math.min(MAX_REFITS, this.executor?.threads ?? 1)) {
      station.hasNews = true;
      return;
    }
    const reason = isAlarm ? report.findings[0].sentence : 'A refit was due.';
    const running = this.#refit(station, latest[0].time, reason)
      .catch((error: unknown) => {
        this.context.log.warn(`${name}: the refit was not stored. ${reasonOf(error)}`);
      })
      .finally(() => this.refits.delete(station));
    this.refits.set(station, running);
  }

  async #refit({ name, current }: Station, until: number, reason: string): Promise<void> {
    const { store, log, signal, now } = this.context;
    const { number } = current.record;
    log.note(`${name}: refitting model ${number}. ${reason}`);
    const sources: [string, RefitInput['sources'][string]][] = [];
    const names = current.sensor.state.plan.sources.map((source) => source.name);
    const from = Math.max(...names.map((source) => store.rows.startOfLatest(source, MAX_CELLS)));
    for (const source of names) {
      const chunks = await store.rows.chunks(source, from);
      sources.push([source, chunks.map(({ columns }) => columns)]);
    }
    const input = { saved: store.models.saved(number), sources: Object.fromEntries(sources) };
    // A pool of its own ends with the refit, and gives its memory back.
    const pool = createWorkerPool({ threads: 1 });
    const refitted = await (this.executor ?? pool)
      .run(refit, [input], { signal })
      .catch((error: unknown) => {
        if (!signal.aborted) log.warn(`${name}: model ${number} stays. ${reasonOf(error)}`);
        return [];
      })
      .finally(() => pool.close());
    if (signal.aborted) return;
    const isInUse = store.models.running().some((record) => record.number === number);
    for (const saved of isInUse ? refitted : []) {
      const record = { sensor: name, origin: 'refit', created: now(), note: reason } as const;
      log.note(`${name}: model ${store.models.add(record, saved)} runs in the shadow.`);
    }
    store.notes.set(`refit:${name}`, until);
  }
}
