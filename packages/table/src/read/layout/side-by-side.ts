import { HmError } from '@hm/core';
import type { Column } from '../../table/column.js';
import { Table } from '../../table/table.js';
import { isTimeName, wordsOf } from '../cells/names.js';
import type { Heading } from '../column/evidence.js';
import type { ColumnReader } from '../column/reader.js';
import type { Body } from '../frame/body.js';
import type { Frame } from '../frame/frame.js';
import type { Layout, ReaderFactory } from './layout.js';

/** The positions of a time column and of the values that follow it. */
export interface Block {
  time: number;
  values: number[];
}

/** Splits the columns at each time column. A tag that has no samples is known by its header. */
function blocksOf({ headings, header, looks }: Frame): Block[] {
  const blocks: Block[] = [];
  headings.forEach((heading, j) => {
    if (!heading || (heading.isUnnamed && looks[j] === 'blank')) return;
    const isTime =
      looks[j] === 'time' || (looks[j] !== 'word' && isTimeName(header.cells[j] ?? ''));
    if (isTime || blocks.length === 0) blocks.push({ time: isTime ? j : -1, values: [] });
    else blocks[blocks.length - 1].values.push(j);
  });
  return blocks;
}

/** Whether the time columns are each a tag's own, and not the start and end of one event. */
function areSeparate(blocks: readonly Block[], { headings, header, looks }: Frame): boolean {
  const cell = (j: number): string => header.cells.at(j) ?? '';
  const isGap = (j: number): boolean => headings[j]?.isUnnamed === true && looks[j] === 'blank';
  const stem = (j: number): string => wordsOf(cell(j)).replace(/ ?\d+$/, '');
  const tagOf = (j: number): string =>
    wordsOf(cell(j))
      .replace(/\b(date|time|stamp|timestamp|datetime|value|y|x)\b/g, '')
      .replaceAll(' ', '');
  return (
    blocks.slice(1).every(({ time }) => isGap(time - 1)) ||
    blocks.every(({ time }) => stem(time) === stem(blocks[0].time)) ||
    blocks.every(
      ({ time, values }) =>
        values.length === 1 && tagOf(time) !== '' && tagOf(time) === tagOf(values[0]),
    )
  );
}

/** The blocks of a file that has a time column for each tag, or `undefined` for any other file. */
export function findBlocks(frame: Frame, isDeclared: boolean, file: string): Block[] | undefined {
  const blocks = blocksOf(frame);
  const isWhole =
    blocks.length > 0 && blocks.every(({ time, values }) => time >= 0 && values.length > 0);
  if (!isDeclared)
    return isWhole && blocks.length > 1 && areSeparate(blocks, frame) ? blocks : undefined;
  if (isWhole) return blocks;
  throw new HmError(
    'invalid-shape',
    `${file}: a side-by-side file needs each time column to be followed by its values, and this one is not like that. Check layout.`,
    { remedy: { option: 'layout' } },
  );
}

const isFilled = ({ values, reasons }: Column, row: number): boolean =>
  !Number.isNaN(values[row]) || Boolean(reasons?.codes[row]);

/** Several small tables beside each other. Their time columns become one. */
export class SideBySideLayout implements Layout {
  readonly name = 'side-by-side';
  readonly readers: ColumnReader[];
  cells = 0;
  readonly #blocks: { position: number; reader: ColumnReader }[][];

  constructor(frame: Frame, blocks: readonly Block[], readerOf: ReaderFactory) {
    const { cells, groups } = frame.header;
    const stamps = new Set(blocks.map(({ time }) => cells.at(time) ?? ''));
    const time: Heading = {
      name: (stamps.size === 1 && [...stamps][0]) || 'Time',
      isUnnamed: false,
      isAxis: true,
    };
    const tags = blocks.map(({ time: j, values }) => groups.at(j) || groups.at(values[0]));
    // "Timestamp, Value" again and again, under the names of the tags.
    const isNamedAbove =
      new Set([...tags, '', undefined, time.name]).size === tags.length + 3 &&
      blocks.every(
        ({ values }) => values.length === 1 && cells[values[0]] === cells[blocks[0].values[0]],
      );
    this.#blocks = blocks.map((block, b) => [
      {
        position: block.time,
        reader: readerOf({ ...time, timeZone: frame.headings[block.time]?.timeZone }),
      },
      ...block.values.map((position) => {
        const heading = frame.headings[position] as Heading;
        const name = isNamedAbove ? (tags[b] as string) : heading.name;
        return { position, reader: readerOf({ ...heading, name }) };
      }),
    ]);
    this.readers = this.#blocks.flat().map(({ reader }) => reader);
  }

  add({ rows, numbers }: Body): void {
    for (const { position, reader } of this.#blocks.flat()) reader.read(rows, position, numbers);
    this.cells += rows.length * this.readers.length;
  }

  take(): Table[] {
    this.cells = 0;
    return this.#blocks.map((block) => {
      const table = new Table(block.map(({ reader }) => reader.take()));
      const kept: number[] = [];
      for (let row = 0; row < table.rows; row++) {
        if (table.columns.some((column) => isFilled(column, row))) kept.push(row);
      }
      return kept.length === table.rows ? table : table.take(kept);
    });
  }
}
