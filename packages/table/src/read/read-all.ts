import { describeValue } from '@hm/core';
import { Table } from '../table/table.js';
import { conformColumn, conformer } from './combine/conform.js';
import { mergeChunks } from './combine/merge.js';
import { Overlaps } from './combine/overlap.js';
import { doubtsAbout } from './infer/doubts.js';
import { Notes, type ReadNote } from './notes.js';
import { ReadTable } from './read-table.js';
import { survey, timeOf, type Request, type Scanner } from './survey.js';

/** Reads the files of a source into one table. */
export async function readAll(
  files: number,
  scanner: Scanner,
  request: Request,
): Promise<ReadTable> {
  const { schema, scans } = await survey(files, scanner, request, true);
  const conform = conformer(schema.columns);
  const overlaps = new Overlaps(files > 1 ? timeOf(schema) : undefined);
  const chunks: Table[] = [];
  const found: ReadNote[][] = [];
  for (const { report, chunks: own } of scans) {
    const tables = own.splice(0).map((columns) => conform(new Table(columns)));
    const notes = new Notes(report.file);
    const file = { name: report.file, chunks: () => tables };
    for await (const chunk of overlaps.fresh(file, () => report.layout === 'wide', notes))
      chunks.push(chunk);
    found.push(report.notes, notes.list());
  }
  const where = scans[0].report.file + (files > 1 ? ' and the other files' : '');
  const merged = mergeChunks(chunks, timeOf(schema), where);
  const present = new Map(merged.columns.map((column) => [column.name, column]));
  const absent = new Notes(where);
  const columns = schema.columns.map((format) => {
    const column = present.get(format.name);
    if (!column)
      absent.add(
        'doubtful',
        `the schema’s column ${describeValue(format.name)} is absent; it is blank.`,
      );
    return conformColumn(column ?? { values: new Float64Array(merged.rows).fill(NaN) }, format);
  });
  found.push(absent.list(), ...columns.map((column) => doubtsAbout(column, where)));
  return new ReadTable(columns, schema, found.flat());
}
