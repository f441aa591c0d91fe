// Input forms and awkward shapes, in search of slow corners.
import { createRandom, median } from '@hm/core';
import { Matrix } from 'ml-matrix';
import { friedman, full, type Case, type Data } from './cases.js';

type Columns = Data['x'];

const mapColumns = <T>(x: Columns, change: (values: Float64Array) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(x).map(([name, values]) => [name, change(values)]));

const objectsOf = (x: Columns): Record<string, number>[] =>
  Array.from(x.x0, (_, i) => mapColumns(x, (values) => values[i]));

const arraysOf = (x: Columns): number[][] => objectsOf(x).map((row) => Object.values(row));

const LEVELS = 100;

function withGaps(): Data {
  const { x, y } = friedman(20_000, 10);
  const random = createRandom(1);
  return { x: mapColumns(x, (values) => values.map((v) => (random.below(10) ? NaN : v))), y };
}

function withLevels(): Data {
  const { x, y } = friedman(5000, 10);
  const random = createRandom(1);
  const level = y.map(() => random.below(LEVELS));
  return { x: { ...x, level }, y: y.map((value, i) => value + 2 * (level[i] % 3)) };
}

function sorted(): Data {
  const { x, y } = friedman(20_000, 10);
  const order = [...y.keys()].sort((a, b) => x.x0[a] - x.x0[b]);
  const take = (values: Float64Array): Float64Array => Float64Array.from(order, (i) => values[i]);
  return { x: mapColumns(x, take), y: take(y) };
}

const usual = { data: () => friedman(20_000, 10), settings: {}, runs: 3 };

export const SWEEP: Case[] = [
  { ...usual, id: 'columns', work: '20,000 × 10, as typed columns' },
  { ...usual, id: 'arrays', work: 'as array rows', ourInput: arraysOf },
  { ...usual, id: 'objects', work: 'as object rows', ourInput: objectsOf },
  { ...usual, id: 'matrix', work: 'as a `Matrix`', ourInput: (x) => new Matrix(arraysOf(x)) },
  { ...usual, id: 'sorted', work: 'sorted by an input', data: sorted },
  {
    ...usual,
    id: 'missing',
    work: '90% missing',
    data: withGaps,
    earthInput: (x) =>
      mapColumns(x, (values) => {
        const fill = median(values);
        return values.map((value) => (Number.isNaN(value) ? fill : value));
      }),
  },
  {
    id: 'levels',
    work: `5,000 × 10 and ${LEVELS} levels`,
    data: withLevels,
    settings: {},
    runs: 1,
    ourInput: (x) => ({ ...x, level: Array.from(x.level, (code) => `L${code}`) }),
    earthInput: ({ level, ...x }) => {
      for (let code = 1; code < LEVELS; code++) x[`is${code}`] = level.map((v) => +(v === code));
      return x;
    },
  },
  {
    id: 'widest',
    work: '300 × 5,000, 21 terms',
    data: () => friedman(300, 5000),
    settings: full(1, 21),
    runs: 1,
  },
  {
    id: 'longest',
    work: '230,000 × 10, degree 2',
    data: () => friedman(230_000, 10),
    settings: { maxDegree: 2 },
    runs: 1,
  },
  {
    id: 'long-window',
    work: 'a moving-window step, w = 20,000',
    data: () => friedman(20_024, 5),
    settings: {},
    runs: 1,
    rolling: { window: 20_000, lags: 4, steps: 20 },
  },
];
