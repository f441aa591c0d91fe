import { createRandom } from '@hm/core';
import { correlationMatrix, type ColumnProfile, type Table } from '@hm/pipeline';
import { correlationChart, MAX_CORRELATED } from '../../charts/correlation.js';
import { counted } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { figure } from '../blocks.js';
import { FULL } from '../style.js';
import { believedValues } from './columns.js';

/** Enough for a standard error under 0.005, which is finer than the map shows. */
const MAX_ROWS = 50_000;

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

/** The correlation map of the first of these numeric columns. */
export function correlationFigure(numeric: readonly ColumnProfile[], table: Table): Content {
  const shown = numeric.slice(0, MAX_CORRELATED);
  if (shown.length < 2) return false;
  const sample = sampleOf(table.select(shown.map(({ name }) => name)));
  const series = shown.map(
    (column, j) => [column.name, believedValues(sample.columns[j], column)] as const,
  );
  const remarks = [
    'Red pairs rise and fall together; blue pairs move opposite ways.',
    numeric.length > shown.length &&
      `These are the first ${shown.length} of ${counted(numeric.length, 'numeric column')}.`,
    sample.rows < table.rows && `It is worked out from a random ${counted(sample.rows, 'row')}.`,
  ];
  return figure(
    'Which columns move together',
    remarks.filter(Boolean).join(' '),
    correlationChart(correlationMatrix(Object.fromEntries(series)), { width: FULL }),
  );
}
