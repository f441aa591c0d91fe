import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HmError } from '@hm/core';
import { parseTable, reasonAt, valueAt } from '@hm/table';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect } from 'vitest';

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** A column's cells, with times as ISO text without the zeros at their end. */
export function cells(table, name) {
  const column = table.column(name);
  return Array.from(column.values, (_, row) => {
    const value = valueAt(column, row);
    return value instanceof Date ? value.toISOString().replace(/(:00)?\.000Z$|Z$/, '') : value;
  });
}

export const reasons = (table, name) =>
  Array.from({ length: table.rows }, (_, row) => reasonAt(table.column(name), row));

export const types = (table) =>
  Object.fromEntries(table.columns.map(({ name, type }) => [name, type]));

/** Everything that a table shows, for comparing two. */
export const contents = (table) =>
  table.columns.map(({ name, type }) => ({
    name,
    type,
    cells: cells(table, name),
    reasons: reasons(table, name),
  }));

export const messages = (table) => table.notes.map(({ message }) => message).join('\n');

/** Reads one column, named `name`, from a file with this delimiter. */
export const column = (name, values, options = {}, delimiter = '\t') =>
  parseTable(
    lines(`${name}${delimiter}other`, ...values.map((value) => `${value}${delimiter}x`)),
    options,
  );

export async function expectRefusal(promise, code, message) {
  const error = await promise.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(HmError);
  expect(error.message).toMatch(message);
  expect(error.code).toBe(code);
}

export async function chunksOf(source) {
  const all = [];
  for await (const chunk of source.chunks()) all.push(chunk);
  return all;
}

/** Gives a function that writes a file into a folder of its own, and returns its path. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hm-read-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

const FORMATS = [
  'General',
  'm/d/yy h:mm',
  '0.00%',
  '[h]:mm',
  'yyyymmdd',
  'hh:mm:ss.000',
  '0.0"%"',
  '00000',
];
const escaped = (text) => text.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);

function cellXml(value, at) {
  if (value == null || value === '') return '';
  if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
  if (value.xml) return value.xml;
  if (typeof value === 'object') {
    return `<c r="${at}" s="${FORMATS.indexOf(value.format ?? FORMATS[1])}"><v>${value.serial}</v></c>`;
  }
  if (/^#.*!$/.test(value)) return `<c r="${at}" t="e"><v>${value}</v></c>`;
  return `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

/**
 * A workbook of rows by sheet name. `{ serial, format }` is a formatted number, by default a date,
 * and `{ xml }` a cell as it stands. `edit` may rewrite the XML of each part.
 */
export function workbook(sheets, edit = (xml) => xml) {
  const names = Object.keys(sheets);
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><workbookPr/><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${relation}/worksheet" Target="worksheets/sheet${i}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${FORMATS.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${escaped(code)}"/>`).join('')}</numFmts><cellXfs>${FORMATS.map((_, i) => `<xf numFmtId="${164 + i}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  names.forEach((name, i) => {
    const rows = sheets[name].flatMap((row, r) => [
      `<row r="${r + 1}">${row.map((value, j) => cellXml(value, String.fromCharCode(65 + j) + (r + 1))).join('')}</row>`,
    ]);
    parts[`xl/worksheets/sheet${i}.xml`] =
      `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(edit(xml))])),
  );
}

/** An `edit` that merges these ranges. */
export const merging =
  (...ranges) =>
  (xml) =>
    xml.replace(
      '</sheetData>',
      `$&<mergeCells>${ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`,
    );
