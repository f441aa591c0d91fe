import { join } from 'node:path';
import { describeValue, HmError } from '@hm/core';
import {
  readConfig,
  trainSensor,
  type Duration,
  type Evaluation,
  type SensorConfig,
  type Table,
  type Trained,
} from '@hm/pipeline';
import {
  findTime,
  requireOldestFirst,
  requireTarget,
  requireZones,
  sourceWith,
  withOwnTimes,
} from '@hm/pipeline/internal';
import { createWorkerPool } from '@hm/pipeline/node';
import { configAmong, type ConfigFile } from '../input/config.js';
import type { Data } from '../input/read-files.js';
import { findSources, pathsOf, readSources, type SourceFlags } from '../input/sources.js';
import { durationOf, targetWith, type TaskFlags } from '../input/task.js';
import { predictionsCsv } from '../output/csv.js';
import { requireWritable, writeFiles } from '../output/files.js';
import { showProgress } from '../output/progress.js';
import { withFlag, withSetting } from '../output/remedy.js';
import { scoreTable } from '../output/scores.js';
import { note, say, warn, type Terminal } from '../output/terminal.js';
import { PlantTime } from '../output/times.js';

export interface TrainFlags extends TaskFlags, SourceFlags {
  out: string;
  horizon?: string[];
  preset?: SensorConfig['preset'];
  seed?: number;
  threads?: number;
}

const OUTPUTS = ['model.json', 'evaluation.json', 'report.html', 'predictions.csv'] as const;

/** The name of the one source of a model that was trained without a config. */
const ONLY_SOURCE = 'data';

const STAGES = {
  linking: 'Cleaning and linking',
  tuning: 'Tuning',
  fitting: 'Fitting and testing',
};

/** One model to train, and its folder within `--out`. */
interface Job {
  horizon: Duration | undefined;
  folder: string;
}

function jobsOf(given: SensorConfig, { horizon = [] }: TrainFlags): Job[] {
  const byFolder = new Map(
    horizon.map((text) => [`horizon-${text.replaceAll(' ', '')}`, durationOf(text, '--horizon')]),
  );
  const jobs = [...byFolder].map(([folder, horizon]) => ({ folder, horizon }));
  return jobs.length > 1 ? jobs : [{ folder: '', horizon: jobs.at(0)?.horizon ?? given.horizon }];
}

/** What stands for a config in the FILE form. */
function configOfFlags(paths: string[], { target }: TrainFlags): Omit<ConfigFile, 'path'> {
  if (target === undefined) {
    throw new HmError(
      'invalid-option',
      'Name the column to forecast with --target, or give a config (.json).',
    );
  }
  return {
    config: { target: { column: target }, sources: { [ONLY_SOURCE]: {} } },
    files: new Map([[ONLY_SOURCE, paths]]),
  };
}

/** The config with the flags applied, the jobs, and the data. */
async function prepare(
  paths: string[],
  flags: TrainFlags,
  terminal: Terminal,
): Promise<{
  config: SensorConfig;
  jobs: Job[];
  sources: Record<string, Data>;
  hasConfig: boolean;
  times: PlantTime;
}> {
  const file = await configAmong(paths);
  const { config: given, files: patterns } = file ?? configOfFlags(paths, flags);
  const { preset = given.preset, seed = given.seed, threads, out } = flags;
  const target = targetWith(given.target, flags);
  const jobs = jobsOf(given, flags);
  const names = Object.keys(given.sources ?? { [ONLY_SOURCE]: {} });
  const own = target.source ?? names.at(0) ?? ONLY_SOURCE;
  const needed = [...new Set([own, ...names])];
  const files = await findSources({ needed, known: needed }, patterns, flags);
  requireWritable(
    jobs.flatMap(({ folder }) => OUTPUTS.map((name) => join(out, folder, name))),
    [...paths, ...pathsOf(files)],
  );
  const hasConfig = file !== undefined;
  const sources = await readSources(files, {
    sources: given.sources,
    target: own,
    flags,
    terminal,
    threads,
    hasConfig,
  });

  const table = sources[own] as Table;
  requireTarget(table, target.column);
  const source = sourceWith(given.sources?.[own] ?? {}, flags, table);
  const found: ReturnType<typeof findTime> = hasConfig
    ? {}
    : findTime(table, source, [target.delay, ...jobs.map(({ horizon }) => horizon)]);
  source.time ??= found.time;
  if (source.time === undefined) {
    requireOldestFirst(table, source, (name) =>
      hasConfig ? `set the source's "time" to ${name}` : `add --time ${name}`,
    );
  }
  if (found.remark) note(terminal, found.remark);
  const config = readConfig(
    withOwnTimes(
      {
        ...given,
        target: { availableAt: found.availableAt, ...target },
        preset,
        seed,
        sources: { ...given.sources, [own]: source },
      },
      sources,
    ),
  );
  requireZones(config, sources, (name) =>
    hasConfig ? `Set sources.${name}.timeZone` : 'Add --time-zone',
  );
  return { config, jobs, sources, hasConfig, times: new PlantTime(sources[own]) };
}

