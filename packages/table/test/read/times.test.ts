import { parseTable } from '@hm/table';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { cells, column, expectRefusal, lines, messages, reasons } from './support.js';

const read = async (values, options?) => cells(await column('Time', values, options), 'Time');
const berlin = { timeZone: 'Europe/Berlin' };

describe('dates', () => {
  it.each([
    '2021-03-14T18:05:00',
    '2021-03-14 18:05',
    '2021/3/14 18:05:00.000',
    '2021-03-14T19:05:00+01:00',
    '2021-03-14 13:05:00 -0500',
    '2021-03-14T18:05:00Z',
    '2021-03-14 18:05:00 UTC',
    '2021-03-14 19:05 CET',
    '2021-03-14 2:05 PM EDT',
    '2021-03-14 18:05:00:000',
    '14.03.2021 18.05.00',
    '14. 3. 2021 18:05',
    '14/03/2021 18:05',
    '3/14/21 18:05',
    '3/14/2021 6:05:00 PM',
    '3/14/2021, 6:05\u202fpm',
    '14-Mar-21 18:05:00',
    '14-MAR-21 06.05.00.000000 PM',
    'March 14th, 2021 18:05',
    'Sun, 14 Mar 2021 18:05:00 GMT',
    '14. März 2021 18:05',
    '14 mars 2021 18:05',
    '2021年3月14日 18:05',
    '20210314 18:05',
    '20210314180500',
    '44269.753472222',
    '44269,75347',
    '1615745100',
    '1615745100000',
  ])('reads %s', async (text) => {
    expect(await read([text])).toEqual(['2021-03-14T18:05']);
  });

  it('reads 24:00 as the next midnight, and 12 AM as the first hour', async () => {
    expect(await read(['2021-12-31 24:00', '2022-01-01 12:30 AM'])).toEqual([
      '2022-01-01T00:00',
      '2022-01-01T00:30',
    ]);
  });

  it('takes the order from any row of the column', async () => {
    expect(await read(['12.01.2017', '01.02.2017', '15.04.2017'])).toEqual([
      '2017-01-12T00:00',
      '2017-02-01T00:00',
      '2017-04-15T00:00',
    ]);
    expect((await read([...Array(100_000).fill('03/04/2021'), '03/13/2021']))[0]).toBe(
      '2021-03-04T00:00',
    );
  });

  it('takes the order from the other columns where its own rows leave it open', async () => {
    expect(cells(await parseTable(lines('a,b', '03/04/2021,03/14/2021')), 'a')).toEqual([
      '2021-03-04T00:00',
    ]);
  });

  it('names both rows where two contradict each other', async () => {
    await expectRefusal(
      column('Time', ['13.12.2020', '12.13.2020']),
      'ambiguous',
      /row 2: 13\.12\.2020 .* 12\.13\.2020 in row 3/,
    );
  });

  it('refuses an order that nothing settles, until dateOrder is set', async () => {
    await expectRefusal(
      column('Time', ['03/04/2021']),
      'ambiguous',
      /could be 3 April or 4 March.* Set dateOrder/,
    );
    expect(await read(['03/04/2021'], { dateOrder: 'mdy' })).toEqual(['2021-03-04T00:00']);
    await expectRefusal(
      column('Time', ['03/04/2021', '13/04/2021'], { dateOrder: 'mdy' }),
      'ambiguous',
      /row 3/,
    );
  });

  it('does not take a leading two-digit year for the day', async () => {
    const days = ['21-07-01', '21-07-02', '21-07-03'];
    await expectRefusal(column('Time', days), 'ambiguous', /year first or last/);
    expect((await read(days, { dateOrder: 'ymd' }))[2]).toBe('2021-07-03T00:00');
  });

  it.each([
    [['24-03-15 06:00', '24-03-15 07:00'], '2024-03-15T06:00'],
    [['05/05/21 06:00'], '2005-05-21T06:00'],
    [['23-12-31 23:00', '24-01-01 00:00'], '2023-12-31T23:00'],
    [['24-02-15', '24-03-15'], '2024-02-15T00:00'],
  ])('asks where the year stands in %j', async (times, first) => {
    await expectRefusal(column('Time', times), 'ambiguous', /row 2: .* year first or last/);
    expect((await read(times, { dateOrder: 'ymd' }))[0]).toBe(first);
  });

  it('takes the year to come last where other rows, daily files or the schema show it', async () => {
    expect((await read(['31.12.23', '01.01.24']))[0]).toBe('2023-12-31T00:00');
    const daily = (...days) => days.map((day) => lines('Time,v', `${day} 06:00,1.5`));
    const table = await parseTable(daily('15.03.24', '16.03.24'));
    expect(cells(table, 'Time')).toEqual(['2024-03-15T06:00', '2024-03-16T06:00']);
    const { schema } = table;
    expect(cells(await parseTable(daily('17.03.24'), { schema }), 'Time')).toEqual([
      '2024-03-17T06:00',
    ]);
    await expectRefusal(parseTable(daily('24-03-15', '24-03-16')), 'ambiguous', /year first/);
    await expectRefusal(
      column('Time', ['24-03-15', '24-03-16'], { schema }),
      'ambiguous',
      /year first/,
    );
  });

  it('rejects a day that does not exist, and reads no words as dates', async () => {
    const table = await column('Time', ['2021-02-27', '2021-02-28', '2021-02-30']);
    expect(reasons(table, 'Time')).toEqual([undefined, undefined, '2021-02-30']);
    expect(await read(['Taphole 1', 'Taphole 2'])).toEqual(['Taphole 1', 'Taphole 2']);
  });

  it.each(['zh-CN', 'zh-TW', 'ko', 'ja', 'el', 'es-MX', 'tr', 'vi'])(
    'reads AM and PM in %s',
    async (locale) => {
      const format = new Intl.DateTimeFormat(locale, {
        hour: 'numeric',
        minute: '2-digit',
        hour12: true,
        timeZone: 'UTC',
      });
      const hours = ['00', '06', '12', '18'];
      const clocks = hours.map((hour) => format.format(new Date(`2024-03-14T${hour}:30Z`)));
      const expected = hours.map((hour) => `2024-03-14T${hour}:30`);
      expect(await read(clocks.map((clock) => `2024/3/14 ${clock}`))).toEqual(expected);
      const table = await parseTable(
        lines('Date\tTime', ...clocks.map((clock) => `2024/3/14\t${clock}`)),
      );
      expect(cells(table, 'Date')).toEqual(expected);
    },
  );

  it('reads Unix microseconds and nanoseconds', async () => {
    for (const zeros of ['000', '000000'])
      expect(await read([`1710396000250${zeros}`])).toEqual(['2024-03-14T06:00:00.250']);
  });

  it('says when a column of times stays text', async () => {
    expect(messages(await column('Time', ['2021-03-14 06:00 CST']))).toMatch(
      /not a date in any known form/,
    );
  });

  it('takes numbers for serial dates only under the name of a time', async () => {
    for (const name of ['Weight', 'Start weight', 'Run time']) {
      expect(cells(await column(name, [44269.5, 44270.5]), name)).toEqual([44269.5, 44270.5]);
    }
    expect(await read([44269.5, 12.5])).toEqual([44269.5, 12.5]);
    expect(cells(await column('x', [44269.5], { columns: { x: { type: 'time' } } }), 'x')).toEqual([
      '2021-03-14T12:00',
    ]);
  });

  it('moves a closing midnight that bears the old date, but not the start of another series', async () => {
    const day = (...clocks) => clocks.map((clock) => `2018-01-01 ${clock}`);
    expect((await read(day('08:00', '16:00', '00:00'))).at(-1)).toBe('2018-01-02T00:00');
    expect((await read(day('00:00', '08:00', '16:00', '00:00'))).at(-1)).toBe('2018-01-01T00:00');
    expect((await read(day('08:00', '16:00', '00:00', '00:00'))).at(-1)).toBe('2018-01-02T00:00');
  });

  it('moves it in long and side-by-side files, tag by tag', async () => {
    const at = (clock) => `2018-01-01 ${clock}`;
    const clocks = ['08:00', '16:00', '00:00'];
    const times = ['2018-01-01T08:00', '2018-01-01T16:00', '2018-01-02T00:00'];
    const samples = clocks.flatMap((clock) => [`A,${at(clock)},1.5`, `B,${at(clock)},2.5`]);
    expect(cells(await parseTable(lines('Tag,Time,Value', ...samples)), 'Time')).toEqual(times);
    const pairs = clocks.map((clock) => `${at(clock)},1.5,,${at(clock)},2.5`);
    expect(cells(await parseTable(lines('Time,A,,Time,B', ...pairs)), 'Time')).toEqual(times);
    const next = [`A,${at('08:00')},1.5`, `A,${at('16:00')},1.5`, `B,${at('00:00')},2.5`];
    const opened = await parseTable(lines('Tag,Time,Value', ...next));
    expect(cells(opened, 'Time')[0]).toBe('2018-01-01T00:00');
  });
});

