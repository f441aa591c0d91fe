import { gzipSync } from 'node:zlib';
import { parseTable } from '@hm/table';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { cells, workbook } from './support.js';

const two = (number) => String(number).padStart(2, '0');
const clock = (date, hour = two(date.getUTCHours())) => `${hour}:${two(date.getUTCMinutes())}:00`;
const twelve = (date) => clock(date, date.getUTCHours() % 12 || 12);
const half = (date, am, pm) => (date.getUTCHours() < 12 ? am : pm);
const day = (date) => date.getUTCDate();

/** The reader knows no Finnish or Polish name, and no Korean one but that of the time. */
const LANGUAGES = {
  english: {
    words: 'Timestamp,Series,Reading,Flag,Units,Sample,Heat,Shell temperature',
    tags: ['draft', 'Shell_Avg', 'TI-101.PV', 'Si', 'feed rate'],
    delimiter: ',',
    time: (date) => `3/${day(date)}/2024 ${twelve(date)} ${half(date, 'AM', 'PM')}`,
  },
  finnish: {
    words: 'Hetki,Mittaus,Lukema,Laatu,Yksikkö,Näyte,Sulatus,Vaipan lämpö',
    tags: ['veto', 'vaippa', 'syöttö', 'pii', 'rikki'],
    delimiter: ';',
    time: (date) => `${day(date)}.3.2024 ${clock(date)}`,
  },
  polish: {
    words: 'Znacznik,Zmienna,Wartość,Jakość,Jednostka,Próbka,Wytop,Temperatura płaszcza',
    tags: ['ciąg', 'płaszcz', 'wsad', 'krzem', 'siarka'],
    delimiter: '\t',
    time: (date) => date.toISOString(),
  },
  korean: {
    words: '측정시각,항목,측정치,상태,단위,시료,용해,외피 온도 측정',
    tags: ['통풍', '외피', '공급', '규소', '유황'],
    delimiter: ',',
    time: (date) => `2024. 3. ${day(date)}. ${half(date, '오전', '오후')} ${twelve(date)}`,
  },
};
const UNITS = ['mbar', '°C', 't/h', '%', '°C'];

const samples = ({ times, tags }) =>
  times.flatMap((time, i) => tags.map((tag) => ({ time, i, tag, value: tag.values[i] })));
const byTag = (table) => table.tags.flatMap((tag) => samples({ ...table, tags: [tag] }));

/** Each gives its names and rows, and the columns that it has beside the time and the tags. */
const LAYOUTS = {
  wide: ({ times, tags }, [time]) => [
    [time, ...tags.map(({ name }) => name)],
    times.map((at, i) => [at, ...tags.map(({ values }) => values[i])]),
  ],
  sideBySide: ({ times, tags }, [time]) => [
    tags.flatMap(({ name }) => [time, name]),
    times.map((at, i) => tags.flatMap(({ values }) => [at, values[i]])),
  ],
  long: (table, [time, tag, value]) => [
    [time, tag, value],
    samples(table).map((s) => [s.time, s.tag.name, s.value]),
  ],
  longByTag: (table, [time, tag, value, , unit]) => [
    ['table', value, time, unit, tag, 'host'],
    byTag(table).map((s) => [
      table.tags.indexOf(s.tag),
      s.value,
      s.time,
      s.tag.unit,
      s.tag.name,
      'kiln',
    ]),
  ],
  flagged: (table, [time, tag, value, flag]) => [
    [tag, time, value, flag],
    samples(table).map((s) => [s.tag.name, s.time, s.value ?? 0, s.value === null ? 0 : 1]),
  ],
  lims: (table, [time, tag, value, , unit, sample, heat]) => [
    [sample, heat, time, tag, value, unit],
    samples(table).map((s) => [`S${s.i}`, `H${s.i >> 1}`, s.time, s.tag.name, s.value, s.tag.unit]),
    [sample, heat],
  ],
};

