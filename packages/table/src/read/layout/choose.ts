import type { Frame } from '../frame/frame.js';
import type { Notes } from '../notes.js';
import type { ReadSettings } from '../options.js';
import type { Layout, ReaderFactory } from './layout.js';
import { findLongColumns, qualityTest } from './long-columns.js';
import { LongLayout } from './long.js';
import { findBlocks, SideBySideLayout } from './side-by-side.js';
import { WideLayout } from './wide.js';

/** The layout that the settings name, or else the one that the header and the first rows show. */
export function chooseLayout(
  frame: Frame,
  { long, layout = long && 'long' }: ReadSettings,
  readerOf: ReaderFactory,
  notes: Notes,
  expectedRows: number,
): Layout {
  if (layout === undefined || layout === 'long') {
    const columns = findLongColumns(frame, layout && (long ?? {}), notes);
    if (columns) {
      const isGood = qualityTest(frame, columns.quality, long?.good, notes.file);
      return new LongLayout(frame, columns, isGood, readerOf, notes);
    }
  }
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
