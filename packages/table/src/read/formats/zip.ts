import { describeValue, HmError } from '@hm/core';
import { unzipSync } from 'fflate';
import { checkLimit } from '../limits.js';
import type { ByteFile } from './records.js';

/** Documents that are zip files, by a part that each has. */
const DOCUMENTS = {
  'content.xml': 'an OpenDocument file, such as ods',
  'xl/workbook.bin': 'a binary xlsb workbook',
  'word/document.xml': 'a Word document',
  'ppt/presentation.xml': 'a PowerPoint file',
  'Index/Document.iwa': 'an Apple Numbers or Pages file',
};

/** The parts of a workbook, or the one file of any other archive. */
export async function unzip(
  file: ByteFile,
): Promise<{ parts: Record<string, Uint8Array>; isWorkbook: boolean }> {
  checkLimit('workbookBytes', file.size, file.name);
  const bytes = await file.read(0, file.size);
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const document = Object.entries(DOCUMENTS).find(([part]) => sizes.has(part))?.[1];
  if (document)
    throw new HmError('unsupported', `${file.name} is ${document}. Save its table as xlsx or CSV.`);
  const isWorkbook = sizes.has('xl/workbook.xml');
  // Folders, hidden files and what macOS adds are no tables.
  const wanted = [...sizes.keys()].filter((name) =>
    isWorkbook ? /\.(xml|rels)$/.test(name) : !/\/$|(^|\/)\.|^__MACOSX/.test(name),
  );
  if (!isWorkbook && wanted.length !== 1) {
    const some = wanted.slice(0, 3).map(describeValue).join(', ');
    throw new HmError(
      'unsupported',
      `${file.name} is a zip archive of ${wanted.length} files${some && `, such as ${some}`}. Unpack it, and name the ones to read.`,
    );
  }
  checkLimit(
    'workbookBytes',
    wanted.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0),
    file.name,
  );
  return { parts: unzipSync(bytes, { filter: ({ name }) => wanted.includes(name) }), isWorkbook };
}
