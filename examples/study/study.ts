import { HmError, type ProgressOptions } from '@hm/core';
import { inProcess, type Executor } from '@hm/pipeline';
import type { Task } from '../task.js';
import { MOST_LAGS, planFigures, WINDOWS, type Configuration, type PlannedFigure } from './plan.js';
import { historyOf, sumErrors } from './score.js';

/** A line chart of the mean absolute error. A method that could not be fitted has no point. */
export interface Figure extends Omit<PlannedFigure, 'series'> {
  series: { label: string; points: { x: number; mae: number }[] }[];
}

/** The study's results, as plain data. Errors are in the target's units. */
export interface Study {
  title: string;
  target: string;
  /** How many rows every configuration forecast, and the first and last of them, from 0. */
  forecasts: { count: number; first: number; last: number };
  figures: Figure[];
  best: { configuration: Configuration; mae: number };
}

export interface StudyOptions extends ProgressOptions {
  /** The most rows to forecast. They are evenly spread. */
  forecasts: number;
  executor?: Executor;
}

/** Rows a job. It is fixed, so that the sums do not depend on the number of threads. */
const BLOCK = 100;

const keyOf = (configuration: Configuration): string => JSON.stringify(configuration);

/**
 * The longest window, which takes at most half the history, and the rows to forecast: after that
 * window and its lags, and before `start`, from where rows are kept for validation.
 */
function layOut(task: Task, forecasts: number): { longest: number; rows: number[] } {
  const { measured, known } = historyOf(task);
  const usable = measured.filter((row) => row < task.start && known[row] >= MOST_LAGS);
  const longest = WINDOWS.findLast((w) => 2 * w <= usable.length) ?? 0;
  const all = usable.filter((row) => measured[known[row] - longest] >= usable[0]);
  if (longest < 10 || all.length === 0) {
    throw new HmError(
      'invalid-shape',
      'The study needs more rows with a result: about 40, plus twice the delay.',
    );
  }
  const count = Math.min(forecasts, all.length);
  const rows = Array.from({ length: count }, (_, k) => all[Math.floor((k * all.length) / count)]);
  return { longest, rows };
}

/** Each configuration once, grouped by the forward pass that they share. */
function groupsOf(figures: PlannedFigure[]): Configuration[][] {
  const groups = new Map<string, Map<string, Configuration>>();
  for (const { configuration } of figures.flatMap((f) => f.series.flatMap((s) => s.points))) {
    const shared = JSON.stringify(configuration, ['method', 'w', 'I', 'L']);
    const group = groups.get(shared) ?? new Map<string, Configuration>();
    groups.set(shared, group.set(keyOf(configuration), configuration));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}

/** Figure 7's shaded region: the least error of any method on a history of each length. */
function withBestAvailable(figure: Figure): Figure {
  const all = figure.series.flatMap(({ points }) => points);
  const points = figure.series[0].points.map(({ x }) => ({
    x,
    mae: Math.min(...all.filter((point) => point.x <= x).map(({ mae }) => mae)),
  }));
  return { ...figure, series: [...figure.series, { label: 'best available', points }] };
}

/** Scores every configuration of the paper's study on the same rows, with a refit for each forecast. */
export async function runStudy(task: Task, options: StudyOptions): Promise<Study> {
  const { forecasts, executor = inProcess, ...progress } = options;
  const { title, target, x, y, delay } = task;
  const { longest, rows } = layOut(task, forecasts);
  const planned = planFigures(longest);
  const groups = groupsOf(planned);
  const jobs = Array.from({ length: Math.ceil(rows.length / BLOCK) }).flatMap((_, block) => {
    const part = rows.slice(block * BLOCK, (block + 1) * BLOCK);
    return groups.map((configurations) => ({ x, y, delay, configurations, rows: part }));
  });

  const errors = new Map<string, number>();
  const maeOf = (configuration: Configuration): number => errors.get(keyOf(configuration)) ?? 0;
  (await executor.run(sumErrors, jobs, progress)).forEach((sums, job) => {
    jobs[job].configurations.forEach((configuration, k) => {
      errors.set(keyOf(configuration), maeOf(configuration) + sums[k] / rows.length);
    });
  });

  const figures = planned.map(({ series, ...figure }): Figure => ({
    ...figure,
    series: series.map(({ label, points }) => ({
      label,
      points: points
        .map((point) => ({ x: point.x, mae: maeOf(point.configuration) }))
        .filter(({ mae }) => !Number.isNaN(mae)),
    })),
  }));
  const best = groups
    .flat()
    .reduce((least, other) => (maeOf(other) < maeOf(least) ? other : least));
  return {
    title,
    target,
    forecasts: { count: rows.length, first: rows[0], last: rows[rows.length - 1] },
    figures: figures.map((figure) => (figure.id === '7' ? withBestAvailable(figure) : figure)),
    best: { configuration: best, mae: maeOf(best) },
  };
}
