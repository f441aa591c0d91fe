import { basename, dirname, join } from 'node:path';
import { refitSensor, type RefitTrial, type Sensor } from '@hm/pipeline';
import { openModelRuns } from '../input/model.js';
import type { SourceFlags } from '../input/sources.js';
import { writeFiles } from '../output/files.js';
import { counted } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { foldersOf, modelText, taskOf } from '../output/several.js';
import { say, type Terminal } from '../output/terminal.js';

export interface RefitFlags extends SourceFlags {
  out: string;
  addTrees?: number;
  force?: boolean;
}

/** `hm refit`: a saved model, fitted to newer data. */
export async function refit(
  model: string,
  data: string[],
  flags: RefitFlags,
  terminal: Terminal,
): Promise<void> {
  const { addTrees, force } = flags;
  const out = /\.json$/i.test(flags.out) ? flags.out : join(flags.out, 'model.json');
  const runs = await openModelRuns(model, data, flags, terminal, { out, isRefit: true });
  showProgress(terminal, 'Fitting');
  const done = addTrees === undefined ? 'Refitted the model' : `Added ${counted(addTrees, 'tree')}`;
  const lines: string[] = [];
  const refitted: Sensor[] = [];
  for (const { sensor, sources, own } of runs) {
    const { values } = own.column(sensor.target.column);
    const measured = values.filter((value) => !Number.isNaN(value)).length;
    const task = runs.length > 1 ? taskOf(sensor) : sensor.target.column;
    lines.push(`${done} on data with ${counted(measured, 'value')} of ${task}.`);
    const onTrial = ({ sentence }: RefitTrial): number => lines.push(sentence);
    refitted.push(await refitSensor(sensor, sources, { addTrees, force, onTrial }));
  }
  const name = basename(out);
  const folders = name === 'model.json' ? foldersOf(refitted.map(({ target }) => target)) : [];
  const files = { [name]: modelText(refitted) };
  folders.forEach((folder, k) => (files[join(folder, name)] = modelText([refitted[k]])));
  await writeFiles(dirname(out), files);
  say(terminal, ...lines, `Wrote ${out}`);
}
