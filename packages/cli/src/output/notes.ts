import type { ReadNote } from '@hm/pipeline';
import { counted } from './format.js';
import { withFlag } from './remedy.js';
import { note, type Terminal } from './terminal.js';

const SHOWN = 20;

/** Writes what the reader did and saw to standard error, with status words last: they are routine. */
export function printNotes(notes: readonly ReadNote[], terminal: Terminal): void {
  const sorted = notes.toSorted(
    (a, b) => Number(a.code === 'status') - Number(b.code === 'status'),
  );
  for (const each of sorted.slice(0, SHOWN)) note(terminal, withFlag(each));
  if (notes.length > SHOWN) {
    note(
      terminal,
      `and ${counted(notes.length - SHOWN, 'more note')}; hm inspect --json lists them all.`,
    );
  }
}

/** The same for a sensor's source, where several notes on status words would bury the result. */
export function printBriefNotes(
  notes: readonly ReadNote[],
  source: string,
  terminal: Terminal,
): void {
  const routine = notes.filter(({ code }) => code === 'status');
  const isBrief = routine.length > 1;
  printNotes(isBrief ? notes.filter(({ code }) => code !== 'status') : notes, terminal);
  if (!isBrief) return;
  const cells = counted(
    routine.reduce((sum, { count }) => sum + count, 0),
    'cell',
  );
  note(
    terminal,
    `${source}: ${cells} hold a status word or a declared code, and are missing. hm inspect lists them.`,
  );
}
