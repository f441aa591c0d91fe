import { trainSensor, Table } from '@hm/pipeline';
import { expect, test } from 'vitest';

const HOUR = 36e5;
const each = (value) => Array.from({ length: 120 }, (_, i) => value(i));
const wave = (phase) => each((i) => Math.sin(i * i + phase * i));

test('the evaluation accounts for every column of every source, and says which come late', async () => {
  const cast = each((i) => i);
  const casts = Table.fromColumns(
    {
      cast,
      time: each((i) => new Date(i * HOUR)),
      Si: wave(0),
      wind: wave(1),
      slag: wave(2),
      spare: wave(3),
      remark: each((i) => `note ${i}`),
    },
    { types: { remark: 'text' } },
  );
  const config = {
    target: { column: 'Si', delay: '30m' },
    sources: {
      casts: {
        key: 'cast',
        time: 'time',
        columns: { slag: { delay: '3h' }, Spare: { ignore: true } },
      },
      lab: { key: 'cast' },
    },
    learners: [{ learner: 'ridge' }],
  };
  const { data } = (await trainSensor(config, { casts, lab: { cast, Mn: wave(4) } })).evaluation;
  expect(data.columns.map(({ name, late }) => [name, late])).toEqual([
    ['wind', undefined],
    ['slag', { delay: 3 * HOUR, withTarget: false }],
    ['Mn', { delay: HOUR / 2, withTarget: true }],
  ]);
  expect(data.ignored.map(({ source, name, reason }) => `${source}/${name}: ${reason}`)).toEqual([
    'casts/cast: key',
    'casts/time: time',
    'casts/spare: config',
    'casts/remark: text',
    'lab/cast: key',
  ]);
});
