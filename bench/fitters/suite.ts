// Arguments choose parts: `quality`, `small`, `large`.
import { hasPeer, printTable } from '../harness.js';
import { marsBesideEarth, treesBesideXgboost } from './quality.js';
import { MARS, timeCalls, TREES } from './speed.js';

const parts = process.argv.slice(2);
const isChosen = (part: string): boolean => parts.length === 0 || parts.includes(part);
const fitters = [
  [TREES, treesBesideXgboost, hasPeer('XGBoost', 'python3', ['-c', 'import xgboost, pandas'])],
  [MARS, marsBesideEarth, hasPeer('earth', 'Rscript', ['-e', 'library(earth)'])],
] as const;

for (const [fitter, compare, withPeer] of fitters) {
  if (withPeer && isChosen('quality')) {
    printTable(
      compare().map(({ name, rows, classes, ours, peer }) => ({
        set: name,
        rows: rows.toLocaleString('en'),
        classes: String(classes),
        [fitter.name]: ours.toFixed(4),
        peer: peer.toFixed(4),
        'ours ÷ peer': (ours / peer).toFixed(3),
      })),
    );
  }
  const table: Record<string, string>[] = [];
  for (const [part, rows] of Object.entries({ small: 2000, large: 100_000 })) {
    if (!isChosen(part)) continue;
    for (const classes of [2, 5, 0])
      table.push(...(await timeCalls(fitter, rows, classes, withPeer)));
  }
  if (table.length > 0) printTable(table);
}
