import { parseSource, parseTable } from '@hm/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cells, chunksOf, expectRefusal, lines, reasons, types } from './support.js';

const at = (minute) => new Date(Date.UTC(2021, 2, 14, 0, minute)).toISOString().slice(0, 16);

/** A line for each time and tag. */
const grid = (times, tags, line) =>
  Array.from({ length: times * tags.length }, (_, i) =>
    line(at(Math.floor(i / tags.length)), tags[i % tags.length], i),
  );

describe('a long file', () => {
  const LONG = lines(
    'TagName,DateTime,Value,Quality,Units',
    `TI1,${at(2)},1203.5,Good,°C`,
    `Valve,${at(0)},Open,192,`,
    `ti1. ,${at(0)},1201.5,Good,°C`,
    `TI1,${at(1)},0,Bad,°C`,
    `Valve,${at(2)},Closed,Good,`,
  );

  it('becomes a column a tag, each with its own type, and a bad quality is a reason', async () => {
    const table = await parseTable(LONG);
    expect(types(table)).toEqual({ DateTime: 'time', TI1: 'number', Valve: 'category' });
    expect([cells(table, 'TI1'), cells(table, 'Valve')]).toEqual([
      [1201.5, null, 1203.5],
      ['Open', null, 'Closed'],
    ]);
    expect([reasons(table, 'TI1')[1], reasons(table, 'Valve')[1]]).toEqual(['Bad', undefined]);
    expect(table.column('TI1').unit).toBe('°C');
  });

  it('streams as a chunk a tag', async () => {
    const chunks = await chunksOf(await parseSource(LONG));
    expect(chunks.map(({ names, rows }) => [...names, rows])).toEqual([
      ['DateTime', 'TI1', 3],
      ['DateTime', 'Valve', 2],
    ]);
  });

  it('keeps its rows on request, or when it has a second measurement', async () => {
    expect((await parseTable(LONG, { layout: 'wide' })).rows).toBe(5);
    const rows = grid(4, ['a1', 'b1'], (t, tag, i) => `${tag},${t},${i}.5,${i}.25`);
    const table = await parseTable(lines('Tag,Time,Value,Max', ...rows));
    expect(table.rows).toBe(8);
    expect(table.notes).toMatchObject([
      {
        message: expect.stringMatching(/but for its column "Max"/),
        remedy: { option: 'layout', value: 'long' },
      },
    ]);
  });

  it.each([
    [
      'two furnaces',
      'Time,Furnace,Si',
      grid(9, ['BF1', 'BF2'], (t, tag, i) => `${t},${tag},0.${i}1`),
    ],
    ['shifts', 'Päivä,Vuoro,Tuotanto', grid(9, ['A', 'B'], (t, tag, i) => `${t},${tag},${i}.5`)],
    [
      'two measurements',
      'Time,Where,Si,S',
      grid(9, ['up', 'down'], (t, tag, i) => `${t},${tag},${i}.5,${i}.1`),
    ],
    [
      'a state',
      'Time,State,Flow',
      grid(20, [0], (t, _, i) => `${t},${i % 3 ? 'On' : 'Off'},${i}.5`),
    ],
    [
      'campaigns',
      'Time,Ore,Si',
      grid(20, [0], (t, _, i) => `${t},${i < 9 ? 'Lump' : 'Fines'},${i}.5`),
    ],
    [
      'casts by date',
      'Date,Cast,Sort,Si',
      grid(9, ['low', 'high'], (t, tag, i) => `${t},C${i},${tag},${i}.5`),
    ],
  ])('is not seen in %s', async (_, header, rows) => {
    expect((await parseTable(lines(header, ...rows))).names).toEqual(header.split(','));
  });

  it('is seen where the second tag or line comes far down, at times of its own', async () => {
    const run = (tag, shift) =>
      grid(4000, [tag], (_, __, i) => `${at(2 * i + shift)},${tag},${i}.5`);
    const table = await parseTable(
      lines('Aika,Mittaus,Lukema', ...run('veto', 0), ...run('vaippa', 1)),
    );
    expect([table.names, table.rows]).toEqual([['Aika', 'veto', 'vaippa'], 8000]);
    const runs = ['draft,L1', 'shell,L1', 'draft,L2'].flatMap((tag) => run(tag, 0));
    const { names } = await parseTable(lines('_time,_field,line,_value', ...runs));
    expect(names).toEqual(['_time', 'draft L1', 'shell L1', 'draft L2']);
  });

  it('is seen where it has more tags than its first rows show', async () => {
    const tags = Array.from({ length: 3000 }, (_, j) => `TI${j}`);
    const table = await parseTable(
      lines('Aika,Mittaus,Lukema', ...grid(3, tags, (t, tag, i) => `${t},${tag},${i}.5`)),
    );
    expect([table.columns.length, table.rows]).toEqual([3001, 3]);
  });

  it('gives a lab’s sample a row, also beside another of its time, and a retest another', async () => {
    const text = lines(
      'Sample,Heat,Time,Component,Result',
      ...['1,7,Si,0.5', '1,7,S,0.03', '2,8,S,0.04', '1,7,Si,0.6'].map((row) =>
        row.replace(/,(?=S)/, `,${at(0)},`),
      ),
    );
    for (const options of [{}, { long: { tag: 'Component', value: 'Result' } }]) {
      const table = await parseTable(text, options);
      expect(['Heat', 'Si', 'S'].map((name) => cells(table, name).map(String))).toEqual([
        ['7', '8', '7'],
        ['0.5', 'null', '0.6'],
        ['0.03', '0.04', 'null'],
      ]);
    }
  });

  it('is read by its schema where a later file is too short to show its shape', async () => {
    const rows = grid(
      9,
      ['veto', 'vaippa'],
      (t, tag, i) => `${t},${tag},${i === 5 ? '0,0' : `${i}.5,1`}`,
    );
    const header = 'Aika,Mittaus,Lukema,Laatu';
    const { schema } = await parseTable(lines(header, ...rows));
    const table = await parseTable(lines(header, rows[5]), { schema: JSON.stringify(schema) });
    expect([table.names, reasons(table, 'vaippa')]).toEqual([['Aika', 'veto', 'vaippa'], ['0']]);
  });

  it('takes its columns and good qualities from the options, and does not guess what 0 means', async () => {
    const text = lines('P,T,V,Q', `a,${at(0)},1.5,0`, `a,${at(1)},2.5,1`);
    const long = { tag: 'p', time: 't', value: 'v', quality: 'q' };
    await expectRefusal(
      parseTable(text, { long }),
      'ambiguous',
      /"0" could be good or bad\. Set long\.good/,
    );
    expect(cells(await parseTable(text, { long: { ...long, good: [0] } }), 'a')).toEqual([
      1.5,
      null,
    ]);
    await expectRefusal(
      parseTable(lines('T,V', `${at(0)},1.5`), { layout: 'long' }),
      'missing-column',
      /Set long\.tag/,
    );
  });
});

