import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { MarsSettings } from '@hm/mars';
import {
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
} from '../harness.js';
import { CASES, type Case } from './cases.js';
import { timeFeatures } from './features.js';
import type { Timing } from './ours.js';
import { timeParents } from './parents.js';

const EARTH_NAMES = {
  maxDegree: 'degree',
  maxTerms: 'nk',
  penalty: 'penalty',
  threshold: 'thresh',
};

const script = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const folder = scratchFolder();

function timeEarth({ data, settings, runs, rolling }: Case): Pick<Timing, 'ms' | 'rss'> {
  const { x, y, weights } = data();
  const columns = [...Object.values(x), y, weights ?? y];
  const file = join(folder, 'data.bin');
  writeFileSync(file, Buffer.concat(columns.map((values) => new Uint8Array(values.buffer))));
  const earthArguments = Object.entries(EARTH_NAMES)
    .filter(([ours]) => ours in settings)
    .map(([ours, theirs]) => `${theirs} = ${String(settings[ours as keyof MarsSettings])}`)
    .concat(`weights = ${weights ? 'w' : 'NULL'}`);
  const { window = 0, lags = 0, steps = 0 } = rolling ?? {};
  const sizes = [y.length, columns.length - 2, runs, window, lags, steps].map(String);
  const args = [script('earth.R'), file, ...sizes, earthArguments.join(', ')];
  return runPeer('Rscript', args) as Timing;
}

const chosen = process.argv.slice(2);
const hasEarth = hasPeer("R's earth", 'Rscript', ['-e', 'library(earth)']);

const isChosen = (id: string): boolean => chosen.length === 0 || chosen.includes(id);

const fits = CASES.filter(({ id }) => isChosen(id)).map((benchmark) => {
  const args = [...process.execArgv, script('ours.ts'), benchmark.id];
  const ours = runPeer(process.execPath, args) as Timing;
  const earth = hasEarth ? timeEarth(benchmark) : undefined;
  const steps = benchmark.rolling?.steps ?? 1;
  return {
    work: benchmark.work,
    earth: earth ? formatTime(earth.ms / steps) : '–',
    ours: formatTime(ours.ms / steps),
    'times faster': formatRatio(earth?.ms, ours.ms),
    "RSS ÷ earth's": earth ? (ours.rss / earth.rss).toFixed(3) : '–',
    'our first call': formatTime(ours.firstMs / steps),
    'our peak memory': `${Math.round(ours.megabytes)} MB`,
  };
});
if (fits.length > 0) printTable(fits);
if (isChosen('features')) printTable(timeFeatures(folder, hasEarth));
if (isChosen('parents')) printTable(timeParents());
