import type { Remedy, Envelope, Histogram } from '@hm/core';
import type {
  Comparison,
  CorrelationMatrix,
  ErrorAnalysis,
  ForecastScore,
  LagSearch,
  Trial,
} from '@hm/stats';
import type { Clock, Duration } from '../link/clock.js';
import type { Status } from '../forecast/status.js';
import type { ControlResponse } from '../response/state.js';

/** What marks an evaluation as one, for `@hm/report` to check. */
export const EVALUATION_ENVELOPE = { format: 'hm-evaluation', version: 1 } as const;

/** Forecasts of past events, in order of time: one array a field, one place an event. */
export interface Predictions {
  /** The data row of the target's source, from 1. */
  row: number[];
  /** Epoch milliseconds; a number from the time column; or the row index from 0. See the target's `clock`. */
  time: number[];
  actual: number[];
  predicted: number[];
  lower: number[];
  upper: number[];
  /** The last value that was known. */
  last: number[];
  status: Status[];
  /** Where the target has a spec: the chance of a result below it, and above it. */
  below?: number[];
  above?: number[];
}

/** What an alarm did about the results that were off spec. */
export interface AlarmCount {
  caught: number;
  missed: number;
  falseAlarms: number;
}

/** How good the chances of going off spec were. An event counts once for each limit. */
export interface ChanceScore {
  /** The share of the results that were off spec. */
  rate: number;
  /** Brier scores, of which lower is better: the chances', the rate's so far, and the last value's with its own errors. */
  brier: number;
  baseRateBrier: number;
  lastValueBrier: number;
  /** Chances in bins of a tenth: their mean, and how often the limit was then passed. */
  calibration: { chance: number; observed: number; count: number }[];
  /** An alarm whenever a chance reaches a threshold, and one whenever the last value was off spec. */
  alarms: (AlarmCount & { threshold: number })[];
  lastValueAlarm: AlarmCount;
}

/** One of the test's largest errors, and what its forecast leaned on. */
export interface Miss {
  /** Its place in the test's predictions. */
  index: number;
  reasons: string[];
  /** These add up to the forecast. The strongest comes first. */
  base: number;
  contributions: { column: string; effect: number }[];
}

/** How forecasts compare with the best that needs no model. */
export interface Skill {
  /** That baseline's name, such as `the last value`. */
  baseline: string;
  baselineMae: number;
  mae: number;
  /** `unclear` where the gain could be chance, or the run is too short to tell. */
  verdict: 'better' | 'unclear' | 'worse';
  sentence: string;
}

/** How a run of forecasts did. Abstentions are scored, with the last value as their forecast. */
export interface ForecastRun {
  score: ForecastScore;
  /** The last value, the mean of the last five, a tuned average, the median, and perhaps the same time yesterday. */
  baselines: (Comparison & { name: string })[];
  skill: Skill;
  /** What the intervals should cover, and what they did. */
  level: number;
  coverage: number;
  meanWidth: number;
  degraded: number;
  abstained: number;
  /** How many cells of the target in that period were impossible or misdated, and so are not scored. */
  setAside: number;
  /** Where the target has a spec. */
  chances?: ChanceScore;
  predictions: Predictions;
}

/** Something that the user should know or act on. */
export interface SensorWarning {
  code:
    | 'leak'
    | 'own-row'
    | 'interpolated'
    | 'stray-times'
    | 'no-gain'
    | 'coverage'
    | 'targets-removed'
    | 'rows-without-time'
    | 'low-match'
    | 'abstained'
    | 'small-test';
  /** Whole sentences, which say what to do. */
  message: string;
  columns?: string[];
  /** The setting of those columns that the message ends by advising. */
  remedy?: Remedy;
}

/** One candidate: its share of the blend, and its error alone. */
export interface LearnerResult {
  label: string;
  learner: string;
  on: 'change' | 'level';
  options: Record<string, unknown>;
  weight: number;
  /** On the folds that chose the blend. `null` where there were none. */
  validationMae: number | null;
  test: ForecastScore;
}

