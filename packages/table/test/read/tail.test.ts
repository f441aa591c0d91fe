import { parseTable } from '@hm/table';
import { expect, test } from 'vitest';
import { memoryFile } from '../../src/read/formats/records';
import { FileStream } from '../../src/read/stream';
import { tailOf } from '../../src/read/tail';

const HOUR = 3_600_000;
const START = Date.UTC(2024, 0, 1);
const HOURS = 2400;
const SINCE = START + 2000 * HOUR;

/** Rows of 2 kB, so that a file of few cells is large. */
const lineAt = (hour, remark = 'x'.repeat(2000)) =>
  `${new Date(START + hour * HOUR).toISOString()},${hour},${remark}`;
const hours = [...Array(HOURS).keys()];

async function hoursLeft(lines) {
  const header = 'Time,Hour,Remark';
  const { schema } = await parseTable([header, ...lines.slice(0, 50)].join('\n'));
  const file = memoryFile('tags.csv', new TextEncoder().encode([header, ...lines].join('\r\n')));
  const left = [];
  const tail = await tailOf(file, { schema }, 'Time', SINCE);
  for await (const chunk of new FileStream(tail, { schema }).chunks()) {
    left.push(...chunk.column('Hour').values);
  }
  return left;
}

test('a file in order of time keeps its first rows, and all from a day before the time on', async () => {
  const left = await hoursLeft(hours.map((hour) => lineAt(hour)));
  expect(left.filter((hour) => hour >= 1976)).toEqual(hours.slice(1976));
  expect(left.slice(0, 120)).toEqual(hours.slice(0, 120));
  expect(left.length).toBeLessThan(HOURS / 3);
});

test.each([
  ['newest first', hours.toReversed().map((hour) => lineAt(hour))],
  [
    'with a late stretch early',
    [...hours.slice(0, 500), ...hours.slice(2200), ...hours.slice(500, 2200)].map((hour) =>
      lineAt(hour),
    ),
  ],
  [
    'with line ends in its cells',
    hours.map((hour) => lineAt(hour, `"${'x'.repeat(1000)}\n${'y'.repeat(1000)}"`)),
  ],
  [
    'with remarks between its rows',
    hours.flatMap((hour) => [lineAt(hour), ...(hour > 1900 ? [`# ${'z'.repeat(3000)}`] : [])]),
  ],
])('a file %s loses no row that is needed', async (_, lines) => {
  const left = await hoursLeft(lines);
  expect(left.filter((hour) => hour >= 2000).sort()).toEqual(hours.slice(2000));
});
