import type { JobHandler } from '@hm/core';
import type { Column, ColumnFormat } from '@hm/table';
import {
  conformer,
  diskFile,
  FilePass,
  type FileReport,
  type ScanJob,
} from '@hm/table/internal/read';
import { Reducer, type Reduction, type ReductionPlan } from '../../link/stream/reducer.js';
import { loadFilter, type FilterReference } from './filter.js';
import { Coverage, splitAtSeams, type Covered, type Span } from './seams.js';

/** How to reduce a source's files, and the columns that this was planned for. */
export interface FilePlan {
  readonly formats: readonly ColumnFormat[];
  readonly plan: ReductionPlan;
}

export interface ReduceJob extends Pick<ScanJob, 'settings' | 'readings'> {
  readonly path: string;
  /** Without one, the file is only scanned. */
  readonly planned?: FilePlan;
  readonly filter?: FilterReference;
  /** Stretches that other files cover too. Their rows are returned whole, and not reduced. */
  readonly seams?: readonly Span[];
}

export interface ReducedFile {
  /** The reader's evidence of the columns' types, and its notes. */
  readonly report: FileReport;
  readonly reduction: Reduction;
  readonly covered: Covered;
  readonly seamChunks: (readonly Column[])[];
}

async function run(job: ReduceJob): Promise<ReducedFile> {
  const { path, settings, readings, planned, seams = [] } = job;
  const pass = new FilePass(await diskFile(path), settings, readings);
  const reducer = planned && new Reducer(planned.plan, await loadFilter(job.filter));
  const conform = conformer(planned?.formats ?? []);
  const coverage = new Coverage(planned?.formats ?? []);
  const seamChunks: ReducedFile['seamChunks'] = [];
  for await (const batch of pass.batches()) {
    for (const chunk of batch.map(conform)) {
      const { inside, outside } = splitAtSeams(chunk, coverage.add(chunk), seams);
      if (inside) seamChunks.push(inside.columns);
      reducer?.add(outside);
    }
  }
  const reduction = reducer?.finish() ?? [];
  return { report: pass.report(), reduction, covered: coverage.covered, seamChunks };
}

/** The job that reads one file and reduces it in the same pass. */
export const reduceFile: JobHandler<ReduceJob, ReducedFile> = {
  name: 'reduceFile',
  run,
};
