import { describeValue, HmError, suggestName } from '@hm/core';
import type { Database } from './database.js';

/** A model in the store. */
export interface ModelRecord {
  readonly number: number;
  /** Its target's source and column, and its horizon, such as `casts.Si+2h`. */
  readonly sensor: string;
  /** A `retired` model was in use until a later one took over. A `dismissed` one never returns. */
  readonly role: 'current' | 'shadow' | 'retired' | 'dismissed';
  readonly origin: 'given' | 'refit';
  readonly created: number;
  /** Why it has its role. */
  readonly note: string;
}

/** Every model that a service has had. Each sensor has one that is current, and at most one shadow. */
export class Models {
  constructor(private readonly db: Database) {}

  /** The oldest first. */
  all(): ModelRecord[] {
    return this.db.all('SELECT * FROM models ORDER BY number');
  }

  running(): ModelRecord[] {
    return this.db.all("SELECT * FROM models WHERE role IN ('current', 'shadow')");
  }

  saved(number: number): string {
    return this.db.value<string>('SELECT saved FROM saved_models WHERE number = ?', number) ?? '';
  }

  /** A given model takes over at once, and a refit starts in the shadow. */
  add(record: Omit<ModelRecord, 'number' | 'role'>, saved: string): number {
    const { sensor, origin, created, note } = record;
    return this.db.transaction(() => {
      const number = (this.db.value('SELECT max(number) FROM models') ?? 0) + 1;
      this.#move(sensor, 'shadow', 'dismissed');
      if (origin === 'given') this.#move(sensor, 'current', 'retired');
      const role = origin === 'given' ? 'current' : 'shadow';
      const values = [number, sensor, role, origin, created, note];
      this.db.run('INSERT INTO models VALUES (?, ?, ?, ?, ?, ?)', ...values);
      this.db.run('INSERT INTO saved_models VALUES (?, ?)', number, saved);
      return number;
    });
  }

  /** Ends a shadow's trial, unless a rollback has done so. */
  decide({ number, sensor }: ModelRecord, role: 'current' | 'dismissed', note: string): void {
    this.db.transaction(() => {
      if (!this.running().some((each) => each.number === number && each.role === 'shadow')) return;
      if (role === 'current') this.#move(sensor, 'current', 'retired');
      this.#move(sensor, 'shadow', role);
      this.db.run('UPDATE models SET note = ? WHERE number = ?', note, number);
    });
  }

  /** Puts back the model that was in use before: of this sensor, or of the one with the newest model. */
  rollBack(sensor?: string): { sensor: string; from: number; to: number } {
    return this.db.transaction(() => {
      const all = this.all();
      const names = [...new Set(all.map((each) => each.sensor))];
      if (sensor !== undefined && !names.includes(sensor)) {
        const message = `There is no sensor ${describeValue(sensor)}. ${suggestName(sensor, names)}`;
        throw new HmError('invalid-option', message);
      }
      const latest = (role: string, name?: string) =>
        all.findLast((each) => each.role === role && each.sensor === (name ?? each.sensor));
      const from = latest('current', sensor);
      const to = from && latest('retired', from.sensor);
      if (!to) throw new HmError('invalid-option', 'There is no earlier model to go back to.');
      this.#move(to.sensor, 'shadow', 'dismissed');
      this.#move(to.sensor, 'current', 'dismissed');
      const note = `Put back in place of model ${from.number}.`;
      this.db.run("UPDATE models SET role = 'current', note = ? WHERE number = ?", note, to.number);
      return { sensor: to.sensor, from: from.number, to: to.number };
    });
  }

  /** A model's live sensor, as it was when it had been fed the rows up to a place. */
  snapshot(number: number): { fed: number; saved: string } | undefined {
    const sql = 'SELECT fed, saved FROM snapshots WHERE number = ?';
    return this.db.all<{ fed: number; saved: string }>(sql, number).at(0);
  }

  saveSnapshot(number: number, fed: number, saved: string): void {
    this.db.run('REPLACE INTO snapshots VALUES (?, ?, ?)', number, fed, saved);
  }

  #move(sensor: string, from: ModelRecord['role'], to: ModelRecord['role']): void {
    const which = 'SELECT number FROM models WHERE sensor = ? AND role = ?';
    if (to !== 'current') {
      this.db.run(`DELETE FROM snapshots WHERE number IN (${which})`, sensor, from);
    }
    this.db.run(`UPDATE models SET role = ? WHERE number IN (${which})`, to, sensor, from);
  }
}