describe('date and time in two columns', () => {
  it.each([
    ['Date;Time;v', '14/03/2021;18.05.00;1'],
    ['Uhrzeit;Datum;v', '18:05;14.03.2021 00:00;1'],
    ['Date;Time;v', '44269;0,753472;1'],
  ])('become one: %s', async (...rows) => {
    const table = await parseTable(lines(...rows));
    expect(table.columns).toHaveLength(2);
    expect(cells(table, table.names[0])).toEqual(['2021-03-14T18:05']);
  });

  it('do not turn a missing clock into midnight', async () => {
    const table = await parseTable(
      lines('Date,Time', '2021-03-14,06:00', '2021-03-14,07:00', '2021-03-14,'),
    );
    expect(cells(table, 'Date')).toEqual(['2021-03-14T06:00', '2021-03-14T07:00', null]);
  });

  it('carry down a date that is written once a day', async () => {
    const table = await parseTable(
      lines('Date,Time,v', '2021-03-14,06:00,1', ',18:00,2', '2021-03-15,06:00,3', ',18:00,4'),
    );
    expect(cells(table, 'Date').slice(1)).toEqual([
      '2021-03-14T18:00',
      '2021-03-15T06:00',
      '2021-03-15T18:00',
    ]);
  });

  it('leave a duration alone, and follow the clock option', async () => {
    const text = lines('Date,Down time,Opened', '2021-03-14,01:30,06:00');
    expect((await parseTable(text)).columns).toHaveLength(3);
    expect(
      cells(await parseTable(text, { columns: { Date: { clock: 'opened' } } }), 'Date'),
    ).toEqual(['2021-03-14T06:00']);
  });
});

