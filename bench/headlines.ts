// The headline figures of `docs/benchmarks.md` and the README, read from the suites' pages.
import { pageOf, partsOf, readPage, rowsOf, withPart, writePage } from './pages.js';

interface Headline {
  work: string;
  peer: string;
  /** `SUITE/PART`. */
  part: string;
  /** Matched against a row's cells, joined by ` | `. */
  rows: RegExp;
  /** The headings of the ratios. With several peers, the fastest counts. */
  columns?: string[];
  inReadme?: boolean;
}

const mars = { peer: "R's earth", part: 'mars/speed' };
const trees = { peer: 'the faster of XGBoost and LightGBM', columns: ['XGBoost', 'LightGBM'] };
const fits = { ...trees, part: 'gbtree/main' };
const reading = { peer: 'pandas', part: 'read/all', columns: ['speed'] };
const tables = { peer: 'pandas', columns: ['speed'] };
const detectors = { peer: 'scikit-learn', columns: ['ratio'] };

// prettier-ignore
const HEADLINES: Headline[] = [
  { work: '`hm train` on each of those tasks', peer: 'all seven peers together', part: 'sensor/tasks', rows: /./, inReadme: true },
  { work: 'MARS, 2,000 rows', ...mars, rows: /\b2,000 × 9, degree/, inReadme: true },
  { work: 'MARS, 100,000 rows', ...mars, rows: /\b100,000 × 20/, inReadme: true },
  { work: 'MARS, a moving-window step', ...mars, rows: /^a moving-window step/ },
  { work: 'Trees, 1,800 rows', ...fits, rows: /^small /, inReadme: true },
  { work: 'Trees, 500,000 rows', ...fits, rows: /^large /, inReadme: true },
  { work: 'Trees, 500,000 rows, two threads', ...fits, rows: /^large-threads / },
  { work: 'Trees, 500,000 rows, logistic loss', ...fits, rows: /^large-logistic / },
  { work: 'Trees, 500,000 rows, nine values a column', ...fits, rows: /^large-tied / },
  { work: 'Trees, predicting a batch', ...trees, part: 'gbtree/use', rows: /\| predict \d+ rows/ },
  { work: 'Isolation forest', ...detectors, part: 'anomaly/speed', rows: /^Forest/ },
  { work: 'Gaussian mixture, 100 columns', ...detectors, part: 'anomaly/sweep', rows: /^Mixture, wide/ },
  { work: 'As-of join', ...tables, part: 'link/asof', rows: /./ },
  { work: 'Resampling', ...tables, part: 'link/calls', rows: /^resample/ },
  { work: 'Reading CSV', ...reading, rows: /^(?!.*(JSON|Parquet|xlsx))/, inReadme: true },
  { work: 'Reading Parquet', ...reading, rows: /Parquet/, inReadme: true },
  { work: 'Ridge', peer: 'scikit-learn', part: 'learners/linear', rows: /^ridge/ },
  { work: 'PCA', peer: 'scikit-learn', part: 'select/all', rows: /^pca/, inReadme: true },
];

function savedRows(part: string): Partial<Record<string, string>>[] {
  const [suite, name] = part.split('/');
  return rowsOf(partsOf(readPage(pageOf(suite))).find((found) => found.name === name)?.text ?? '');
}

/** The least and the greatest ratio in a headline's rows, or none if they are not saved. */
function rangeOf({ work, part, rows, columns = ['times faster'] }: Headline): number[] {
  const ratios = savedRows(part)
    .filter((row) => rows.test(Object.values(row).join(' | ')))
    .map((row) => Math.min(...columns.map((key) => Number(/([\d.]+)×/.exec(row[key] ?? '')?.[1]))));
  if (ratios.length === 0 || ratios.some(Number.isNaN)) {
    console.error(`${part} has no ratio for "${work}", so that headline is left out.`);
    return [];
  }
  return [Math.min(...ratios), Math.max(...ratios)];
}

/** A table of the headlines, the fastest first, with the losses in bold. */
function speedTable(headlines: Headline[], folder: string): string {
  const rows = headlines
    .map((headline) => ({ ...headline, range: rangeOf(headline) }))
    .filter(({ range }) => range.length > 0)
    .sort((a, b) => b.range[0] - a.range[0])
    .map(({ work, peer, part, range }) => {
      const ratio = `${[...new Set(range)].join(' to ')}×`;
      const link = `[${work}](${folder}/${part.split('/')[0]}.md)`;
      return `| ${link} | ${peer} | ${range[0] < 1 ? `**${ratio}**` : ratio} |`;
    });
  return ['| work | peer | times as fast |', '| - | - | - |', ...rows].join('\n');
}

function accuracy(folder: string): string {
  const ratios = savedRows('sensor/tasks')
    .flatMap((row) => row['ours ÷ best peer'] ?? [])
    .map(Number);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (Number.isNaN(mean)) throw new Error('sensor/tasks has no column "ours ÷ best peer".');
  return (
    `On [${ratios.length} real plant tasks](${folder}/sensor.md), with default settings, the forecast ` +
    `error is **${mean.toFixed(2)} times** that of the best of seven peers, LightGBM among them ` +
    `(geometric mean). It is lower on ${ratios.filter((ratio) => ratio < 1).length} of them, and ` +
    `the worst ratio is ${Math.max(...ratios)}. These tasks were in view while the defaults were ` +
    'chosen, so expect less on a new plant.'
  );
}

/** Rewrites the part named `headlines` in the README and on the benchmark page. */
export async function writeHeadlines(): Promise<void> {
  for (const [path, folder, headlines] of [
    ['../docs/benchmarks.md', 'benchmarks', HEADLINES],
    ['../README.md', 'docs/benchmarks', HEADLINES.filter(({ inReadme }) => inReadme)],
  ] as const) {
    const page = new URL(path, import.meta.url);
    const text = `${accuracy(folder)}\n\n${speedTable(headlines, folder)}`;
    await writePage(page, withPart(readPage(page), 'headlines', text));
  }
}
