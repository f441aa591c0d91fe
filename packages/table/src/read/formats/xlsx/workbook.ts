import { describeValue, HmError, suggestName } from '@hm/core';
import { nameKey } from '../../../table/column.js';
import type { Notes } from '../../notes.js';
import type { SavedSettings } from '../../options.js';
import type { RawRow, Records } from '../records.js';
import { fillMerges, readSheet, sharedStrings, UNCALCULATED, type Sheet } from './sheet.js';
import { stylesOf } from './styles.js';
import { elementsOf } from './xml.js';

const BATCH_ROWS = 2000;

interface Tab {
  name: string;
  isHidden: boolean;
  read: () => Sheet;
}

/** The worksheets among a workbook's parts, in their order. A chart's sheet is none. */
function tabsOf(
  parts: Partial<Record<string, Uint8Array>>,
  { rules }: SavedSettings,
  file: string,
): Tab[] {
  const workbook = parts['xl/workbook.xml'];
  const links = elementsOf(parts['xl/_rels/workbook.xml.rels'], 'Relationship');
  const partAt = (target: string) =>
    parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`];
  const partOf = (kind: string) =>
    partAt(links.find(({ Type }) => Type?.endsWith(kind))?.Target ?? `${kind}.xml`);
  const date1904 = elementsOf(workbook, 'workbookPr').at(0)?.date1904;
  const is1904 = date1904 === '1' || (date1904 === 'true' && !rules);
  const strings = sharedStrings(partOf('sharedStrings'));
  const styles = stylesOf(partOf('styles'), is1904, rules === 1);
  return elementsOf(workbook, 'sheet').flatMap(({ name = '', state = 'visible', id }) => {
    const link = links.find(({ Id, Type }) => Id === id && Type?.endsWith('/worksheet'));
    const read = (): Sheet => readSheet(partAt(link?.Target ?? ''), strings, styles, file);
    return link ? { name, isHidden: state !== 'visible' && !rules, read } : [];
  });
}

function chooseSheet(tabs: Tab[], wanted: string | number | undefined, notes: Notes): Sheet {
  const names = tabs.map(({ name }) => name);
  if (wanted !== undefined) {
    const found =
      tabs.find(({ name }) => typeof wanted === 'string' && nameKey(name) === nameKey(wanted)) ??
      tabs.find((_, i) => i + 1 === Number(wanted));
    if (found) return found.read();
    throw new HmError(
      'invalid-option',
      `${notes.file} has no sheet ${describeValue(wanted)}. ${suggestName(String(wanted), names)}`,
    );
  }
  const sheets = tabs.map((tab) => (tab.isHidden ? undefined : tab.read()));
  // A cover or a page of notes is one column wide, or far smaller than the data.
  const sizes = sheets.map((sheet) =>
    sheet ? sheet.rows.length * (sheet.width > 1 ? sheet.width : 0.01) : -1,
  );
  const chosen = sizes.findIndex((size) => size >= Math.max(...sizes) / 4);
  const others = names.filter((_, i) => i !== chosen && sizes[i] !== 0);
  if (others.length > 0) {
    notes.addChoice(
      'interpreted',
      `read the sheet ${describeValue(names[chosen])}, and not ${others.map(describeValue).join(', ')}. Set sheet to read another.`,
      { option: 'sheet' },
    );
  }
  return sheets[chosen] ?? tabs[0].read();
}

/** The rows of one sheet, with the cells that saving it as CSV would give, but to all their digits. */
export function* workbookRecords(
  parts: Record<string, Uint8Array>,
  settings: SavedSettings,
  notes: Notes,
): Generator<Records> {
  const sheet = chooseSheet(tabsOf(parts, settings, notes.file), settings.sheet, notes);
  if (!settings.rules) fillMerges(sheet);
  if (sheet.hasUncalculated) {
    notes.add(
      'doubtful',
      `some formulas have no stored result, and read as ${UNCALCULATED} Open the workbook in a spreadsheet and save it.`,
    );
  }
  const padded = (row: RawRow | undefined): RawRow =>
    row ? Object.assign(row, { length: sheet.width }) : [];
  for (let start = 0; start < sheet.rows.length; start += BATCH_ROWS) {
    const rows = Array.from(sheet.rows.slice(start, start + BATCH_ROWS), padded);
    yield { rows: () => rows, firstRow: start + 1 };
  }
}
