import type { LeakSuspect } from '@hm/stats';
import type { TableSchema } from '@hm/table';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import type { Fit } from '../fit/fit.js';
import type { Assessment } from '../forecast/model.js';
import type { Event } from '../history/events.js';
import type { Evaluation } from './evaluation.js';
import type { FlagBook } from './flags.js';

/** The candidates' forecasts of some events, which are places in the training timeline. */
export interface Forecasts extends Assessment {
  readonly events: Int32Array;
}

/** All that training did, from which its evaluation is written. */
export interface Findings extends Pick<Evaluation, 'test' | 'tuning'> {
  readonly settings: Settings;
  readonly schemas: Readonly<Record<string, TableSchema>>;
  readonly linked: {
    readonly test: readonly Event[];
    readonly leaks: readonly LeakSuspect[];
    readonly flags: FlagBook;
    readonly rowsGiven: number;
  };
  readonly data: TrainingData;
  readonly fitted: {
    readonly final: Fit;
    readonly test: Forecasts;
    readonly validation: Forecasts;
  };
  /** The candidates' shares. */
  readonly weights: readonly number[];
}

/** The target's cells that cleaning set aside. */
export const impossibleResults = ({ data }: Findings): number[] =>
  data.history.log.rows
    .filter(({ reported, result }) => !Number.isNaN(reported) && Number.isNaN(result))
    .map(({ reported }) => reported);
