import type { Executor, JobHandler, ProgressOptions } from '@hm/core';
import { joinSections } from '../read/combine/sections.js';
import { formatOf } from '../read/formats/open.js';
import type { ByteFile } from '../read/formats/records.js';
import { LARGE_FILE_BYTES } from '../read/frame/section.js';
import { checkLimit } from '../read/limits.js';
import { scan, scanHere, type Scan, type ScanJob, type Scanner } from '../read/survey.js';
import { diskFile } from './files.js';

/** The job that reads one file, or a section of it. */
export const scanFile: JobHandler<ScanJob & { path: string }, Scan> = {
  name: 'scanFile',
  run: async (job) => scan(await diskFile(job.path), job),
  transfer: ({ chunks }) => chunks.flat().map(({ values }) => values.buffer as ArrayBuffer),
};

/** Reads a large file of text a section a thread. Undefined where it must be read in one pass. */
async function scanSections(
  executor: Executor,
  file: ByteFile,
  job: ScanJob,
  { signal, onProgress }: ProgressOptions,
): Promise<Scan | undefined> {
  const count = Math.min(executor.threads, Math.floor((2 * file.size) / LARGE_FILE_BYTES));
  if (count < 2 || (await formatOf(file)) !== 'text') return undefined;
  const jobs = Array.from({ length: count }, (_, index) => ({
    ...job,
    path: file.name,
    section: { index, count },
  }));
  const scans = await executor.run(scanFile, jobs, { signal });
  const report = joinSections(scans.map((each) => each.report));
  if (!report) return undefined;
  const chunks = scans.flatMap((each) => each.chunks);
  const cells = chunks.flat().reduce((sum, { values }) => sum + values.length, 0);
  checkLimit('tableCells', cells, file.name);
  onProgress?.({ done: 1, total: 1 });
  return { report, chunks };
}

/** Runs passes over these files on an executor's threads. */
export function scanOn(executor: Executor, files: readonly ByteFile[]): Scanner {
  if (files.some(({ isInMemory }) => isInMemory)) return scanHere(files);
  return async (jobs, progress) => {
    if (jobs.length === 1) {
      const joined = await scanSections(executor, files[jobs[0].index], jobs[0], progress);
      return joined ? [joined] : scanHere(files)(jobs, progress);
    }
    const inputs = jobs.map((job) => ({ ...job, path: files[job.index].name }));
    return executor.run(scanFile, inputs, progress);
  };
}
