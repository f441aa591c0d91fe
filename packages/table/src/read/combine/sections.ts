import { countOf, pool, type ColumnReport } from '../column/evidence.js';
import { Kind } from '../cells/kinds.js';
import { MAX_LABELS } from '../column/odd-cells.js';
import { Notes } from '../notes.js';
import type { FileReport } from '../pass.js';

/** A column whose sections were read in different ways counts as spoilt, and so is read again. */
function joinColumn(parts: readonly ColumnReport[]): ColumnReport {
  const filled = parts.filter(({ evidence }) => countOf(evidence, (kind) => kind !== Kind.fault));
  const { holds } = (filled.at(0) ?? parts[0]).used;
  const decimal = filled.find(({ used }) => used.decimal)?.used.decimal;
  const dateOrder = filled.find(({ used }) => used.dateOrder)?.used.dateOrder;
  const agree = filled.every(
    ({ used }) =>
      used.holds === holds &&
      (used.decimal ?? decimal) === decimal &&
      (used.dateOrder ?? dateOrder) === dateOrder,
  );
  const spreads = parts.map(({ spread }) => spread);
  return {
    ...parts[0],
    evidence: pool(parts.map(({ evidence }) => evidence)),
    spread: {
      present: spreads.reduce((sum, { present }) => sum + present, 0),
      isWhole: spreads.every(({ isWhole }) => isWhole),
      distinct: spreads.flatMap(({ distinct }) => distinct),
    },
    used: { holds: agree ? holds : undefined, decimal, dateOrder },
    unsettledRow: parts.find(({ unsettledRow }) => unsettledRow !== undefined)?.unsettledRow,
  };
}

/**
 * What one pass over a file would have shown, from passes over its sections. Undefined if a cell
 * may depend on rows of another section, which only such a pass can tell.
 */
export function joinSections(sections: readonly FileReport[]): FileReport | undefined {
  const [first] = sections;
  const read = sections.filter(({ columns }) => columns.length > 0);
  if (read.length <= 1) return first;
  if (read.some(({ isEntangled }) => isEntangled)) return undefined;
  const names = [undefined, ...first.columns.map(({ heading }) => heading.name)];
  const byColumn = new Map(names.map((name) => [name, new Notes(first.file, name)]));
  for (const note of read.flatMap(({ notes }) => notes)) byColumn.get(note.column)?.addNote(note);
  const notes = Array.from(byColumn.values(), (own) => own.list());
  if (notes.some(({ length }) => length >= MAX_LABELS)) return undefined;
  const columns = first.columns.map((_, j) => joinColumn(read.map((each) => each.columns[j])));
  return { ...first, columns, notes: notes.flat() };
}