/** A plant column's part in the final model's forecasts, with all inputs made from it summed. */
export interface Driver {
  /** A column; the target itself for its earlier values; or a name for the clock. */
  name: string;
  unit?: string;
  /** The mean size of its effect in explanations, in the target's units. */
  impact: number;
  /** Its share of the trees' total gain. `null` without trees. */
  gain: number | null;
  /** For the 20 strongest, at up to 300 recent events: the column's value at the lag at which it acts, and its contribution. */
  values?: (number | null)[];
  contributions?: number[];
  /** Where the effect follows a sum of the column's values more closely, `values` holds that, and this says which. */
  sum?: string;
}

/** Consecutive events in groups: days, or where there is no clock of dates, equal runs. At most 400. */
export interface Trend {
  time: number[];
  min: number[];
  mean: number[];
  max: number[];
}

/** What happened to one column. */
export interface ColumnReport {
  name: string;
  source: string;
  unit?: string;
  description?: string;
  /** The share of the events that found a value. */
  matchRate: number;
  /** How many cells cleaning blanked, by reason: sentinel, limits, frozen or spike. */
  flags: Record<string, number>;
  /** Why the final model does not use it. */
  dropped?: {
    reason: 'empty' | 'constant' | 'correlated' | 'collinear' | 'dependent' | 'weak';
    standIn?: string;
    correlation?: number;
  };
  /** Whether the leak screen made it arrive with the target. */
  suspect?: boolean;
  /** Whether it is known before its time. */
  planned?: boolean;
  /** Where it is not known at its own time: its delay in the clock's units, and what else it waits for. */
  late?: { delay: number; withTarget: boolean; availableAt?: string };
  /** These three are given for the target and up to 60 columns: those used, and those most flagged. */
  histogram?: Histogram;
  trend?: Trend;
  /** Up to 100 of the flagged cells. `time` is `null` for a cell without one. */
  flagged?: { time: number | null; value: number; reason: string }[];
}

/** What happened to the data. */
export interface DataReport {
  /** The rows of the target's source, those with a target, and those in which the plant stood still. */
  rows: number;
  measured: number;
  stopped: number;
  /** `matchRate` is the share of the events that found a value in any of the source's columns. */
  sources: { name: string; columns: number; matchRate: number }[];
  target: ColumnReport;
  /** The possible inputs. */
  columns: ColumnReport[];
  /** The sources' other columns, and why each is no input. */
  ignored?: {
    name: string;
    source: string;
    reason: 'config' | 'key' | 'weight' | 'time' | 'text';
  }[];
  /** How many columns were left after each stage, from the possible inputs to those used. */
  funnel: { stage: string; columns: number }[];
  /** Among the target and up to 40 inputs. */
  correlation: CorrelationMatrix;
  /** Of the inputs. A lag counts events. */
  lags: LagSearch;
}

/** All that training found, as plain data. `hm train` writes it as `evaluation.json`. */
export interface Evaluation extends Envelope<'hm-evaluation'> {
  target: {
    name: string;
    unit?: string;
    clock: Clock;
    /** The zone of the target's source, in which a report shows times. */
    timeZone?: string;
    horizon?: Duration;
    delay?: Duration;
    /** The usual time from one event to the next, in the clock's units. */
    step: number;
    /** The key that training found, and how the rows between samples are filled. */
    key?: string;
    sampling?: 'held' | 'interpolated';
    /** The error that counts as a hit. */
    tolerance?: number;
    spec?: { min?: number; max?: number };
  };
  skill: Skill;
  /** Where the gain rests on columns of the target's own row that nobody has confirmed: those, and the error without them. */
  reliance?: { columns: string[]; mae: number };
  /** The result in plain sentences. */
  verdict: string[];
  warnings: SensorWarning[];
  /** The walk-forward test, which choosing and tuning never saw. */
  test: ForecastRun & { refitEvery: number };
  learners: LearnerResult[];
  /** The strongest first. */
  drivers: Driver[];
  /** One for each column that the config marks as a control. */
  responses?: ControlResponse[];
  /** The ten largest, the worst first. */
  misses?: Miss[];
  /** The final fit of the MARS learner, even with no weight: open it with `loadMars`. */
  mars?: {
    model: object;
    on: 'change' | 'level';
    /** The median and the usual range of each input that it uses. */
    inputs: Record<string, { centre: number; min: number; max: number; unit?: string }>;
  };
  errors: ErrorAnalysis;
  data: DataReport;
  /** For each learner that was tuned. A loss is the mean absolute error on the folds. */
  tuning: { label: string; history: Trial[] }[];
}
