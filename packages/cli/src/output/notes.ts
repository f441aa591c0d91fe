import type { ReadNote } from '@hm/pipeline';
import { withFlagNames } from '../read-flags.js';
import { counted } from './format.js';
import { printable, type Terminal } from './terminal.js';

const SHOWN = 20;

/** Writes what the reader did and saw to standard error, with status words last: they are routine. */
export function printNotes(notes: readonly ReadNote[], terminal: Terminal): void {
  const sorted = notes.toSorted(
    (a, b) => Number(a.code === 'status') - Number(b.code === 'status'),
  );
  for (const { message } of sorted.slice(0, SHOWN)) {
    terminal.err(`note: ${printable(withFlagNames(message))}\n`);
  }
  if (notes.length > SHOWN) {
    terminal.err(
      `note: and ${counted(notes.length - SHOWN, 'more note')}; hm inspect --json lists them all.\n`,
    );
  }
}