describe('tables side by side', () => {
  const body = [`${at(0)},1.5,${at(1)},7.5`, `${at(1)},2.5,,`];

  it.each([[['Time,A,Time,B']], [['A Time,A,B Time,B']], [['A,,B,', 'Time,Value,Time,Value']]])(
    'are matched on time: %j',
    async (header) => {
      const table = await parseTable(lines(...header, ...body));
      expect(table.names).toEqual(['Time', 'A', 'B']);
      expect([cells(table, 'A'), cells(table, 'B')]).toEqual([
        [1.5, 2.5],
        [null, 7.5],
      ]);
    },
  );

  it('are not seen in events with two times, unless declared', async () => {
    const text = lines('Tap start,Temp,Sampled,Si', ...body);
    expect((await parseTable(text)).columns).toHaveLength(4);
    expect((await parseTable(text, { layout: 'side-by-side' })).columns).toHaveLength(3);
  });
});

it('long and side-by-side files lose no sample, in any order and with repeated times', async () => {
  const series = fc.array(
    fc.tuple(
      fc.nat(8),
      fc.nat(99).map((n) => n + 0.5),
    ),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(series, { minLength: 2, maxLength: 4 }), async (tags) => {
      const long = lines(
        'Tag,Time,Value',
        ...tags.flatMap((samples, j) => samples.map(([t, v]) => `T${j}x,${at(t)},${v}`)),
      );
      const height = Math.max(...tags.map(({ length }) => length));
      const beside = lines(
        tags.map((_, j) => `Time,T${j}x`).join(),
        ...Array.from({ length: height }, (_, i) =>
          tags.map((s) => (s[i] ? `${at(s[i][0])},${s[i][1]}` : ',')).join(),
        ),
      );
      for (const table of [await parseTable(long), await parseTable(beside)]) {
        const times = cells(table, 'Time');
        tags.forEach((samples, j) => {
          const found = cells(table, `T${j}x`).flatMap((value, row) =>
            value === null ? [] : [[times[row], value]],
          );
          expect(found).toEqual(
            samples.toSorted((a, b) => a[0] - b[0]).map(([t, v]) => [at(t), v]),
          );
        });
      }
    }),
  );
});
