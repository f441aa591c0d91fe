import { join } from 'node:path';
import { describeValue, HmError } from '@hm/core';
import { trainSensors, type Evaluation, type Trained } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { openTraining, type Training, type TrainingFlags } from '../input/training.js';
import { predictionsCsv } from '../output/csv.js';
import { requireWritable, writeFiles } from '../output/files.js';
import { showProgress } from '../output/progress.js';
import { withFlag, withSetting } from '../output/remedy.js';
import { chanceLines, scoreTable } from '../output/scores.js';
import { foldersOf, modelText, printEach, taskOf } from '../output/several.js';
import { say, warn, type Terminal } from '../output/terminal.js';
import { PlantTime } from '../output/times.js';
import { openQueue } from '../queue.js';

export interface TrainFlags extends TrainingFlags {
  out: string;
  queue?: string;
}

const OUTPUTS = ['model.json', 'evaluation.json', 'report.html', 'predictions.csv'] as const;

const STAGES = {
  linking: 'Cleaning and linking',
  tuning: 'Tuning',
  fitting: 'Fitting and testing',
};

/** The page, or `null` if it cannot be drawn: that must not cost the model. */
async function draw(evaluations: Evaluation[], terminal: Terminal): Promise<string | null> {
  try {
    showProgress(terminal, 'Drawing the report');
    return (await import('@hm/report')).renderReport(evaluations);
  } catch (error) {
    const reason = error instanceof Error ? error.message : describeValue(error);
    warn(
      terminal,
      `There is no report.html, as it could not be drawn. hm report tries again. The cause: ${reason}`,
    );
    return null;
  }
}

async function outputsOf(
  results: readonly Trained[],
  { sources }: Training,
  terminal: Terminal,
): Promise<Record<(typeof OUTPUTS)[number], string | null>> {
  const evaluations = results.map(({ evaluation }) => evaluation);
  const tests = results.map(({ sensor, evaluation }) => ({
    sensor,
    predictions: evaluation.test.predictions,
    times: new PlantTime(sources[sensor.target.source]),
  }));
  return {
    'model.json': modelText(results.map(({ sensor }) => sensor)),
    'evaluation.json': JSON.stringify(results.length > 1 ? evaluations : evaluations[0]),
    'report.html': await draw(evaluations, terminal),
    'predictions.csv': predictionsCsv(tests),
  };
}

async function trainAll(
  { configs, sources }: Training,
  { threads, queue }: TrainFlags,
  terminal: Terminal,
): Promise<Trained[]> {
  const pool = createWorkerPool({ threads });
  const executor = queue === undefined ? pool : await openQueue(queue, terminal);
  try {
    return await trainSensors(configs, sources, {
      // A lone worker would only load and compile the same code again.
      executor: executor.threads > 1 ? executor : undefined,
      onProgress: ({ stage, ...progress }) => {
        showProgress(terminal, STAGES[stage], progress);
      },
    });
  } catch (cause) {
    if (!(cause instanceof HmError) || cause.code !== 'worker-failed') throw cause;
    const advice = 'Nothing was written. If memory ran out, try fewer --threads.';
    throw new HmError(cause.code, `${cause.message.replace(/\.?$/, '.')} ${advice}`, { cause });
  } finally {
    await pool.close();
  }
}

/** `hm train`: a model of each target at each horizon, its test and its report, written as one set. */
export async function train(paths: string[], flags: TrainFlags, terminal: Terminal): Promise<void> {
  const { out } = flags;
  const training = await openTraining(paths, flags, terminal, (configs, inputs) => {
    const folders = [
      '',
      ...foldersOf(configs.map(({ target, horizon }) => ({ ...target, horizon }))),
    ];
    requireWritable(
      folders.flatMap((folder) => OUTPUTS.map((name) => join(out, folder, name))),
      inputs,
    );
  });
  const results = await trainAll(training, flags, terminal);

  const outputs = await outputsOf(results, training, terminal);
  const entries = Object.entries(outputs);
  for (const [k, folder] of foldersOf(results.map(({ sensor }) => sensor.target)).entries()) {
    const own = await outputsOf([results[k]], training, terminal);
    entries.push(
      ...OUTPUTS.map((name): [string, string | null] => [join(folder, name), own[name]]),
    );
  }
  await writeFiles(out, Object.fromEntries(entries));

  printEach(terminal, results, results, {
    text({ evaluation: { verdict, test, responses = [] } }) {
      say(
        terminal,
        ...verdict,
        ...chanceLines(test),
        ...responses.map((each) => each.sentence),
        '',
      );
      terminal.out(scoreTable(test));
    },
  });
  const written = OUTPUTS.filter((name) => outputs[name] !== null);
  say(terminal, '', `Wrote ${written.join(', ')} to ${join(out)}`);
  const warnings = results.flatMap(({ sensor, evaluation }) =>
    evaluation.warnings.map(
      (each) =>
        (results.length > 1 ? `${taskOf(sensor)}: ` : '') +
        (training.hasConfig ? withSetting(each) : withFlag(each)),
    ),
  );
  for (const each of warnings) warn(terminal, each);
}
