import { createWorkerPool } from '@hm/pipeline/node';
import { parseSource, parseTable, Table } from '@hm/table';
import { openSource, readPart, readTable } from '@hm/table/node';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cells, chunksOf, contents, expectRefusal, lines, messages, scratch } from './support.js';

const write = scratch();
const at = (minute) => new Date(Date.UTC(2018, 9, 14, 0, minute)).toISOString().slice(0, 16);
const minutes = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

describe('several files', () => {
  it('are matched by name, each in its own notation, and settle each other', async () => {
    const table = await parseTable([
      lines('Time;Flow', '03.04.2021;1,5', '04.04.2021;1.200'),
      lines('FLOW ,time', '1.200,13.04.2021', '0.5,14.04.2021'),
    ]);
    expect([cells(table, 'Time')[0], cells(table, 'Flow')]).toEqual([
      '2021-04-03T00:00',
      [1.5, 1200, 1.2, 0.5],
    ]);
  });

  it('are matched on time where they hold different tags', async () => {
    const table = await parseTable([
      lines('Time,a', `${at(0)},1.5`, `${at(1)},2.5`),
      lines('Time,b', `${at(1)},3.5`),
    ]);
    expect([cells(table, 'a'), cells(table, 'b')]).toEqual([
      [1.5, 2.5],
      [null, 3.5],
    ]);
  });

  it('keep the rows of overlapping exports once, as a table and as a stream', async () => {
    const span = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 10 }), fc.boolean());
    await fc.assert(
      fc.asyncProperty(
        fc.array(span, { minLength: 2, maxLength: 4 }),
        fc.boolean(),
        async (spans, isLong) => {
          const parts = spans.map(([from, length, isReversed]) =>
            isReversed ? minutes(from, from + length).reverse() : minutes(from, from + length),
          );
          const files = parts.map((part) =>
            lines(isLong ? 'Time,Value,Tag' : 'Time,a,b', ...part.map((t) => `${at(t)},${t}.5,a`)),
          );
          const expected = [...new Set(parts.flat())].map((t) => t + 0.5);
          expect(cells(await parseTable(files), 'a')).toEqual(expected);
          expect(cells(Table.concat(await chunksOf(await parseSource(files))), 'a')).toEqual(
            expected,
          );
        },
      ),
    );
  });

  it('keep both where they disagree, and say so', async () => {
    const table = await parseTable([
      lines('Time,a', `${at(0)},1.5`, `${at(1)},2.5`),
      lines('Time,a', `${at(0)},1.5`, `${at(1)},9.5`),
    ]);
    expect(cells(table, 'a')).toEqual([1.5, 2.5, 9.5]);
    expect(messages(table)).toMatch(
      /File 2, 1 row: also in File 1.*\nFile 2, 1 row: within the time span/,
    );
  });

  it('keep a new tag in the rows that overlap', async () => {
    const table = await parseTable([
      lines('Time,a', `${at(0)},1.5`),
      lines('Time,a,b', `${at(0)},1.5,7.5`, `${at(1)},2.5,8.5`),
    ]);
    expect(['a', 'b'].map((name) => cells(table, name).filter(Boolean))).toEqual([
      [1.5, 2.5],
      [7.5, 8.5],
    ]);
  });
});

describe('files on disk', () => {
  const part = (from) =>
    lines(
      'Time,Cast,a',
      ...minutes(from, from + 3).map((t) => `${at(t)},${t},${t === 4 ? 'Bad Input' : t + 0.5}`),
    );
  [1, 2, 10].forEach((month, i) => write(`m (${month}).csv`, part(3 * i)));
  const pattern = write('m (*).csv');

  it('come in natural order, and the same from a worker pool', async () => {
    const progress = [];
    const table = await readTable(pattern, { onProgress: ({ done }) => progress.push(done) });
    expect([cells(table, 'Cast'), progress]).toEqual([minutes(0, 9).map(String), [1, 2, 3]]);
    const executor = createWorkerPool({ threads: 2 });
    const parallel = await readTable(pattern, { executor }).finally(() => executor.close());
    expect([contents(parallel), parallel.notes, parallel.schema]).toEqual([
      contents(table),
      table.notes,
      table.schema,
    ]);
  });

  it('stream in parts that are plain data', async () => {
    const { parts } = await openSource(pattern);
    const chunks = await Promise.all(
      structuredClone(parts).map((one) => chunksOf({ chunks: () => readPart(one) })),
    );
    expect(contents(Table.concat(chunks.flat()))).toEqual(contents(await readTable(pattern)));
  });

  it('match a pattern in any case', async () => {
    write('x1.dat', part(0));
    write('X2.DAT', part(3));
    expect((await readTable(write('*.dat'))).rows).toBe(6);
  });

  it('are named when they cannot be read', async () => {
    await expectRefusal(readTable(write('none.csv')), 'io', /none\.csv: there is no such file/);
    await expectRefusal(readTable(write('*.tsv')), 'io', /No file matches/);
    await expectRefusal(readTable(write('')), 'io', /it is a folder/);
  });
});

describe('a stream of several chunks', () => {
  const header = ['Time', ...minutes(0, 99).map((j) => `t${j}`)].join();
  const rest = ',1'.repeat(98);

  it('equals the table, twice, with the repeated hour across its chunks', async () => {
    // By the second, so that the two passes of 02:00 to 03:00 span the end of the first chunk.
    const start = Date.UTC(2018, 9, 27, 22);
    const wall = (s) =>
      new Date(start + (s + (s < 10_800 ? 7200 : 3600)) * 1000).toISOString().slice(0, 19);
    const text = lines(
      header,
      ...minutes(0, 16_000).map((s) => `${wall(s)},${s % 997 ? s / 4 : 'Bad Input'}${rest}`),
    );
    const options = { timeZone: 'Europe/Berlin' };
    const table = await parseTable(text, options);
    expect(table.column('Time').values.every((ms, s) => ms === start + s * 1000)).toBe(true);
    const source = await parseSource(text, options);
    for (let pass = 0; pass < 2; pass++) {
      const chunks = await chunksOf(source);
      expect(chunks.length).toBeGreaterThan(1);
      expect(contents(Table.concat(chunks).select(['Time', 't0']))).toEqual(
        contents(table.select(['Time', 't0'])),
      );
      expect(source.notes).toEqual(table.notes);
    }
  });

  it('fails if late rows show that its schema misread the early ones', async () => {
    const { schema } = await parseTable(lines(header, `13/04/2021,1${rest}`));
    const text = lines(header, ...Array(12_000).fill(`03/04/2021,1${rest}`), `03/13/2021,1${rest}`);
    await expectRefusal(chunksOf(await parseSource(text, { schema })), 'ambiguous', /later rows/);
  });
});
