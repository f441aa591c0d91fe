import { createRandom } from '@hm/core';
import { correlationMatrix, type ColumnProfile, type Table } from '@hm/pipeline';
import { counted } from '../../text/format.js';
import { prose } from '../blocks.js';
import { correlationBlocks } from '../correlations.js';
import type { Section } from '../page.js';
import { believedValues } from './columns.js';

/** Enough for a standard error under 0.005, which is finer than the map shows. */
const MAX_ROWS = 50_000;

/** Pairs are looked for among this many columns: the work grows with its square. */
const MAX_PAIRED = 100;

/** A row from each of equal runs, at a random place in it, so that no cycle in the data is missed. */
function sampleOf(table: Table): Table {
  if (table.rows <= MAX_ROWS) return table;
  const random = createRandom(0);
  const start = (run: number): number => Math.floor((run * table.rows) / MAX_ROWS);
  return table.take(
    new Int32Array(MAX_ROWS).map(
      (_, run) => start(run) + random.below(start(run + 1) - start(run)),
    ),
  );
}

/** How the first of these numeric columns move together. */
export function correlationSection(numeric: readonly ColumnProfile[], table: Table): Section[] {
  const shown = numeric.slice(0, MAX_PAIRED);
  if (shown.length < 2) return [];
  const sample = sampleOf(table.select(shown.map(({ name }) => name)));
  const series = shown.map(
    (column, j) => [column.name, believedValues(sample.columns[j], column)] as const,
  );
  const remark = prose(
    numeric.length > shown.length &&
      `These are among the first ${shown.length} of ${counted(numeric.length, 'numeric column')}.`,
    sample.rows < table.rows && `They are worked out from a random ${counted(sample.rows, 'row')}.`,
  );
  const body = correlationBlocks(correlationMatrix(Object.fromEntries(series)), remark);
  return [{ id: 'pairs', title: 'Which columns move together', link: 'Pairs', body }];
}
