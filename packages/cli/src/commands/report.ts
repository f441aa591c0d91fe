import { dirname, join } from 'node:path';
import { renderReport } from '@hm/report';
import { fileIn, openText } from '../input/text.js';
import { requireWritable, writeFile } from '../output/files.js';
import { say, type Terminal } from '../output/terminal.js';

export interface ReportFlags {
  out?: string;
}

/** `hm report`: draws the page again from saved results. */
export async function report(
  evaluation: string,
  flags: ReportFlags,
  terminal: Terminal,
): Promise<void> {
  const path = await fileIn(evaluation, 'evaluation.json');
  const { out = join(dirname(path), 'report.html') } = flags;
  const page = await openText(path, renderReport);
  requireWritable([out], [path, join(dirname(path), 'model.json')]);
  await writeFile(out, page);
  say(terminal, `Wrote ${out}`);
}
