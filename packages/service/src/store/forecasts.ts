import type { IssuedForecast } from '../connect/connection.js';
import type { Database } from './database.js';

/** A forecast that is yet to be issued. */
export interface Due {
  readonly sensor: string;
  readonly time: number;
  readonly cutoff: number;
  readonly key: string;
  readonly trigger: IssuedForecast['trigger'];
  /** When it began to wait for other sources' rows. Null if it does not. */
  readonly since: number | null;
}

/** One model's answer to a {@link Due}. */
export interface Made {
  readonly due: Due;
  readonly target: string;
  readonly isShadow: boolean;
  /** The last result that was known. */
  readonly baseline: number | null;
  readonly forecast: IssuedForecast;
}

/** A stored forecast, with its result if that has come. */
export interface Stored {
  readonly seq: number;
  readonly time: number;
  readonly key: string;
  readonly issued: number;
  readonly baseline: number | null;
  readonly actual: number | null;
  readonly forecast: IssuedForecast;
}

/** The forecasts that are due, and those that were issued. Each moves from one to the other once. */
export class Forecasts {
  constructor(private readonly db: Database) {}

  addDue({ cutoff, sensor, key, trigger, time, since }: Due): void {
    const sql = 'INSERT OR IGNORE INTO due VALUES (?, ?, ?, ?, ?, ?)';
    this.db.run(sql, cutoff, sensor, key, trigger, time, since);
  }

  /** The earliest that are due, of those whose cut-offs lie before a time. */
  due(before: number, count: number): Due[] {
    return this.db.all('SELECT * FROM due WHERE cutoff < ? ORDER BY cutoff LIMIT ?', before, count);
  }

  get dueCount(): number {
    return this.db.value('SELECT count(*) FROM due') ?? 0;
  }

  /** Records what was made of some that were due. */
  issue(done: readonly Due[], made: readonly Made[], issued: number): void {
    this.db.transaction(() => {
      for (const { cutoff, sensor, key, trigger } of done) {
        const sql = 'DELETE FROM due WHERE cutoff = ? AND sensor = ? AND key = ? AND trigger = ?';
        this.db.run(sql, cutoff, sensor, key, trigger);
      }
      for (const { due, target, isShadow, baseline, forecast } of made) {
        this.db.run(
          'INSERT OR IGNORE INTO forecasts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
          ...[forecast.id, Number(isShadow), due.sensor, target, due.time, due.key, due.trigger],
          ...[forecast.model, issued, baseline, JSON.stringify(forecast)],
        );
      }
    });
  }

  /** The place of the latest. */
  get latest(): number {
    return this.db.value('SELECT max(seq) FROM forecasts') ?? 0;
  }

  /** In order of issue, those after a place. */
  after(seq: number, count: number): Stored[] {
    return this.#select('seq > ? AND NOT shadow ORDER BY seq LIMIT ?', seq, count);
  }

  countAfter(seq: number): number {
    return this.db.value('SELECT count(*) FROM forecasts WHERE seq > ? AND NOT shadow', seq) ?? 0;
  }

  /** The place after which the latest `count` follow. */
  placeOfLatest(count: number): number {
    const sql = 'SELECT seq FROM forecasts WHERE NOT shadow ORDER BY seq DESC LIMIT 1 OFFSET ?';
    return this.db.value(sql, count) ?? 0;
  }

  /** A sensor's latest, in order of time. */
  recent(sensor: string, count: number): Stored[] {
    const sql = 'sensor = ? AND NOT shadow ORDER BY time DESC, seq DESC LIMIT ?';
    return this.#select(sql, sensor, count).reverse();
  }

  /**
   * In order of time, the latest for events after a time that have their results: those of one model,
   * in the shadow or not, or else those that were issued.
   */
  scored(sensor: string, count: number, model: number | null = null, after = -Infinity): Stored[] {
    return this.#select(
      `sensor = ?1 AND time > ?2 AND trigger = 'event' AND value IS NOT NULL
       AND iif(?3 IS NULL, NOT shadow, model = ?3) AND body ->> 'predicted' IS NOT NULL
       ORDER BY time DESC, seq DESC LIMIT ?4`,
      ...[sensor, after, model, count],
    ).reverse();
  }

  /** Deletes some that were issued before a moment, up to a place, and says if there were any. */
  prune(issued: number, upTo: number): boolean {
    const oldest = 'SELECT seq FROM forecasts WHERE seq <= ? ORDER BY seq LIMIT 500';
    const sql = `DELETE FROM forecasts WHERE seq IN (${oldest}) AND issued < ?`;
    return this.db.run(sql, upTo, issued) > 0;
  }

  #select(where: string, ...parameters: (string | number | null)[]): Stored[] {
    return this.db
      .all<Omit<Stored, 'forecast'> & { body: string }>(
        `SELECT seq, time, key, issued, baseline, value AS actual, body
         FROM forecasts LEFT JOIN results USING (target, time, key) WHERE ${where}`,
        ...parameters,
      )
      .map(({ body, ...rest }) => ({ ...rest, forecast: JSON.parse(body) as IssuedForecast }));
  }
}