/** The page, or `null` if it cannot be drawn: that must not cost the model. */
async function draw(evaluation: Evaluation, terminal: Terminal): Promise<string | null> {
  try {
    showProgress(terminal, 'Drawing the report');
    return (await import('@hm/report')).renderReport(evaluation);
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
  { sensor, evaluation }: Trained,
  times: PlantTime,
  terminal: Terminal,
): Promise<Record<(typeof OUTPUTS)[number], string | null>> {
  return {
    'model.json': JSON.stringify(sensor),
    'evaluation.json': JSON.stringify(evaluation),
    'report.html': await draw(evaluation, terminal),
    'predictions.csv': predictionsCsv(evaluation.test.predictions, evaluation.target.clock, times),
  };
}

/** `hm train`: a model, its test and its report for each horizon, written as one set. */
export async function train(paths: string[], flags: TrainFlags, terminal: Terminal): Promise<void> {
  const { config, jobs, sources, hasConfig, times } = await prepare(paths, flags, terminal);
  const executor = createWorkerPool({ threads: flags.threads });
  const results: Trained[] = [];
  try {
    for (const { horizon, folder } of jobs) {
      const trained = await trainSensor({ ...config, horizon }, sources, {
        // A lone worker would only load and compile the same code again.
        executor: executor.threads > 1 ? executor : undefined,
        onProgress: ({ stage, ...progress }) => {
          showProgress(terminal, (folder && `${folder}: `) + STAGES[stage], progress);
        },
      });
      results.push(trained);
    }
  } catch (cause) {
    if (!(cause instanceof HmError) || cause.code !== 'worker-failed') throw cause;
    const advice = 'Nothing was written. If memory ran out, try fewer --threads.';
    throw new HmError(cause.code, `${cause.message.replace(/\.?$/, '.')} ${advice}`, { cause });
  } finally {
    await executor.close();
  }

  const outputs: Awaited<ReturnType<typeof outputsOf>>[] = [];
  for (const trained of results) outputs.push(await outputsOf(trained, times, terminal));
  const entries = jobs.flatMap(({ folder }, i) =>
    OUTPUTS.map((name) => [join(folder, name), outputs[i][name]] as const),
  );
  await writeFiles(flags.out, Object.fromEntries(entries));

  jobs.forEach(({ horizon, folder }, i) => {
    const { verdict, test, warnings } = results[i].evaluation;
    if (folder) say(terminal, ...(i > 0 ? [''] : []), `Horizon ${horizon ?? 0}`);
    say(terminal, ...verdict, '');
    terminal.out(scoreTable(test));
    const written = OUTPUTS.filter((name) => outputs[i][name] !== null);
    say(terminal, '', `Wrote ${written.join(', ')} to ${join(flags.out, folder)}`);
    for (const each of warnings) warn(terminal, hasConfig ? withSetting(each) : withFlag(each));
  });
}
