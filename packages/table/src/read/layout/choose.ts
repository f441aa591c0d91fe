import type { Layout, ReaderFactory } from './layout.js';
import { findLong, type Opening } from './long/find.js';
import { LongLayout } from './long/layout.js';
import { findBlocks, SideBySideLayout } from './side-by-side.js';
import { WideLayout } from './wide.js';

/** The layout that the settings name, or else the one that the file shows. */
export async function chooseLayout(
  opening: Opening,
  readerOf: ReaderFactory,
  expectedRows: number,
): Promise<Layout> {
  const {
    frame,
    settings: { layout },
    notes,
  } = opening;
  const columns = layout === undefined || layout === 'long' ? await findLong(opening) : undefined;
  if (columns) return new LongLayout(frame, columns, readerOf, notes);
  const blocks =
    layout === 'wide' ? undefined : findBlocks(frame, layout !== undefined, notes.file);
  if (!blocks) return new WideLayout(frame, readerOf, expectedRows);
  notes.addChoice(
    'interpreted',
    `read as ${blocks.length} tables side by side, matched on their times. Set layout to "wide" to keep its rows.`,
    { option: 'layout', value: 'wide' },
  );
  return new SideBySideLayout(frame, blocks, readerOf);
}
