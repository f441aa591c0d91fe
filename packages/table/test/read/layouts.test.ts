import { parseSource, parseTable } from '@hm/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cells, chunksOf, expectRefusal, lines, messages, reasons, types } from './support.js';

const at = (minute) => new Date(Date.UTC(2021, 2, 14, 0, minute)).toISOString().slice(0, 16);

describe('a long file', () => {
  const LONG = lines(
    'TagName,DateTime,Value,Quality,Units',
    `TI1,${at(2)},1203.5,Good,°C`,
    `Valve,${at(0)},Open,192,`,
    `ti1 ,${at(0)},1201.5,Good,°C`,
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

  it('keeps its rows on request, or when another column may matter', async () => {
    expect((await parseTable(LONG, { layout: 'wide' })).rows).toBe(5);
    const table = await parseTable(lines('Cast,Parameter,Time,Value', `1,Si,${at(0)},0.4`));
    expect(table.columns).toHaveLength(4);
    expect(messages(table)).toMatch(/but for its column "Cast"/);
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
    await expectRefusal(parseTable(text, { layout: 'long' }), 'missing-column', /Set long\.tag/);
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
