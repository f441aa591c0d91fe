import { execFileSync } from 'node:child_process';
import { readTable } from '@hm/table/node';
import { describe, expect, it } from 'vitest';
import { expectClose, hasPython, hasShared, sharedPath } from '../../../../test/support/index.js';
import { cells, reasons, types } from './support.js';

const read = (path, options?) => readTable(sharedPath(`data/${path}`), options);
const present = (table, name) => table.column(name).values.filter((value) => !Number.isNaN(value));

/** What pandas must be told about each file: the format of its times, then read_csv's options. */
const FILES = {
  'air-quality/AirQualityUCI.csv': ['%d/%m/%Y %H.%M.%S', { sep: ';', decimal: ',' }],
  'blast-furnace/bf3_data_2022_01_07.csv': ['%d-%m-%y %H:%M', { na_values: ['#DIV/0!'] }],
  'debutanizer/DeC4_data.csv': [],
  'debutanizer/debutanizer_data.txt': [null, { sep: '\\s+', header: null }],
  'flotation/hourly.csv': ['ISO8601'],
  'flotation/decimal-comma.csv': [null, { decimal: ',' }],
  'gas-turbine/*.csv': [],
  'gold-recovery/gold_recovery.csv': ['%m/%d/%Y %H:%M'],
  ...Object.fromEntries(
    ['arc', 'temp'].map((name) => [
      `ladle-furnace-excel-dates/data_${name}.csv`,
      ['%m/%d/%Y %H:%M'],
    ]),
  ),
  ...Object.fromEntries(
    ['arc', 'temp', 'bulk', 'bulk_time', 'gas', 'wire', 'wire_time'].map((name) => [
      `ladle-furnace/data_${name}.csv`,
      ['ISO8601'],
    ]),
  ),
  'nab/ambient_temperature_system_failure.csv': ['ISO8601'],
  'nab/machine_temperature_system_failure.csv': ['ISO8601'],
  'outliers/cardio.csv': [],
  'outliers/ionosphere.csv': [],
  'skab/anomaly-free/anomaly-free.csv': ['ISO8601', { sep: ';' }],
  'skab/valve1/*.csv': ['ISO8601', { sep: ';' }],
};

const PANDAS = `
import glob, json, sys, pandas as pd
def describe(pattern, form=None, options={}):
    frame = pd.concat([pd.read_csv(path, **options).rename(columns=lambda name: str(name).strip()) for path in glob.glob(sys.argv[1] + pattern)])
    frame = frame.dropna(how="all").dropna(how="all", axis=1)
    if "Time" in frame: frame["Date"] += " " + frame.pop("Time")
    columns = []
    for _, cells in frame.items():
        is_time = form is not None and cells.dtype.kind not in "if"
        if is_time: cells = (pd.to_datetime(cells, format=form) - pd.Timestamp(0)) / pd.Timedelta("1ms")
        elif cells.dtype.kind not in "if": cells = pd.to_numeric(cells.str.replace(",", "."), errors="coerce")
        columns.append([is_time, [float(x) for x in (cells.count(), cells.min(), cells.max(), cells.mean())]])
    return {"rows": len(frame), "columns": columns}
print(json.dumps({pattern: describe(pattern, *how) for pattern, how in json.loads(sys.argv[2]).items()}))`;

describe.skipIf(!hasShared())('real plant data', () => {
  it.skipIf(!hasPython('pandas'))(
    'is read, with no option, as pandas reads it when told how',
    async () => {
      const peer = JSON.parse(
        execFileSync('python3', ['-c', PANDAS, sharedPath('data/'), JSON.stringify(FILES)], {
          encoding: 'utf8',
        }),
      );
      for (const [path, expected] of Object.entries(peer)) {
        const table = await read(path);
        expect([table.rows, table.columns.length], path).toEqual([
          expected.rows,
          expected.columns.length,
        ]);
        table.columns.forEach(({ name, type, levels }, j) => {
          const [isTime, figures] = expected.columns[j];
          expect([type === 'time', levels !== undefined], `${path} ${name}`).toEqual([
            isTime,
            name === 'key',
          ]);
          const values = present(table, name)
            .map((value) => (levels ? Number(levels[value]) : value))
            .sort();
          const mean = values.reduce((sum, value) => sum + value) / values.length;
          expectClose([values.length, values[0], values.at(-1), mean], figures, 1e-11);
        });
      }
    },
  );

  it('gives the same blast furnace table from the workbook and the CSV file', async () => {
    const [csv, xlsx] = await Promise.all(
      ['csv', 'xlsx'].map((kind) => read(`blast-furnace/bf3_data_2022_01_07.${kind}`)),
    );
    expect(types(xlsx)).toEqual(types(csv));
    // The CSV file holds what the sheet shows, which is one decimal of the skin temperature.
    for (const { name, values } of csv.columns)
      expectClose(xlsx.column(name).values, values, name === 'SKIN_TEMP_AVG' ? 0.01 : 1e-15);
    expect(reasons(xlsx, 'SKIN_TEMP_AVG')).toEqual(reasons(csv, 'SKIN_TEMP_AVG'));
  });

  it.each(['data_arc.csv', 'data_temp.csv'])(
    'agrees to the minute on %s as Excel saved it',
    async (file) => {
      const [original, saved] = [
        await read(`ladle-furnace/${file}`),
        await read(`ladle-furnace-excel-dates/${file}`),
      ];
      original.columns.forEach(({ type, values }, j) => {
        expect(saved.columns[j].type).toBe(type);
        if (type === 'time')
          expectClose(
            saved.columns[j].values,
            values.map((ms) => ms - (ms % 60_000)),
            0,
          );
        else expectClose(saved.columns[j].values, values, 1e-8);
      });
    },
  );

  it('puts the closing midnights of the steel plant where they belong', async () => {
    const table = await read('steel-energy/Steel_industry_data.csv');
    expectClose(
      table.column('date').values,
      Array.from({ length: 35_040 }, (_, i) => Date.UTC(2018, 0, 1, 0, 15 * (i + 1))),
      0,
    );
    expect(Object.values(types(table))).toEqual([
      'time',
      ...Array(7).fill('number'),
      ...Array(3).fill('category'),
    ]);
  });

  it('reads the two solar tables as one, hour by hour through twelve years of daylight saving', async () => {
    const table = await read('historian-export/solar_data.csv', { timeZone: 'America/Chicago' });
    expect(types(table)).toEqual({
      Date: 'time',
      EL_Solar_BusBarn_Total_KW: 'number',
      EL_Solar_BusBarn_KWH_Dtot: 'number',
    });
    expectClose(
      table.column('Date').values,
      Array.from({ length: 108_326 }, (_, i) => Date.UTC(2011, 4, 14, 5 + i)),
      0,
    );
    expect(cells(table, 'EL_Solar_BusBarn_KWH_Dtot')[24]).toBe(118.0105122);
    expect(
      reasons(table, 'EL_Solar_BusBarn_KWH_Dtot').filter((reason) => reason === 'Calc Failed'),
    ).toHaveLength(20);
  });
});
