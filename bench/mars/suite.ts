// `pnpm bench mars [speed] [sweep] [features] [parents] [coverage] [accuracy]`, or the ids of single
// cases; by default all.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DATA, formatRatio, formatTime, hasPeer, printTable, runPeer } from '../harness.js';
import { crossValidation, gasTurbine } from './accuracy.js';
import { CASES, NORMAL, type Case } from './cases.js';
import { coverageTable } from './coverage.js';
import { runEarth } from './earth.js';
import { timeFeatures } from './features.js';
import type { Timing } from './ours.js';
import { timeParents } from './parents.js';
import { SWEEP } from './sweep.js';

const chosen = process.argv.slice(2);
const hasEarth = hasPeer("R's earth", 'Rscript', ['-e', 'library(earth)']);

const isChosen = (id: string): boolean => chosen.length === 0 || chosen.includes(id);

function compare({ id, work, data, settings, runs, rolling, earthInput }: Case) {
  const script = fileURLToPath(new URL('ours.ts', import.meta.url));
  const ours = runPeer(process.execPath, [...process.execArgv, script, id]) as Timing;
  const given = data();
  const x = earthInput?.(given.x) ?? given.x;
  const earth = hasEarth ? runEarth({ ...given, x }, settings, runs, rolling) : undefined;
  const steps = rolling?.steps ?? 1;
  return {
    work,
    earth: earth ? formatTime(earth.ms / steps) : '–',
    ours: formatTime(ours.ms / steps),
    'times faster': formatRatio(earth?.ms, ours.ms),
    "RSS ÷ earth's": earth ? (ours.rss / earth.rss).toFixed(3) : '–',
    'our first call': formatTime(ours.firstMs / steps),
    'our peak memory': `${Math.round(ours.megabytes)} MB`,
  };
}

for (const [group, all] of Object.entries({ speed: [...CASES, ...NORMAL], sweep: SWEEP })) {
  const cases = all.filter(({ id }) => isChosen(group) || isChosen(id));
  if (cases.length > 0) printTable(cases.map(compare));
}
if (isChosen('features')) printTable(timeFeatures(hasEarth));
if (isChosen('parents')) printTable(timeParents());
if (isChosen('coverage')) printTable(coverageTable());
if (isChosen('accuracy')) {
  if (hasEarth && existsSync(DATA)) [gasTurbine(), crossValidation()].forEach(printTable);
  else console.log('Accuracy needs earth and ../shared, so it is not measured.');
}
