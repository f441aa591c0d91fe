import type { ColumnInfo } from '@hm/table/internal';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import type { Fit } from '../fit/fit.js';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import type { Evaluation } from './evaluation.js';
import type { FlagBook } from './flags.js';

/** A tag that is held back: it seems to be measured with the target, or worked out from earlier results. */
export interface Leak {
  readonly name: string;
  readonly kind: 'with-target' | 'from-results';
}

/** A history of the training data, and what was found on the way to it. */
export interface Linked {
  readonly history: History;
  /** The events whose results are known when the test begins, and those of the test. */
  readonly early: readonly Event[];
  readonly test: readonly Event[];
  readonly leaks: readonly Leak[];
  /** The tags that run in straight lines between samples, and so are delayed. */
  readonly interpolated: readonly string[];
  readonly flags: FlagBook;
  /** All the columns of each source. */
  readonly headers: ReadonlyMap<string, readonly ColumnInfo[]>;
  /** The rows of the target's source, those without a time, and those that were set aside for their times. */
  readonly rowsGiven: number;
  readonly timeless: number;
  readonly strays: readonly { row: number; time: number }[];
}

/** All that training did, from which its evaluation is written. */
export interface Findings extends Pick<
  Evaluation,
  'test' | 'tuning' | 'reliance' | 'drivers' | 'misses' | 'mars' | 'responses'
> {
  readonly settings: Settings;
  readonly linked: Linked;
  readonly data: TrainingData;
  readonly final: Fit;
  /** For each candidate: its share, its error on the folds, and its forecasts in the test. */
  readonly candidates: readonly {
    weight: number;
    validationMae: number;
    forecasts: readonly number[];
  }[];
}

/** The target's cells that cleaning set aside. */
export const impossibleResults = ({ data }: Findings): number[] =>
  data.history.log.rows.filter(({ isImpossible }) => isImpossible).map(({ cell }) => cell);
