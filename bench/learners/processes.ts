// Simulated forecast errors and inputs, for the benchmark and for the tests of intervals and the monitor.
import type { Random } from '@hm/core';
import { createIntervals, createMonitor, summariseInputs, type MonitorReport } from '@hm/pipeline';

/** A stationary autoregression of variance 1. With `heavy`, its shocks are Student's t with 3 degrees. */
export function wander(
  random: Random,
  length: number,
  correlation: number,
  heavy = false,
): number[] {
  const shock = (): number =>
    random.normal() / (heavy ? Math.hypot(random.normal(), random.normal(), random.normal()) : 1);
  let level = random.normal();
  return Array.from(
    { length },
    () => (level = correlation * level + Math.sqrt(1 - correlation ** 2) * shock()),
  );
}

export interface ErrorKind {
  delay: number;
  /** `at` is 0 during calibration, and then runs to 1. */
  make(random: Random, at: number[]): number[];
}

export const ERROR_KINDS: Record<string, ErrorKind> = {
  independent: { delay: 0, make: (random, at) => wander(random, at.length, 0) },
  'heavy-tailed and autocorrelated': {
    delay: 8,
    make: (random, at) => wander(random, at.length, 0.8, true),
  },
  'the same, and very late': {
    delay: 30,
    make: (random, at) => wander(random, at.length, 0.8, true),
  },
  'heavy-tailed, autocorrelated and tripling': {
    delay: 8,
    make: (random, at) => wander(random, at.length, 0.7, true).map((e, i) => e * (1 + 2 * at[i])),
  },
  'falling to a third at once': {
    delay: 4,
    make: (random, at) => wander(random, at.length, 0.5).map((e, i) => (at[i] > 0 ? e / 3 : e)),
  },
  'drifting into bias': {
    delay: 6,
    make: (random, at) => wander(random, at.length, 0.6, true).map((e, i) => e + 3 * at[i]),
  },
  'calm and stormy by turns': {
    delay: 2,
    make: (random, at) =>
      wander(random, at.length, 0.97).map((v) => Math.exp(0.7 * v) * random.normal()),
  },
  'rounded, and mostly zero': {
    delay: 1,
    make: (random, at) =>
      at.map(() => (random.below(10) < 6 ? 0 : Math.round(1.5 * random.normal()))),
  },
  'zero for long stretches': {
    delay: 1,
    make: (random, at) => wander(random, at.length, 0.9).map((v) => (v > 0 ? 0 : random.normal())),
  },
};

/** The coverage of 90% intervals that start from 300 errors, over `length` more. */
export function coverageOf(kind: ErrorKind, random: Random, length: number): number {
  const { delay } = kind;
  const at = Array.from({ length: 300 + length }, (_, i) => Math.max(0, (i - 299) / length));
  const all = kind.make(random, at);
  const intervals = createIntervals(all.slice(0, 300 - delay), { delay });
  const errors = all.slice(300);
  const issued: ReturnType<typeof intervals.interval>[] = [];
  errors.forEach((_, i) => {
    if (i > delay) intervals.update(errors[i - delay - 1], issued[i - delay - 1]);
    issued.push(intervals.interval(0));
  });
  return errors.filter((error, i) => Math.abs(error) <= issued[i].upper).length / length;
}

/** One forecast of a target of 0, whose interval reaches `half` to each side. */
interface Moment {
  error: number;
  baselineError: number;
  half: number;
  inputs: number[];
}

export type Fault = (moment: Moment) => Partial<Moment>;

export const FAULTS: Record<string, Fault> = {
  'errors double': ({ error, half }) => ({ error: 2 * error, half: 2 * half }),
  'errors grow by half': ({ error, half }) => ({ error: 1.5 * error, half: 1.5 * half }),
  'a bias of one deviation': ({ error, half }) => ({ error: error + 1, half: half + 0.7 }),
  'intervals half as wide': ({ half }) => ({ half: half / 2 }),
  'an input shifts by 3 deviations': ({ inputs }) => ({ inputs: inputs.with(1, inputs[1] + 3) }),
  'an input freezes': ({ inputs }) => ({ inputs: inputs.with(1, 0.5) }),
};

export interface Plant {
  /** Of successive errors. */
  correlation: number;
  heavy: boolean;
  /** The results before the fault, and after it. */
  steady: number;
  faulty: number;
}

const TRAINING_ROWS = 1700;
const TEST_ROWS = 300;
const INPUT_CORRELATIONS = [0, 0.8, 0.9, 0.95, 0.98, 0.99];

/**
 * Monitors a model whose errors are 30% below the baseline's, with 12 inputs, asking for a report
 * every 10 results. Gives the first one that finds anything, and the results since the fault began.
 */
export function firstAlarm(
  random: Random,
  { correlation, heavy, steady, faulty }: Plant,
  fault: Fault = () => ({}),
): { delay: number; report: MonitorReport } | undefined {
  const start = TRAINING_ROWS + TEST_ROWS;
  const length = start + steady + faulty;
  const [errors, extra] = [0, 1].map(() => wander(random, length, correlation, heavy));
  const baselineErrors = errors.map((error, i) => error + extra[i]);
  const columns = [...INPUT_CORRELATIONS, ...INPUT_CORRELATIONS].map((c) =>
    wander(random, length, c),
  );
  const rows = errors.map((_, i) => columns.map((column) => column[i]));
  const half = Float64Array.from(errors, Math.abs).sort()[Math.floor(0.9 * length)];
  const monitor = createMonitor({
    errors: errors.slice(TRAINING_ROWS, start),
    baselineErrors: baselineErrors.slice(TRAINING_ROWS, start),
    inputs: summariseInputs(rows.slice(0, TRAINING_ROWS)),
  });
  for (let done = 0; done < steady + faulty; done += 10) {
    const moments = Array.from({ length: 10 }, (_, k) => {
      const i = start + done + k;
      const usual = { error: errors[i], baselineError: baselineErrors[i], half, inputs: rows[i] };
      return done < steady ? usual : { ...usual, ...fault(usual) };
    });
    monitor.observeInputs(moments.map(({ inputs }) => inputs));
    monitor.observe(
      moments.map(({ error, baselineError, half }) => ({
        actual: 0,
        predicted: error,
        baseline: baselineError,
        lower: error - half,
        upper: error + half,
      })),
    );
    const report = monitor.report();
    if (report.findings.length > 0) return { delay: done + 10 - steady, report };
  }
  return undefined;
}
