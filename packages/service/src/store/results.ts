import type { Database } from './database.js';

export interface Result {
  readonly time: number;
  readonly key: string;
  readonly value: number;
}

/** Each target's results: the cells that are samples of the lab's, and possible. */
export class Results {
  constructor(private readonly db: Database) {}

  /** Replaces a target's results from a time on. */
  replace(target: string, from: number, results: readonly Result[]): void {
    this.db.run('DELETE FROM results WHERE target = ? AND time >= ?', target, from);
    for (const { time, key, value } of results) {
      this.db.run('REPLACE INTO results VALUES (?, ?, ?, ?)', target, time, key, value);
    }
  }

  /** The latest up to a time, the latest first. */
  latest(target: string, count: number, until = Infinity): Result[] {
    return this.db.all(
      'SELECT time, key, value FROM results WHERE target = ? AND time <= ? ORDER BY time DESC LIMIT ?',
      target,
      until,
      count,
    );
  }

  /** Deletes those whose rows are gone. */
  prune(target: string, source: string): void {
    this.db.run(
      'DELETE FROM results WHERE target = ? AND time < (SELECT min(time) FROM rows WHERE source = ?)',
      target,
      source,
    );
  }
}
