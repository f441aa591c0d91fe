import { inProcess } from '@hm/core';
import { createWorkerPool } from '@hm/pipeline/node';
import { readTable } from '@hm/table/node';
import { describe, expect, it } from 'vitest';
import { expectRefusal, scratch } from './support.js';

const write = scratch();
const ROWS = 3000;
/** Makes a file large enough to be cut in three, with few cells. */
const PADDING = 'x'.repeat(4400);
const stamp = (ms) => new Date(ms).toISOString().slice(0, 16);
const minute = (row) => stamp(Date.UTC(2018, 2, 1, 0, row + 1));

function large(cellOf, timeOf = minute, header = 'Plant 1\nTime,v,Remark', footer = '') {
  const rows = Array.from({ length: ROWS }, (_, row) => `${timeOf(row)},${cellOf(row)},${PADDING}`);
  return write('large.csv', `${header}\n${rows.join('\n')}\n${footer}`);
}

/** Reads a file whole and in sections, expects the same, and gives the number of jobs. */
async function jobsFor(path, options = {}) {
  let jobs = 0;
  const run = (handler, inputs, progress) => {
    jobs += inputs.length;
    return inProcess.run(handler, inputs, progress);
  };
  const whole = await readTable(path, options);
  const cut = await readTable(path, { ...options, executor: { threads: 3, run } });
  expect([cut.columns, cut.notes, cut.schema]).toEqual([whole.columns, whole.notes, whole.schema]);
  return jobs;
}

describe('one large file on several threads', () => {
  it('gives the same cells and notes, through status words and quoted line ends', async () => {
    const cell = (row) => (row % 2 ? 'Bad Input' : row % 500 !== 250 ? `${row}.5` : '"a\nb"');
    expect(await jobsFor(large(cell))).toBe(3);
  });

  it('is read again where its sections guessed differently', async () => {
    expect(await jobsFor(large((row) => (row < 500 ? `c${row}` : row % 7)))).toBe(6);
  });

  it('keeps closing midnights, and a repeated hour that a cut falls in', async () => {
    const closing = (row) => {
      const ms = Date.UTC(2018, 2, 1, row + 1);
      return stamp(ms % 864e5 ? ms : ms - 864e5);
    };
    await jobsFor(large(String, closing));
    const autumn = (row) => stamp(Date.UTC(2018, 9, 28, 2, row - (row < 1000 ? 940 : 1000)));
    await jobsFor(large(String, autumn), { timeZone: 'Europe/Berlin', repeatedHour: 'first' });
  });

  it('refuses an unsettled repeated hour that opens a section', async () => {
    // Two rows every two hours, each a batch of its own. The cut falls before the pair at 02:00.
    const time = (row) => stamp(Date.UTC(2018, 9, 28, 2 + 2 * Math.floor((row - 151) / 2)));
    const remark = 'x'.repeat(70_000);
    const rows = Array.from({ length: 300 }, (_, row) => `${time(row)},${row},${remark}`);
    const path = write('pairs.csv', `Time,v,Remark\n${rows.join('\n')}`);
    const executor = { threads: 2, run: (...job) => inProcess.run(...job) };
    const reading = readTable(path, { timeZone: 'Europe/Berlin', executor });
    await expectRefusal(reading, 'ambiguous', /row 153: this time comes twice/);
  });

  it('leaves out a row of totals without a label', async () => {
    const path = large(() => 2, minute, undefined, `,${2 * ROWS},`);
    await jobsFor(path);
    expect((await readTable(path)).rows).toBe(ROWS);
  });

  it('leaves a long file to one of them', async () => {
    const sample = (row) => `T${row % 3},${row}.5`;
    await jobsFor(large(sample, minute, 'Time,Tag,Value,Description'));
  });

  it('names the row of a fault in a later section', async () => {
    const executor = createWorkerPool({ threads: 2 });
    const path = large((row) => (row === 2500 ? '1,2' : row));
    await expectRefusal(readTable(path, { executor }), 'invalid-shape', /row 2503: there are 4/);
    await executor.close();
  });
});
