import { closeSync, openSync, writeSync } from 'node:fs';
import { createRandom } from '@hm/core';

/** The form of a simulated export. */
export interface Form {
  rows: number;
  tags: number;
  /** Decimals of each number. Default: 2. `'all'` writes a double's 17 digits. */
  decimals?: number | 'all';
  /** `lab` adds an identifier, a category and quoted remarks; `long` has a row for each sample. */
  style?: 'german' | 'american' | 'grouped' | 'lab' | 'long';
  /** The share of cells that hold a status word. */
  statusShare?: number;
  blankShare?: number;
}

const CREWS = ['North', 'South', 'East', 'West'];

function stamp(minute: number, style: Form['style']): string {
  const iso = new Date(Date.UTC(2024, 0, 1, 0, minute)).toISOString();
  const [year, month, day] = iso.slice(0, 10).split('-');
  if (style === 'german') return `${day}.${month}.${year} ${iso.slice(11, 19)}`;
  if (style === 'american') return `${month}/${day}/${year} ${iso.slice(11, 19)}`;
  return iso.slice(0, 19).replace('T', ' ');
}

/** Writes part `part` of an export by the minute. Each part follows the one before. */
export function writeExport(
  path: string,
  { rows, tags, decimals = 2, style, statusShare = 0, blankShare = 0 }: Form,
  part = 0,
): void {
  const random = createRandom(part);
  const names = Array.from({ length: tags }, (_, j) => `TI${100 + j}`);
  const value = (j: number): string => {
    if (random.uniform() < statusShare) return 'Bad Input';
    if (blankShare > 0 && random.uniform() < blankShare) return '';
    const number = 10 ** (j % 4) * (1 + random.uniform());
    const text = decimals === 'all' ? String(number) : number.toFixed(decimals);
    if (style === 'grouped') return text.replace(/\B(?=\d{3}\.)/, ',');
    return style === 'german' ? text.replace('.', ',') : text;
  };
  const [delimiter, lineEnd] =
    style === 'german' ? [';', '\r\n'] : [style === 'grouped' ? '\t' : ',', '\n'];
  const labels = style === 'lab' ? ['Sample ID', 'Crew', 'Remark'] : [];
  const file = openSync(path, 'w');
  let text =
    (style === 'long' ? ['Tag', 'Time', 'Value'] : ['Time', ...labels, ...names]).join(delimiter) +
    lineEnd;
  for (let row = part * rows; row < (part + 1) * rows; row++) {
    const time = stamp(row, style);
    const values = names.map((_, j) => value(j));
    const own = style === 'lab' ? [`S-${row}`, CREWS[row % 4], row % 10 ? '' : '"slow, cold"'] : [];
    const lines =
      style === 'long'
        ? names.map((name, j) => [name, time, values[j]])
        : [[time, ...own, ...values]];
    for (const line of lines) text += line.join(delimiter) + lineEnd;
    if (text.length > 1e6) [, text] = [writeSync(file, text), ''];
  }
  writeSync(file, text);
  closeSync(file);
}
