import type { RunSettings } from '../config.js';
import type { Store } from '../store/store.js';
import type { Intake } from './intake.js';
import type { Log } from './log.js';
import type { SourceState } from './sources.js';
import type { Station } from './station.js';

/** What the parts of a running service share. */
export interface Context {
  readonly settings: RunSettings;
  readonly store: Store;
  /** By name. */
  readonly stations: ReadonlyMap<string, Station>;
  readonly intakes: ReadonlyMap<string, Intake>;
  readonly sources: ReadonlyMap<string, SourceState>;
  readonly outputs: readonly string[];
  /** The time of the first event to forecast, if not the first after training. */
  readonly from: number | undefined;
  /** The plant's clock, in milliseconds since 1970. A replay has its own. */
  readonly now: () => number;
  readonly log: Log;
  /** Aborts when the service stops. */
  readonly signal: AbortSignal;
}