describe('zones', () => {
  afterEach(() => vi.unstubAllEnvs());
  const autumn = (...clocks) => clocks.map((clock) => `2018-10-28 ${clock}`);
  const instants = ['00:00', '00:30', '01:00', '01:30'].map((clock) => `2018-10-28T${clock}`);

  it('give four instants for the repeated hour in Berlin, oldest or newest first', async () => {
    expect(await read(autumn('02:00', '02:30', '02:00', '02:30'), berlin)).toEqual(instants);
    expect(
      (await read(autumn('03:00', '02:30', '02:00', '02:30', '02:00'), berlin)).slice(1),
    ).toEqual(instants.toReversed());
  });

  it('refuse a lone time in that hour, until repeatedHour is set', async () => {
    await expectRefusal(
      column('Time', autumn('01:10', '02:30'), berlin),
      'ambiguous',
      /row 3: .* Set repeatedHour/,
    );
    expect(await read(autumn('02:30'), { ...berlin, repeatedHour: 'second' })).toEqual([
      instants[3],
    ]);
  });

  it.each([
    ['Date Time, GMT-05:00', '11:00'],
    ['Zeit (UTC+2)', '04:00'],
    ['time_utc', '06:00'],
    ['Stamp [America/Chicago]', '11:00'],
    ['Time (CET)', '04:00'],
  ])('come from the header %s before the option', async (name, clock) => {
    expect(cells(await column(name, ['2021-07-01 06:00'], berlin), name)).toEqual([
      `2021-07-01T${clock}`,
    ]);
  });

  it('may change in the header from one file to the next', async () => {
    const files = [5, 4].map((hours) =>
      lines(`Time GMT-0${hours}:00,v`, `2021-0${8 - hours}-01 06:00,1`),
    );
    const table = await parseTable(files);
    expect(cells(table, table.names[0])).toEqual(['2021-03-01T11:00', '2021-04-01T10:00']);
  });

  it('take an offset in any spelling, and refuse one that names no single zone', async () => {
    for (const timeZone of ['GMT+2', '+0200', 'UTC+02:00']) {
      expect(await read(['2021-07-01 12:00'], { timeZone })).toEqual(['2021-07-01T10:00']);
    }
    for (const timeZone of ['BST', 'CST', 'IST', 'UTC+25', '+23:00']) {
      await expectRefusal(
        read(['2021-07-01 12:00'], { timeZone }),
        'invalid-option',
        /Set timeZone/,
      );
    }
  });

  it('reject a time that the clocks skipped', async () => {
    expect(messages(await column('Time', ['2018-03-25 02:30'], berlin))).toMatch(
      /row 2: .* does not exist/,
    );
  });

  it('leave a stated offset alone, and may be an offset or differ by column', async () => {
    expect(await read(['2021-07-01T12:00Z', '2021-07-01T12:00'], berlin)).toEqual([
      '2021-07-01T12:00',
      '2021-07-01T10:00',
    ]);
    expect(
      await read(['2021-07-01 12:00'], { ...berlin, columns: { time: { timeZone: 'UTC+5:30' } } }),
    ).toEqual(['2021-07-01T06:30']);
    await expectRefusal(
      column('Time', [], { timeZone: 'Berlin' }),
      'invalid-option',
      /"Berlin" is not known/,
    );
  });

  it('recover any regular series around a change of clocks, whatever the zone of the host', async () => {
    const zones = fc.constantFrom(
      ['Europe/Berlin', '2018-10-28'],
      ['Europe/Berlin', '2018-03-25'],
      ['America/Chicago', '2011-11-06'],
      ['Australia/Sydney', '2021-04-03'],
      ['America/Sao_Paulo', '2018-02-18'],
      ['Asia/Kolkata', '2020-01-01'],
      ['UTC', '2018-10-28'],
    );
    const hosts = fc.constantFrom('UTC', 'America/New_York', 'Pacific/Chatham', 'Europe/Berlin');
    await fc.assert(
      fc.asyncProperty(
        zones,
        hosts,
        fc.constantFrom(10, 15, 30, 60),
        fc.nat(59),
        fc.boolean(),
        async ([zone, day], host, step, shift, isNewestFirst) => {
          vi.stubEnv('TZ', host);
          const truth = Array.from(
            { length: 2880 / step },
            (_, i) => Date.parse(day) + (i * step + shift - 720) * 60_000,
          );
          if (isNewestFirst) truth.reverse();
          const written = truth.map((ms) =>
            DateTime.fromMillis(ms, { zone }).toFormat('yyyy-MM-dd HH:mm'),
          );
          const table = await column('Time', written, zone === 'UTC' ? {} : { timeZone: zone });
          expect([...table.column('Time').values]).toEqual(truth);
        },
      ),
    );
  });
});
