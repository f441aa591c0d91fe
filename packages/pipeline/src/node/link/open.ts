import { inProcess, type Executor, type ProgressOptions } from '@hm/core';
import { Table, type ReadNote, type ReadOptions, type ReadSource } from '@hm/table';
import {
  diskFile,
  Notes,
  Overlaps,
  requestOf,
  streamAll,
  survey,
  timeOf,
  type Scanner,
} from '@hm/table/internal/read';
import { listFiles, type Paths } from '@hm/table/node';
import type { FilterFactory } from '../../link/options.js';
import { reduceChunks } from '../../link/stream/reduce.js';
import { Reducer, type Reduction, type ReductionPlan } from '../../link/stream/reducer.js';
import { loadFilter, type FilterReference } from './filter.js';
import { guessPlan, placesInGuess, type Planner } from './guess.js';
import { reduceFile, type ReducedFile, type ReduceJob } from './job.js';
import { cellsInSeams, seamsOf } from './seams.js';

/** The options of work on files. Progress counts files, once for each pass over them. */
export interface FileOptions extends ProgressOptions {
  /** How the files are read. */
  read?: Omit<ReadOptions, keyof ProgressOptions>;
  /** Reduces several files at once, if it is a worker pool. Default: this thread. */
  executor?: Executor;
  /**
   * Past-only cleaning of each tag. A function runs in this thread, through one file after another.
   * A reference runs on the executor.
   */
  filter?: FilterFactory | FilterReference;
}

/** Files whose types are known, and which may already have been reduced. */
export interface OpenFiles {
  readonly source: ReadSource;
  readonly filter: FilterFactory | undefined;
  /** The reduction of each part of the source, where rows that two files share count once. */
  reduce: (plan: ReductionPlan) => Promise<Reduction[]>;
  notes(): readonly ReadNote[];
}

/** The most cells of overlapping rows that are held. Beyond it, the files are read one after another. */
const MAX_SEAM_CELLS = 2 ** 24;

/** Reduces the rows in which files overlap, after the reader's own rule has removed the repeats. */
async function reduceSeams(
  files: readonly ReducedFile[],
  reducer: Reducer,
  time: string | undefined,
): Promise<{ reduction: Reduction; notes: ReadNote[] }> {
  const overlaps = new Overlaps(time);
  const notes: ReadNote[] = [];
  for (const { report, seamChunks } of files) {
    const own = new Notes(report.file);
    const file = { name: report.file, chunks: () => seamChunks.map((chunk) => new Table(chunk)) };
    for await (const chunk of overlaps.fresh(file, () => report.layout === 'wide', own)) {
      reducer.add(chunk);
    }
    notes.push(...own.list());
  }
  return { reduction: reducer.finish(), notes };
}

/**
 * Infers the types of a source's files, and in the same pass reduces them by a guess at the plan.
 * Each file is always a job of its own, so the number of threads changes no bit.
 */
export async function openFiles(
  paths: Paths,
  { read = {}, executor = inProcess, filter: given, ...progress }: FileOptions,
  planner: Planner,
): Promise<OpenFiles> {
  const request = requestOf({ ...read, ...progress });
  const files = await Promise.all((await listFiles(paths)).map(diskFile));
  const filter = await loadFilter(given);
  const inTurn = typeof given === 'function';
  const guess = inTurn ? undefined : await guessPlan(files[0], request, planner);
  const results: ReducedFile[] = [];

  /** Reads some of the files, and keeps each one's latest result. */
  const pass = async (
    jobs: (Pick<ReduceJob, 'readings' | 'planned' | 'seams'> & { index: number })[],
  ): Promise<ReducedFile[]> => {
    const shared = { settings: request.settings, filter: inTurn ? undefined : given };
    const inputs = jobs.map((job) => ({ ...job, ...shared, path: files[job.index].name }));
    const outputs = await executor.run(reduceFile, inputs, progress);
    jobs.forEach(({ index }, i) => (results[index] = outputs[i]));
    return outputs;
  };
  const scanner: Scanner = async (jobs) =>
    (await pass(jobs.map((job) => ({ ...job, planned: guess })))).map(({ report }) => ({
      report,
      chunks: [],
    }));
  const { schema, scans, readings } = await survey(files.length, scanner, request, false);
  const plans = readings.map((own) => ({ schema, readings: own }));
  const scanned = scans.flatMap(({ report }) => report.notes);
  const source = streamAll(files, { plans, notes: scanned }, progress.signal);
  let seamNotes: ReadNote[] = [];

  const reduce = async (plan: ReductionPlan): Promise<Reduction[]> => {
    if (inTurn) return [await reduceChunks(source, plan, filter)];
    const planned = { formats: schema.columns, plan };
    const jobs = readings.map((own, index) => ({ index, readings: own, planned }));
    const places = placesInGuess(guess, planned);
    if (!places) await pass(jobs);
    else {
      results.forEach((result, index) => {
        results[index] = { ...result, reduction: places.map((place) => result.reduction[place]) };
      });
    }
    const covered = results.map((result) => result.covered);
    const seams = seamsOf(covered);
    if (cellsInSeams(covered, seams) > MAX_SEAM_CELLS) {
      results.length = 0;
      return [await reduceChunks(source, plan, filter)];
    }
    await pass(jobs.flatMap((job, i) => (seams[i].length > 0 ? { ...job, seams: seams[i] } : [])));
    const shared = await reduceSeams(results, new Reducer(plan, filter), timeOf(schema));
    seamNotes = shared.notes;
    return [...results.map(({ reduction }) => reduction), shared.reduction];
  };
  // A pass of the source itself has noted the overlaps already.
  const notes = () => (source.notes === scanned ? [...scanned, ...seamNotes] : source.notes);
  return { source, filter, reduce, notes };
}
