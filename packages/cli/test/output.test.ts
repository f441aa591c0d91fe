import { afterEach, expect, it, vi } from 'vitest';
import { formatCsv } from '../src/output/csv.js';
import { formatJson } from '../src/output/format.js';
import { streamTerminal } from '../src/output/terminal.js';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['=1+1', "'=1+1"],
  ['+A1', "'+A1"],
  ['-A1', "'-A1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=A1', "' =A1"],
  ['a;=A1', `"a;'=A1"`],
  ['a\n=A1', 'a =A1'],
  ['say "a", b', '"say ""a"", b"'],
  ['-5.5', '-5.5'],
  [-1.5e-7, '-1.5e-7'],
  [NaN, ''],
  [null, ''],
])('CSV writes %j as %j', (cell, written) => {
  expect(formatCsv([[cell]])).toBe(`${written}\n`);
});

it('JSON keeps its text, and holds no control character', () => {
  const value = ['\x1b[2J\x9b\u202e\n'];
  expect(JSON.parse(formatJson(value))).toEqual(value);
  expect(formatJson(value)).toMatch(/^[ -~\n]+$/);
});

it.each([
  [true, '\r\x1b[KFitting\ufffd[\r\x1b[Kdone\n'],
  [false, 'done\n'],
])('progress is one line that results replace, where a screen is %s', (isTTY, expected) => {
  vi.stubEnv('TERM', 'xterm');
  let written = '';
  const stream = { isTTY, columns: 10, write: (text) => (written += text) };
  const terminal = streamTerminal(stream, stream);
  terminal.status('Fitting\x1b[2J and testing');
  terminal.out('done\n');
  expect(written).toBe(expected);
});
