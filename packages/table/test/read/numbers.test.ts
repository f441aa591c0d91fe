import { parseTable } from '@hm/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cells, column, expectRefusal, lines, messages, reasons, types } from './support.js';

const read = async (values, options?, delimiter?) =>
  cells(await column('v', values, options, delimiter), 'v');

describe('numbers', () => {
  it('have the bits that Number gives', async () => {
    const written = fc.oneof(
      fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map(String),
      fc
        .tuple(fc.double({ noNaN: true, min: -1e9, max: 1e9 }), fc.nat(12))
        .map(([v, n]) => v.toFixed(n)),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((v) => v.toExponential()),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(written), async (texts) => {
        expect(await read(['0.5', ...texts])).toEqual([0.5, ...texts.map(Number)]);
      }),
    );
  });

  it('round as Number does when they have 16 to 22 digits, at ties too', async () => {
    const pointed = (whole, decimals) =>
      String(whole).replace(new RegExp(`\\d{${decimals}}$`), '.$&');
    const any = fc
      .tuple(fc.bigInt(10n ** 15n, 10n ** 19n), fc.nat(3), fc.integer({ min: 1, max: 15 }))
      .map(([digits, more, decimals]) => pointed(digits * 7n ** BigInt(more), decimals));
    // An odd number of 54 bits lies halfway between two doubles, and still does when halved.
    const nearTie = fc
      .tuple(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.bigInt(1n, 3n), fc.bigInt(-1n, 1n))
      .map(([half, decimals, off]) => pointed((2n * half + 1n) * 5n ** decimals + off, decimals));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(any, nearTie), { minLength: 50 }), async (texts) => {
        expect(await read(texts)).toEqual(texts.map(Number));
      }),
    );
  });

  it.each(['en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE', 'en-IN'])(
    'are read as %s writes them, in any order',
    async (locale) => {
      const format = new Intl.NumberFormat(locale);
      await fc.assert(
        fc.asyncProperty(fc.array(fc.tuple(fc.integer(), fc.nat(3))), async (parts) => {
          const values = [...parts.map(([digits, places]) => digits / 10 ** places), 0.5];
          expect(await read(values.map((value) => format.format(value)))).toEqual(values);
        }),
        { numRuns: 30 },
      );
    },
  );

  it('reads 2.155 beside 19,47 as 2155, in one column or in two', async () => {
    expect(await read(['2.155', '19,47'])).toEqual([2155, 19.47]);
    expect((await parseTable(lines('a;b', '2.155;19,47'))).toRows()).toEqual([
      { a: 2155, b: 19.47 },
    ]);
  });

  it('reads other minus signs, full-width digits and units', async () => {
    expect(await read(['−1.5', '(2.5)', '3.5-', '４.５', ' 5.5 ', '6.5%', '+.5'])).toEqual([
      -1.5, -2.5, -3.5, 4.5, 5.5, 6.5, 0.5,
    ]);
  });

  it('refuses a mark that nothing settles, until decimal is set', async () => {
    await expectRefusal(
      column('v', ['1,234', '2,345']),
      'ambiguous',
      /"v", row 2: 1,234 .* Set decimal/,
    );
    await expectRefusal(
      column('v', ['1.234', '950'], {}, ';'),
      'ambiguous',
      /1\.234 .* Set decimal/,
    );
    await expectRefusal(
      column('v', ['1.234', '0.5', '0,5']),
      'ambiguous',
      /0\.5 in row 3 and 0,5 in row 4/,
    );
    expect(await read(['1,234'], { decimal: '.' })).toEqual([1234]);
    expect(await read(['1,234'], { columns: { V: { decimal: ',' } } })).toEqual([1.234]);
    expect(await read(['1.234', '2.345'], {}, ',')).toEqual([1.234, 2.345]);
  });

  it('does not multiply a column by 1,000 for one stray comma', async () => {
    const rows = Array.from({ length: 30 }, (_, i) => `1.2${10 + i}\t0.${i}5`);
    await expectRefusal(parseTable(lines('a\tb', ...rows, '1,3\t0.5')), 'ambiguous', /"a", row 2/);
  });

  it('refuses a decimal option that the file contradicts', async () => {
    await expectRefusal(
      column('v', ['1.234', '0.5'], { decimal: ',' }),
      'ambiguous',
      /row 3: 0\.5/,
    );
  });

  it('rejects damage such as 9,887,715 among decimal commas', async () => {
    expect(await read(['3019,53', '9,887,715', '557,434'])).toEqual([3019.53, null, 557.434]);
  });
});

describe('status words', () => {
  it('leave the column numeric, each cell missing with its reason', async () => {
    const words = [
      'Bad Input',
      'I/O Timeout',
      'Shutdown',
      'No Data',
      'Calc Failed',
      'Pt Created',
      '#DIV/0!',
    ];
    const table = await column('v', [...words, '1.5', '']);
    expect(types(table).v).toBe('number');
    expect(cells(table, 'v')).toEqual([...words.map(() => null), 1.5, null]);
    expect(reasons(table, 'v')).toEqual([...words, undefined, undefined]);
  });

  it.each(['Bad Input', 'Störung'])(
    'cost one cell when one (%s) stands on row 50,000',
    async (word) => {
      const table = await column(
        'v',
        Array.from({ length: 60_000 }, (_, i) => (i === 49_999 ? word : i / 8)),
      );
      expect(types(table).v).toBe('number');
      expect(cells(table, 'v').filter((cell) => cell === null)).toHaveLength(1);
      expect(table.notes).toMatchObject([{ column: 'v', count: 1, rows: [50_001] }]);
    },
  );

  it('may be translated, come first and fill most of a column', async () => {
    const table = await column('v', [...Array(500).fill('Abgeschaltet'), '1,5', '2,5']);
    expect(cells(table, 'v').slice(-3)).toEqual([null, 1.5, 2.5]);
    expect(reasons(table, 'v')[0]).toBe('Abgeschaltet');
  });

  it('leave states a category', async () => {
    const valve = await column('v', ['Open', 'Closed', 'Bad Input', 'Open']);
    expect([types(valve).v, cells(valve, 'v')]).toEqual([
      'category',
      ['Open', 'Closed', null, 'Open'],
    ]);
    expect(await read(['Shutdown', 'Running', 'Shutdown'])).toEqual([
      'Shutdown',
      'Running',
      'Shutdown',
    ]);
  });
});

describe('lab values', () => {
  it('reads a censored value as its limit, half of it or missing, and says so', async () => {
    const values = ['0.01', '<0.005', '> 9'];
    expect(await read(values)).toEqual([0.01, 0.005, 9]);
    expect(await read(values, { censored: 'half' })).toEqual([0.01, 0.0025, 9]);
    expect(reasons(await column('v', values, { censored: 'missing' }), 'v')).toEqual([
      undefined,
      '<0.005',
      '> 9',
    ]);
    expect(messages(await column('v', values))).toMatch(
      /row 3: "<0.005" is past a detection limit/,
    );
  });

  it('takes sentinels for the file and for a column, and no others', async () => {
    const text = lines('a,b', '0,0', '1.5,-200', '-200.0,9999', '0,n.b.');
    const table = await parseTable(text, {
      missing: [-200, 'N.B.'],
      columns: { ' A ': { missing: [0] } },
    });
    expect(cells(table, 'a')).toEqual([null, 1.5, null, null]);
    expect(cells(table, 'b')).toEqual([0, null, 9999, null]);
    expect(reasons(table, 'a')).toEqual(['0', undefined, '-200.0', '0']);
  });
});
