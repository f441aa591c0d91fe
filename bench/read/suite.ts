import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createWorkerPool, readTable } from '@hm/pipeline/node';
import { formatTime, hasPeer, median, printTable, runPeer, scratchFolder } from '../harness.js';
import { writeExport, type Form } from './files.js';

interface Case extends Form {
  title: string;
  files?: number;
  threads?: number;
  /** The CSV file is turned into this before it is read. */
  savedAs?: 'csv.gz' | 'xlsx' | 'parquet' | 'jsonl';
  /** What pandas must be told. We are told nothing. */
  pandas?: Record<string, unknown>;
}

const historian = { rows: 100_000, tags: 50 };
const cases: Record<string, Case> = {
  small: { title: '10,000 × 50', rows: 10_000, tags: 50 },
  plain: { title: '100,000 × 50', ...historian },
  large: { title: '1,000,000 × 50', rows: 1_000_000, tags: 50 },
  sections: { title: '1,000,000 × 50, two threads', rows: 1_000_000, tags: 50, threads: 2 },
  wide: { title: '10,000 × 800', rows: 10_000, tags: 800 },
  narrow: { title: '1,000,000 × 2', rows: 1_000_000, tags: 2 },
  digits: { title: '100,000 × 20, 17 digits', rows: 100_000, tags: 20, decimals: 'all' },
  status: {
    title: '100,000 × 50, 2% status words',
    ...historian,
    statusShare: 0.02,
    pandas: { na_values: ['Bad Input'] },
  },
  sparse: { title: '100,000 × 50, 90% blank', ...historian, blankShare: 0.9 },
  german: {
    title: '100,000 × 50, decimal commas, day first, CRLF',
    ...historian,
    style: 'german',
    pandas: { sep: ';', decimal: ',', dayfirst: true },
  },
  american: { title: '100,000 × 50, month first', ...historian, style: 'american' },
  lab: {
    title: '300,000 × 8, with identifiers and quoted text',
    rows: 300_000,
    tags: 8,
    style: 'lab',
  },
  long: {
    title: '1,000,000 samples of 100 tags, long, pivoted',
    rows: 10_000,
    tags: 100,
    style: 'long',
  },
  grouped: {
    title: '100,000 × 50, thousands marks',
    ...historian,
    style: 'grouped',
    pandas: { sep: '\t', thousands: ',' },
  },
  files: { title: '4 files of 100,000 × 50, one thread', ...historian, files: 4 },
  parallel: { title: '4 files of 100,000 × 50, two threads', ...historian, files: 4, threads: 2 },
  daily: { title: '200 files of 288 × 50', rows: 288, tags: 50, files: 200 },
  gzip: { title: '100,000 × 50, gzipped', ...historian, savedAs: 'csv.gz' },
  jsonl: { title: '50,000 × 50, JSON Lines', rows: 50_000, tags: 50, savedAs: 'jsonl' },
  parquet: { title: '100,000 × 50, Parquet', ...historian, savedAs: 'parquet' },
  xlsx: { title: '10,000 × 20, xlsx', rows: 10_000, tags: 20, savedAs: 'xlsx' },
};

const peerScript = fileURLToPath(new URL('peer.py', import.meta.url));
const hasPandas = hasPeer('pandas', 'python3', ['-c', 'import pandas, pyarrow, openpyxl']);
const folder = scratchFolder();

function peer(job: object): unknown {
  return runPeer('python3', [peerScript, JSON.stringify({ pandas: {}, threads: 1, ...job })]);
}

function writeFiles(form: Case): string[] {
  return Array.from({ length: form.files ?? 1 }, (_, part) => {
    const csv = join(folder, `${part}.csv`);
    writeExport(csv, form, part);
    if (!form.savedAs) return csv;
    const saved = join(folder, `${part}.${form.savedAs}`);
    if (form.savedAs === 'csv.gz') writeFileSync(saved, gzipSync(readFileSync(csv)));
    else peer({ files: [csv], convert: saved });
    return saved;
  });
}

async function measure(form: Case): Promise<Record<string, string>> {
  const { title, threads = 1, pandas = {} } = form;
  const files = writeFiles(form);
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const runs = bytes > 1e8 ? 3 : 5;
  const executor = threads > 1 ? createWorkerPool({ threads }) : undefined;
  const { rows } = await readTable(files, { executor });
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await readTable(files, { executor });
    times.push(performance.now() - start);
  }
  await executor?.close();
  const theirs = hasPandas
    ? (peer({ files, threads, pandas, runs }) as { ms: number; rows: number })
    : undefined;
  if (theirs && theirs.rows !== rows)
    throw new Error(`${title}: ${rows} rows, but pandas has ${theirs.rows}.`);
  for (const file of files) rmSync(file);
  const ours = median(times);
  return {
    file: title,
    MB: (bytes / 1e6).toFixed(0),
    readTable: formatTime(ours),
    pandas: theirs ? formatTime(theirs.ms) : '–',
    speed: theirs ? `${(theirs.ms / ours).toFixed(2)}×` : '–',
  };
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases);
const results: Record<string, string>[] = [];
for (const name of chosen) {
  if (!Object.hasOwn(cases, name))
    throw new Error(`The cases are: ${Object.keys(cases).join(', ')}.`);
  const { savedAs = 'csv.gz' } = cases[name];
  if (hasPandas || savedAs === 'csv.gz') results.push(await measure(cases[name]));
}
printTable(results);
