import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { HmError } from '@hm/core';
import { Database } from './database.js';
import { Forecasts } from './forecasts.js';
import { Models } from './models.js';
import { Notes } from './notes.js';
import { Results } from './results.js';
import { Rows } from './rows.js';

export const STORE_FILE = 'store.db';

const VERSION = 1;

/** `time` is on the sensor's clock. `received`, `issued` and `created` are milliseconds since 1970. */
const TABLES = `
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE rows (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, time REAL NOT NULL,
    key TEXT NOT NULL, received REAL NOT NULL, cells TEXT NOT NULL, UNIQUE (source, time, key));
  CREATE TABLE results (
    target TEXT, time REAL, key TEXT, value REAL NOT NULL, PRIMARY KEY (target, time, key)
  ) WITHOUT ROWID;
  CREATE TABLE due (
    cutoff REAL, sensor TEXT, key TEXT, trigger TEXT, time REAL NOT NULL, since REAL,
    PRIMARY KEY (cutoff, sensor, key, trigger)
  ) WITHOUT ROWID;
  CREATE TABLE forecasts (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, shadow INTEGER NOT NULL,
    sensor TEXT NOT NULL, target TEXT NOT NULL, time REAL NOT NULL, key TEXT NOT NULL,
    trigger TEXT NOT NULL, model INTEGER NOT NULL, issued REAL NOT NULL, baseline REAL,
    body TEXT NOT NULL, UNIQUE (id, shadow));
  CREATE INDEX forecasts_by_sensor ON forecasts (sensor, time);
  CREATE TABLE models (
    number INTEGER PRIMARY KEY, sensor TEXT NOT NULL, role TEXT NOT NULL, origin TEXT NOT NULL,
    created REAL NOT NULL, note TEXT NOT NULL);
  CREATE TABLE saved_models (number INTEGER PRIMARY KEY, saved TEXT NOT NULL);
  CREATE TABLE snapshots (number INTEGER PRIMARY KEY, fed INTEGER NOT NULL, saved TEXT NOT NULL);
  PRAGMA user_version = ${VERSION};`;

/** A lock of the operating system's, which ends with the process however that ends. */
async function lock(folder: string): Promise<Database> {
  const db = await Database.open(join(folder, 'service.lock'));
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return db;
  } catch (cause) {
    db.close();
    if (!(cause as Error).message.includes('database is locked')) throw cause;
    throw new HmError('io', `Another service holds ${folder}. Stop it, or use another folder.`);
  }
}

/** All that a service remembers, in one SQLite file. */
export class Store {
  readonly notes: Notes;
  readonly rows: Rows;
  readonly results: Results;
  readonly forecasts: Forecasts;
  readonly models: Models;

  private constructor(
    private readonly db: Database,
    private readonly held?: Database,
  ) {
    this.notes = new Notes(db);
    this.rows = new Rows(db, this.notes);
    this.results = new Results(db);
    this.forecasts = new Forecasts(db);
    this.models = new Models(db);
  }

  /** Opens a folder's store for the one service that may hold it, and makes it if need be. */
  static async hold(folder: string): Promise<Store> {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (cause) {
      throw new HmError('io', `Cannot make ${folder}: ${(cause as Error).message}.`, { cause });
    }
    const held = await lock(folder);
    return Store.#open(folder, held).catch((error: unknown) => {
      held.close();
      throw error;
    });
  }

  /** Opens a store beside the service that may be running on it. */
  static async visit(folder: string): Promise<Store> {
    if (existsSync(join(folder, STORE_FILE))) return Store.#open(folder);
    throw new HmError('io', `${folder} holds no store. Give the state folder of a service.`);
  }

  static async #open(folder: string, held?: Database): Promise<Store> {
    const db = await Database.open(join(folder, STORE_FILE));
    const store = new Store(db, held);
    try {
      // FULL: a commit outlasts a power cut, so a row may be acknowledged.
      db.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      const version = db.value('PRAGMA user_version') ?? 0;
      if (version > VERSION) {
        throw new HmError('newer-file', `${db.path} was written by a later release. Upgrade.`);
      }
      if (version === 0) {
        db.transaction(() => {
          db.exec(TABLES);
          store.notes.set('id', randomUUID());
        });
      }
      return store;
    } catch (error) {
      db.close();
      throw error;
    }
  }

  transaction<T>(work: () => T): T {
    return this.db.transaction(work);
  }

  close(): void {
    this.db.close();
    this.held?.close();
  }
}
