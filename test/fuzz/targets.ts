import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadGbtree, loadLightgbm, loadXgboost } from '@hm/gbtree';
import { parseTable, profileTable, readConfig } from '@hm/pipeline';
import { FORMATS } from '../fixtures/formats';
import { labExport, plantConfig } from '../fixtures/plant';
import { readFixtures } from '../fixtures/read';
import { mutateBytes, mutateJson, mutateText, pick } from './mutate';

const savedFiles = readFixtures().map(({ name, file }) => {
  const { load, use, explore } = FORMATS[file.format];
  const text = JSON.stringify(file);
  return {
    name,
    mutate: (random) => mutateJson(random, text),
    read: load,
    // Drawing a report takes as long as dozens of other cases.
    every: file.format === 'hm-evaluation' ? 10 : 1,
    uses: [use, explore ?? [], JSON.stringify].flat(),
  };
});

const peerFile = (name) =>
  readFileSync(new URL(`../../packages/gbtree/test/fixtures/${name}`, import.meta.url));
const ones = (model) => Array(30).fill(model.schema.map(() => 1));
const peerModels = [
  ['XGBoost JSON', loadXgboost, mutateJson, peerFile('xgboost.json').toString()],
  ['XGBoost text', loadXgboost, mutateText, peerFile('xgboost.json').toString()],
  ['XGBoost UBJSON', loadXgboost, mutateBytes, peerFile('xgboost.ubj')],
  [
    'LightGBM',
    loadLightgbm,
    mutateText,
    peerFile('lightgbm.txt')
      .toString()
      .replace(/\n\[(?!categ).*/g, ''),
  ],
].map(([name, read, mutate, original]) => ({
  name,
  mutate: (random) => mutate(random, original),
  read,
  uses: [
    (model) => model.predict(ones(model)),
    (model) => model.shap(ones(model)),
    (model) => loadGbtree(JSON.stringify(model)),
  ],
}));

const config = {
  name: 'config',
  mutate: (random) => mutateJson(random, JSON.stringify(plantConfig)),
  read: (text) => readConfig(JSON.parse(text)),
  uses: [readConfig],
};

const lines = (head, line) => [...head, ...Array.from({ length: 8 }, (_, i) => line(i))].join('\n');
const EXPORTS = {
  lab: labExport,
  dates: lines(
    ['Date,Time,Stamp,Day,Serial date,"Flow, m3",Mn'],
    (i) =>
      `3/${i + 9}/21,${i + 1}:05 PM,2021-10-31T0${i}:30:00.5+02:00,${i + 1} Mar 2021,4427${i}.25,"1,23${i}.5",<0.0${i}`,
  ),
  long: lines(
    ['Tag,Timestamp,Value,Quality'],
    (i) => `T${i % 2},2021-10-31 0${i >> 1}:30,${i}.5,Good`,
  ),
  'side by side': lines(
    ['Export', '', 'Time\tA\tTime\tB'],
    (i) => `2021-03-28 0${i}:00\t${i}e2\t2021-03-28 0${i}:10\t${i}%`,
  ),
  'JSON Lines': lines([], (i) =>
    JSON.stringify({ t: `2021-03-1${i}`, a: i / 3, b: i > 3, c: null }),
  ),
};
const READ_OPTIONS = [
  {},
  {},
  { timeZone: 'Europe/Berlin' },
  { dateOrder: 'dmy', decimal: ',' },
  { header: false },
];
const tables = Object.entries(EXPORTS).map(([name, text]) => ({
  name: `${name} table`,
  mutate(random) {
    const { input, changes } = random.below(10)
      ? mutateText(random, text)
      : mutateBytes(random, pick(random, [Buffer.from, gzipSync])(text));
    return { input: [input, pick(random, READ_OPTIONS)], changes };
  },
  read: ([contents, options]) => parseTable(contents, options),
  uses: [(table) => table.toRows(), (table) => profileTable(table)],
}));

/** The readers. Each has a way to `mutate` a good file, to `read` the result, and to use what it read. */
export const TARGETS = [...savedFiles, ...peerModels, config, ...tables];
