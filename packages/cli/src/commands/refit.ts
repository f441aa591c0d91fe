import { join } from 'node:path';
import { refitSensor, type RefitTrial } from '@hm/pipeline';
import { openModelRun } from '../input/model.js';
import type { SourceFlags } from '../input/sources.js';
import { writeFile } from '../output/files.js';
import { counted } from '../output/format.js';
import { showProgress } from '../output/progress.js';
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
  const { sensor, sources, own } = await openModelRun(model, data, flags, terminal, {
    out,
    isRefit: true,
  });
  const { column } = sensor.target;
  const measured = own.column(column).values.filter((value) => !Number.isNaN(value)).length;
  showProgress(terminal, 'Fitting');
  const trials: string[] = [];
  const onTrial = ({ sentence }: RefitTrial): number => trials.push(sentence);
  await writeFile(
    out,
    JSON.stringify(await refitSensor(sensor, sources, { addTrees, force, onTrial })),
  );
  const done = addTrees === undefined ? 'Refitted the model' : `Added ${counted(addTrees, 'tree')}`;
  say(
    terminal,
    `${done} on data with ${counted(measured, 'value')} of ${column}.`,
    ...trials,
    `Wrote ${out}`,
  );
}
