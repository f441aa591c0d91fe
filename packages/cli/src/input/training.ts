import { HmError } from '@hm/core';
import { readConfigs, type ReadTable, type SensorConfig } from '@hm/pipeline';
import {
  findTime,
  requireOldestFirst,
  requireTarget,
  requireZones,
  sourceWith,
  withOwnTimes,
} from '@hm/pipeline/internal';
import { note, type Terminal } from '../output/terminal.js';
import { configAmong, type ConfigFile } from './config.js';
import type { Data } from './read-files.js';
import { findSources, pathsOf, readSources, type SourceFlags } from './sources.js';
import { durationOf, isAmong, targetsWith, type TargetFlags } from './task.js';

export interface TrainingFlags extends TargetFlags, SourceFlags {
  horizon?: string[];
  preset?: SensorConfig['preset'];
  seed?: number;
  threads?: number;
}

/** What to train: a config for each sensor, and the data. */
export interface Training {
  configs: SensorConfig[];
  sources: Record<string, Data>;
  hasConfig: boolean;
}

/** The name of the one source of a model that was trained without a config. */
const ONLY_SOURCE = 'data';

/** What stands for a config in the FILE form. */
function configOfFlags(paths: string[], { target }: TrainingFlags): Omit<ConfigFile, 'path'> {
  if (target === undefined) {
    throw new HmError(
      'invalid-option',
      'Name the column to forecast with --target, or give a config (.json).',
    );
  }
  return {
    config: { target: { column: target[0] }, sources: { [ONLY_SOURCE]: {} } },
    files: new Map([[ONLY_SOURCE, paths]]),
  };
}

/**
 * Applies the flags to the config, and reads its sources.
 *
 * @param beforeReading - Is told the sensors and the files to be read, and may refuse them.
 */
export async function openTraining(
  paths: string[],
  flags: TrainingFlags,
  terminal: Terminal,
  beforeReading: (configs: SensorConfig[], inputs: string[]) => void,
): Promise<Training> {
  const file = await configAmong(paths);
  const hasConfig = file !== undefined;
  const { config: given, files: patterns } = file ?? configOfFlags(paths, flags);
  const { preset = given.preset, seed = given.seed, threads, target: named } = flags;
  const targets = targetsWith([given.target].flat(), flags);
  const horizon =
    flags.horizon
      ?.map((text) => durationOf(text, '--horizon'))
      .filter((each, k, all) => all.indexOf(each) === k) ?? given.horizon;
  const configsOf = (changes: Partial<typeof given>): SensorConfig[] =>
    readConfigs({ ...given, target: targets, horizon, preset, seed, ...changes }).filter(
      ({ target }) => !named || isAmong(named, target),
    );

  const names = Object.keys(given.sources ?? { [ONLY_SOURCE]: {} });
  const sourceOf = ({ source }: SensorConfig['target']): string =>
    source ?? names.at(0) ?? ONLY_SOURCE;
  const owners = [...new Set(targets.map(sourceOf))];
  const needed = [...new Set([...owners, ...names])];
  const files = await findSources({ needed, known: needed }, patterns, flags, file);
  beforeReading(configsOf({}), [...paths, ...pathsOf(files)]);
  const reading = { sources: given.sources, targets: owners, flags, terminal, threads, hasConfig };
  const sources = await readSources(files, reading);
  const tableOf = (name: string): ReadTable => sources[name] as ReadTable;
  for (const target of targets) requireTarget(tableOf(sourceOf(target)), target.column);

  const [own] = owners;
  const source = sourceWith(given.sources?.[own] ?? {}, flags, tableOf(own));
  const found: ReturnType<typeof findTime> = hasConfig
    ? {}
    : findTime(tableOf(own), source, [targets[0].delay, horizon].flat());
  source.time ??= found.time;
  if (source.time === undefined) {
    requireOldestFirst(tableOf(own), source, (name) =>
      hasConfig ? `set the source's "time" to ${name}` : `add --time ${name}`,
    );
  }
  if (found.remark) note(terminal, found.remark);
  const configs = configsOf({
    target: targets.map((target) => ({ availableAt: found.availableAt, ...target })),
    sources: { ...given.sources, [own]: source },
  }).map((config) => withOwnTimes(config, sources));
  for (const config of configs) {
    requireZones(config, sources, (name) =>
      hasConfig ? `Set sources.${name}.timeZone` : 'Add --time-zone',
    );
  }
  return { configs, sources, hasConfig };
}
