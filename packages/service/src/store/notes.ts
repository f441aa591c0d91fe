import type { TableSchema } from '@hm/pipeline';
import type { Database } from './database.js';
import type { StoredColumn } from './table.js';

/** How a source's rows are stored. */
export interface Layout {
  /** What tells its rows apart: its clock, its time and its key. */
  readonly identity: string;
  /** A cell names its column by its place here, so this list only grows. */
  readonly columns: readonly StoredColumn[];
  /** How training read its files. */
  readonly schema?: TableSchema;
}

interface Named {
  /** The store's own, so that two services never give a forecast the same id. */
  id: string;
  isReplay: boolean;
  [source: `layout:${string}`]: Layout;
  [source: `resume:${'source' | 'files'} ${string}`]: string;
  /** The place of the last forecast that an output has had. */
  [output: `sent:${string}`]: number;
  /** The time of the latest result when a refit was last tried. */
  [sensor: `refit:${string}`]: number;
}

/** Small facts by name. */
export class Notes {
  constructor(private readonly db: Database) {}

  get<Name extends keyof Named>(name: Name): Named[Name] | undefined {
    const text = this.db.value<string>('SELECT value FROM notes WHERE name = ?', name);
    return text === undefined ? undefined : (JSON.parse(text) as Named[Name]);
  }

  set<Name extends keyof Named>(name: Name, value: Named[Name]): void {
    this.db.run('REPLACE INTO notes VALUES (?, ?)', name, JSON.stringify(value));
  }
}