/** The rows above the data. Units and descriptions are those of a wide table. */
const HEADERS = {
  plain: (names) => [names],
  title: (names) => [['Kiln yard'], [], names],
  logger: (names) => [
    ['TOA5', 'Yard', 'CR300', 7781, 'Std.10', 'yard.CR300', 5150, 'Tab60'],
    names,
  ],
  preamble: (names) => [
    ['Writer', 2],
    ['Operator', 'nobody'],
    ['Samples', 1, 1],
    ['Label', 'bar', 'K'],
    ['***End***'],
    names,
  ],
  units: (names, units) => [names, units],
  described: (names, units, descriptions) => [names, descriptions, units],
  describedAbove: (names, units, descriptions) => [['Kiln yard'], descriptions, names, units],
};

function text(rows, { delimiter, time }) {
  const written = (cell) =>
    cell instanceof Date
      ? time(cell)
      : typeof cell === 'number' && delimiter !== ','
        ? String(cell).replace('.', ',')
        : cell;
  return Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter },
  );
}

const FORMATS = {
  text,
  gzip: (rows, language) => gzipSync(text(rows, language)),
  zip: (rows, language) => zipSync({ 'export.csv': strToU8(text(rows, language)) }),
  utf16: (rows, language) => Buffer.from(`\ufeff${text(rows, language)}`, 'utf16le'),
  xlsx: (rows) =>
    workbook({
      s: rows.map((row) =>
        row.map((cell) => (cell instanceof Date ? { serial: cell / 864e5 + 25_569 } : cell)),
      ),
    }),
  jsonl: ([names, ...rows]) =>
    rows
      .map((row) => JSON.stringify(Object.fromEntries(names.map((name, j) => [name, row[j]]))))
      .join('\n'),
  parquet: ([names, ...rows]) =>
    parquetWriteBuffer({
      columnData: names.map((name, j) => ({ name, data: rows.map((row) => row[j]) })),
    }),
};

const key = (choices) => fc.constantFrom(...Object.keys(choices));

it('one table comes back from every layout, header style, language and format', async () => {
  const form = fc.record({
    layout: key(LAYOUTS),
    header: key(HEADERS),
    language: key(LANGUAGES),
    format: key(FORMATS),
    width: fc.integer({ min: 2, max: 5 }),
    height: fc.integer({ min: 4, max: 40 }),
    start: fc.nat(9999),
  });
  await fc.assert(
    fc.asyncProperty(form, async ({ layout, header, language, format, width, height, start }) => {
      const hasOwnNames = format === 'jsonl' || format === 'parquet';
      fc.pre(!hasOwnNames || layout !== 'sideBySide');
      const needsWide = HEADERS[header].length > 1 || header === 'logger';
      const style = hasOwnNames || (needsWide && layout !== 'wide') ? 'plain' : header;
      const words = LANGUAGES[language].words.split(',');
      const times = Array.from(
        { length: height },
        (_, i) => new Date(Date.UTC(2024, 2, 14, 6, 150 * i)),
      );
      const tags = LANGUAGES[language].tags.slice(0, width).map((name, j) => ({
        name,
        unit: UNITS[j],
        description: `${words[7]} ${'abcde'[j]}`,
        values: times.map((_, i) =>
          (i + j) % 7 === 3 ? null : (10 * ((start + 3571 * (j * height + i)) % 9973) + 5) / 100,
        ),
      }));
      const [names, rows, kept = []] = LAYOUTS[layout]({ times, tags }, words);
      const [units, descriptions] = ['unit', 'description'].map((what) => [
        '',
        ...tags.map((tag) => tag[what]),
      ]);
      const file = FORMATS[format](
        [...HEADERS[style](names, units, descriptions), ...rows],
        LANGUAGES[language],
      );

      const table = await parseTable(file);
      expect(table.names).toEqual([...kept, words[0], ...tags.map(({ name }) => name)]);
      expect([...table.column(words[0]).values]).toEqual(times.map(Number));
      for (const { name, unit, description, values } of tags) {
        expect(cells(table, name)).toEqual(values);
        if (HEADERS[style].length > 1 || names.includes(words[4]))
          expect(table.column(name).unit).toBe(unit);
        expect(table.column(name).description).toBe(
          HEADERS[style].length > 2 ? description : undefined,
        );
      }
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});
