import { inProcess, progressChecks, type OptionShape, type ProgressOptions } from '@hm/core';
import type { Column, ColumnInfo } from '../table/column.js';
import { refuseAbbreviation } from './cells/zone-names.js';
import type { ByteFile } from './formats/records.js';
import type { Section } from './frame/section.js';
import {
  checkRepeatedHours,
  describeColumns,
  isStale,
  planReadings,
  type Reading,
} from './infer/plan.js';
import { checkLimit } from './limits.js';
import { settingChecks, type ReadSettings, type SavedSettings } from './options.js';
import { FilePass, type FileReport } from './pass.js';
import { loadSchema, SCHEMA_ENVELOPE, type ColumnFormat, type TableSchema } from './schema.js';

/** Options of every reader. */
export interface ReadOptions extends ReadSettings, ProgressOptions {
  /** The `schema` of an earlier read, or its JSON text. Its settings hold unless they are given again. */
  schema?: TableSchema | string;
}

export const readChecks: OptionShape<ReadOptions> = {
  ...settingChecks,
  ...progressChecks(),
  schema: loadSchema,
};

/** Checked options, with the saved settings filled in. */
export interface Request {
  settings: SavedSettings;
  saved: readonly ColumnFormat[];
  progress: ProgressOptions;
}

export function requestOf({ schema, onProgress, signal, ...given }: ReadOptions): Request {
  const saved = schema as TableSchema | undefined;
  const settings = { ...saved?.settings, ...given };
  if (saved?.settings.columns) settings.columns = { ...saved.settings.columns, ...given.columns };
  for (const { timeZone } of [settings, ...Object.values(settings.columns ?? {})]) {
    if (timeZone !== undefined && !saved?.settings.rules) refuseAbbreviation(timeZone);
  }
  return { settings, saved: saved?.columns ?? [], progress: { onProgress, signal } };
}

/** A pass over one of a source's files. */
export interface ScanJob {
  /** The file's position in the source. */
  index: number;
  settings: SavedSettings;
  readings: readonly Reading[];
  keepsChunks: boolean;
  /** Default: the whole file. */
  section?: Section;
}

/** Its result, as plain data. */
export interface Scan {
  report: FileReport;
  chunks: (readonly Column[])[];
}

/** Runs passes, in this thread or on others. */
export type Scanner = (jobs: ScanJob[], progress: ProgressOptions) => Promise<Scan[]>;

/** Reads one file. A wrong guess at the date order shows within days of data, and then it starts again at once. */
export async function scan(file: ByteFile, job: ScanJob, signal?: AbortSignal): Promise<Scan> {
  const { settings, readings, keepsChunks } = job;
  const pass = new FilePass(file, settings, readings, signal);
  const chunks: Scan['chunks'] = [];
  let cells = 0;
  for await (const batch of pass.batches(keepsChunks, job.section)) {
    const corrected = readings.length === 0 && !settings.dateOrder ? pass.correctedDates() : [];
    if (corrected.length > 0) return scan(file, { ...job, readings: corrected }, signal);
    for (const { columns, rows } of keepsChunks ? batch : []) {
      checkLimit('tableCells', (cells += rows * columns.length), file.name);
      chunks.push(columns);
    }
  }
  return { report: pass.report(), chunks };
}

/** Runs passes over these files in this thread. */
export function scanHere(files: readonly ByteFile[]): Scanner {
  return (jobs, progress) => {
    const run = (job: ScanJob): Promise<Scan> => scan(files[job.index], job, progress.signal);
    return inProcess.run({ name: 'scan', run }, jobs, progress);
  };
}

/** What reading all the cells of a source has settled. */
export interface Survey {
  schema: TableSchema;
  scans: Scan[];
  readings: Reading[][];
}

/** Reads every file, decides how each column is written, and reads again the files where a guess was wrong. */
export async function survey(
  files: number,
  scanner: Scanner,
  { settings, saved, progress }: Request,
  keepsChunks: boolean,
): Promise<Survey> {
  const jobs = Array.from({ length: files }, (_, index): ScanJob => ({
    index,
    settings,
    readings: saved,
    keepsChunks,
  }));
  const scans = await scanner(jobs, progress);
  const readings = planReadings(
    scans.map(({ report }) => report),
    settings,
    saved,
  );
  const stale = jobs
    .filter(({ index }) => isStale(scans[index].report, readings[index]))
    .map((job) => ({ ...job, readings: readings[job.index] }));
  for (const { index } of stale) scans[index].chunks = [];
  (await scanner(stale, { signal: progress.signal })).forEach((again, i) => {
    scans[stale[i].index] = again;
  });
  const reports = scans.map(({ report }) => report);
  reports.forEach(checkRepeatedHours);
  const columns = describeColumns(reports, readings, settings, saved);
  const foundLong = settings.foundLong ?? reports.find(({ long }) => long)?.long;
  const schema = {
    ...SCHEMA_ENVELOPE,
    settings: { ...settings, ...(foundLong && { foundLong }) },
    columns,
  };
  return { schema, scans, readings };
}

/** The column on which files and tags are matched: the first that holds times. */
export function timeOf({ columns }: { columns: readonly ColumnInfo[] }): string | undefined {
  return columns.find(({ type }) => type === 'time')?.name;
}
