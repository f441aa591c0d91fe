import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { at, file, hm, read } from './support.js';

const casts = file(
  'casts.csv',
  ' Cast ;Tapped;Si;Taphole;Crew',
  '1;13.03.2021 06:00;0,25;1;North',
  '2;13.03.2021 08:00;Bad Input;3;South',
  '3;13.03.2021 10:00;0,75;1;North',
  '3;13.03.2021 10:00;0,5;3;North',
);

describe('hm inspect', () => {
  it('prints JSON, and its notes to standard error', async () => {
    const { code, out, err } = await hm('inspect', casts, '--json');
    const none = { min: null, max: null, mean: null };
    expect(code).toBe(0);
    expect(JSON.parse(out)).toMatchObject({
      rows: 4,
      columns: [
        { name: 'Cast', type: 'text', missing: 0, ...none },
        {
          name: 'Tapped',
          type: 'time',
          min: '2021-03-13T06:00:00.000Z',
          max: '2021-03-13T10:00:00.000Z',
          mean: '2021-03-13T08:30:00.000Z',
        },
        { name: 'Si', type: 'number', missing: 1, min: 0.25, max: 0.75, mean: 0.5 },
        { name: 'Taphole', type: 'category', missing: 0, min: 1, max: 3, mean: 2 },
        { name: 'Crew', type: 'category', missing: 0, ...none },
      ],
      notes: [{ code: 'status', column: 'Si', rows: [3] }],
    });
    expect(err).toMatch(/^note: .*casts\.csv, column "Si", row 3: "Bad Input"/);
  });

  it('gives units and descriptions, and words a note’s remedy as a flag', async () => {
    const tags = file('tags.csv', 'Tag,Time,Value,Unit,Description', 'TI1,2021-03-14,1.5,°C,Hood');
    const { out, err } = await hm('inspect', tags);
    expect(out).toMatch(/^TI1 +number +°C [^]*^TI1: Hood$/m);
    expect(err).toMatch(/Set --layout to "wide"/);
  });

  it('prints a table', async () => {
    const { out } = await hm('inspect', casts);
    expect(out).toMatch(/^4 rows, 5 columns\n/);
    expect(out).toMatch(/^Si +number +1 +0\.25 +0\.5 +0\.75 +0\.5 +0\.25 +4 h$/m);
    expect(out).toMatch(/^Crew: 2 values: North \(3\), South \(1\)$/m);
  });

  it('points out sentinels and duplicates, and removes none', async () => {
    const rows = Array.from({ length: 30 }, (_, i) => (i < 3 ? '-200,-200' : `${i}.5,${i}.5`));
    const { out } = await hm('inspect', file('suspects.csv', 'a,b', ...rows));
    expect(out).toMatch(
      /^30 rows[^]*a: -200 \(3\) may stand for[^]*b: the same as a\nRepeats of an earlier row: 2/,
    );
    // 3.5, 4.5, … 29.5 are left.
    expect(out).toMatch(/^a +number +0 +3 +3\.5 +16\.5 +29\.5 +16\.5 /m);
    expect(
      JSON.parse((await hm('inspect', at('suspects.csv'), '--json')).out).columns[0],
    ).toMatchObject({
      min: -200,
      withoutSentinels: { count: 27, min: 3.5, mean: 16.5 },
    });
  });

  it('names the flag that settles an ambiguous file, and takes it', async () => {
    const path = file('open.csv', 'Set dateOrder,v', '03/04/2021 12:00,-200');
    const refused = await hm('inspect', path);
    expect([refused.code, refused.out]).toEqual([1, '']);
    expect(refused.err).toMatch(
      /^hm: .*column "Set dateOrder".* Set --date-order to "dmy" or "mdy"\.\n$/,
    );
    const flags = [
      '--date-order',
      'mdy',
      '--time-zone',
      'Europe/Berlin',
      '--missing',
      '-200',
      '--type',
      'V=text',
    ];
    expect(JSON.parse((await hm('inspect', path, '--json', ...flags)).out).columns).toMatchObject([
      { min: '2021-03-04T11:00:00.000Z' },
      { type: 'text', missing: 1 },
    ]);
  });

  it('reads a long file by its flags, and a file with no rows', async () => {
    const long = file('long.csv', 'P,T,V', 'a,2021-03-14,1.5');
    expect((await hm('inspect', long, '--long-tag', 'P', '--long-value', 'V')).out).toMatch(
      /^a +number/m,
    );
    expect((await hm('inspect', file('empty.csv', 'a,b'))).out).toMatch(/^0 rows, 2 columns/);
  });

  it('draws a page, to a file or to standard output, and never over data', async () => {
    expect((await hm('inspect', casts, '--html', at('casts.html'))).code).toBe(0);
    expect(read('casts.html')).toMatch(/<title>casts\.csv.*Taphole/s);
    expect((await hm('inspect', casts, '--html')).out).toBe(read('casts.html'));
    expect((await hm('inspect', '--html', casts, casts)).err).toContain('ends in .html');
  });

  it("keeps a file's text from steering the terminal", async () => {
    const { out, err } = await hm(
      'inspect',
      file('colours.csv', 'a\x1b[2J,b', '1.5,\x9b31m', '2.5,y', '\x9b,y'),
    );
    expect(out + err).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

describe('hm', () => {
  it('gives help, and suggests the command that was meant', async () => {
    expect(await hm('--help')).toMatchObject({ code: 0, out: expect.stringContaining('inspect') });
    expect(await hm('inspct')).toMatchObject({
      code: 1,
      err: expect.stringContaining('Did you mean inspect'),
    });
  });

  it('exits with 1 and one line for a mistake', () => {
    const entry = fileURLToPath(new URL('../src/hm.ts', import.meta.url));
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', 'tsx', entry, 'inspect', 'none.csv'],
      { encoding: 'utf8' },
    );
    expect([status, stderr]).toEqual([1, 'hm: Cannot read none.csv: there is no such file.\n']);
  });
});
