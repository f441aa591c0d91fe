import { writeFileSync } from 'node:fs';
import { createRandom } from '@hm/core';
import { Table } from '@hm/pipeline';

/** The form of a simulated table by the minute. */
export interface Shape {
  rows: number;
  tags: number;
  /** What the label says after the size. */
  remark?: string;
  /** How many different keys there are. Default: 100. */
  keys?: number;
  blankShare?: number;
  shuffled?: boolean;
}

export const labelOf = ({ rows, tags, remark }: Shape): string =>
  `${rows.toLocaleString('en')} × ${tags.toLocaleString('en')}${remark ? `, ${remark}` : ''}`;

/** A time `t`, a key `k` and tags of two decimals. The columns are written to `path` for pandas. */
export function simulateTable(shape: Shape, path: string): Table {
  const { rows, tags, keys = 100, blankShare = 0, shuffled } = shape;
  const random = createRandom(1);
  const t = Float64Array.from({ length: rows }, (_, row) => Date.UTC(2024, 0, 1, 0, row));
  for (let row = rows - 1; shuffled && row > 0; row--) {
    const other = random.below(row + 1);
    [t[row], t[other]] = [t[other], t[row]];
  }
  const columns: Record<string, Float64Array> = { t, k: t.map(() => random.below(keys)) };
  for (let j = 0; j < tags; j++) {
    columns[`v${j}`] = t.map(() =>
      random.uniform() < blankShare ? NaN : (1 + random.below(99_999)) / 100,
    );
  }
  writeFileSync(path, Buffer.concat(Object.values(columns).map((c) => new Uint8Array(c.buffer))));
  return Table.fromColumns(columns, { types: { t: 'time' } });
}
