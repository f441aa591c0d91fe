// `pnpm bench anomaly [speed] [sweep] [quality]`; by default all.
import { printTable } from '../harness.js';
import { qualityTables } from './quality.js';
import { speedTable, sweepTable } from './speed.js';

const chosen = process.argv.slice(2);
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);
if (isChosen('speed')) printTable(speedTable());
if (isChosen('sweep')) printTable(sweepTable());
if (isChosen('quality')) qualityTables().forEach(printTable);
