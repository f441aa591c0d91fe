import type { Executor, MonitorReport, Sensor, SensorConfig, Table } from '@hm/pipeline';
import type { IssuedForecast, Output, Row, Source } from './connect/connection.js';
import type { Exports } from './connect/folder.js';

export interface ServiceOptions {
  /** One for each target and horizon. One that differs from the last that was given takes over. */
  sensors: readonly Sensor[];
  /** The folder of the store. */
  state: string;
  /** Its `run`, and each source's `connection`. */
  config?: Pick<SensorConfig, 'run' | 'sources'>;
  /** Where the config's relative paths start. Default: the working folder. */
  folder?: string;
  /** These go before the config's. Port 0 takes any that is free. */
  host?: string;
  port?: number;
  /** By source, files to watch. */
  exports?: Readonly<Record<string, Exports>>;
  /** Connections of your own, by name. An output is opened again after each failure. */
  sources?: Readonly<Record<string, Source>>;
  outputs?: Readonly<Record<string, () => Promise<Output>>>;
  /** Plays recorded rows. No source is read and no output is written. */
  replay?: Replay;
  /** Runs the refits. Default: a worker thread. */
  executor?: Executor;
  /** The plant's clock, for a simulation. Default: `Date.now`. */
  now?: () => number;
  onNotice?: (notice: Notice) => void;
}

/** A forecast as it was issued, with its result once that is known. */
export interface ListedForecast extends IssuedForecast {
  actual?: number;
}

export interface Service {
  /** Of the operator's page. */
  readonly url: string;
  /**
   * Resolves once the rows are on disk and their forecasts are issued. It takes all or none.
   *
   * @param at - Where row order is time: the number of the first row, from 0. Default: after the last.
   */
  add(source: string, rows: readonly Row[] | Table, at?: number): Promise<void>;
  /** The latest, in order of issue. Default: 50,000. */
  forecasts(last?: number): Promise<ListedForecast[]>;
  health(): Health;
  /** Resolves once a replay has ended, the latest results have been acted on, and no refit is running. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

/** Recorded rows, to be played as if they were arriving. */
export interface Replay {
  /** By source. */
  tables: Readonly<Record<string, Table>>;
  /** The time of the first event to forecast. Default: the first after training. */
  from?: number;
  /** How many usual steps between events pass in a second. Default: 0.5. */
  speed?: number;
}

/** Something that the service did by itself, or that someone should look at. */
export interface Notice {
  level: 'note' | 'warning';
  message: string;
}

/** How a service is doing. Ages are in seconds, and null before the first row or forecast. */
export interface Health {
  /** `failing` while rows or forecasts cannot be stored. `degraded` if anything else is down or stale. */
  status: 'ok' | 'degraded' | 'failing';
  /** What is wrong now, each after the part at fault. */
  faults: string[];
  /** Forecasts that wait for a source or for their cut-off. */
  due: number;
  sources: {
    name: string;
    isDown: boolean;
    age: number | null;
    isStale: boolean;
    /** Since the start: rows taken, and rows that could not be read. */
    rows: number;
    rejected: number;
  }[];
  outputs: { name: string; isDown: boolean; unsent: number }[];
  sensors: {
    name: string;
    model: number;
    shadow: number | null;
    isRefitting: boolean;
    monitor: MonitorReport['status'];
    age: number | null;
    isStale: boolean;
  }[];
}
