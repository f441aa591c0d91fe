import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { describeValue, HmError, suggestName } from '@hm/core';
import { readConfigs, type SensorSetConfig } from '@hm/pipeline';
import { timesName } from '@hm/pipeline/internal';
import { openText } from './text.js';

/** By source or table of times, its paths or patterns as seen from the working folder. */
export type SourceFiles = Map<string, string[]>;

/** A config and the files that it names. */
export interface ConfigFile {
  path: string;
  config: SensorSetConfig;
  files: SourceFiles;
}

/** Where V8 says "at position 57", a person wants the line. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = (cause as SyntaxError).message.replace(
      / (?:in JSON )?at position (\d+).*/s,
      (_, position: string) => ` in line ${text.slice(0, Number(position)).split('\n').length}`,
    );
    throw new HmError(
      'invalid-file',
      `The config is not valid JSON: ${reason.replace(/ is not valid JSON$/, '')}. JSON takes straight double quotes, no comments, no comma after a last item, and / or \\\\ in paths.`,
      { cause },
    );
  }
}

export const isPattern = (path: string): boolean => /[*?[{]/.test(path);

/** A config's path or pattern, from the working folder. Brackets in that folder's name are no pattern. */
function besideConfig(config: string, file: string): string {
  if (isAbsolute(file)) return file;
  const literal = join(dirname(config), file);
  if (!isPattern(file) || existsSync(literal)) return literal;
  return join(dirname(config).replace(/[*?[{]/g, '[$&]'), file);
}

export function requireSourceName(name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  throw new HmError(
    'invalid-option',
    `There is no source ${describeValue(name)}. ${suggestName(name, known)}`,
  );
}

/** Whether a config gives a source a SQL query. */
export const hasQuery = (file: ConfigFile | undefined, name: string): file is ConfigFile =>
  file?.config.sources?.[name]?.connection?.query !== undefined;

/** The config among a command's arguments: the one file that ends in .json. */
export async function configAmong(paths: readonly string[]): Promise<ConfigFile | undefined> {
  const path = paths.find((each) => /\.json$/i.test(each));
  if (path === undefined) return undefined;
  if (paths.length > 1) {
    throw new HmError(
      'invalid-option',
      `${path} is taken for a config, which comes alone. To replace a source's files, use --source NAME=FILE.`,
    );
  }
  return openText(path, (text) => {
    const given = parseJson(text);
    const configs = readConfigs(given);
    const { sources = {} } = configs[0];
    for (const { target } of configs) {
      if (target.source !== undefined) requireSourceName(target.source, Object.keys(sources));
    }
    const files: SourceFiles = new Map();
    const add = (name: string, patterns: string | string[]): void => {
      files.set(
        name,
        [patterns].flat().map((each) => besideConfig(path, each)),
      );
    };
    for (const [name, { file = [], timesFile }] of Object.entries(sources)) {
      add(name, file);
      if (timesFile !== undefined) add(timesName(name), timesFile);
    }
    // As written, so that --preset can take the place of the config's own.
    return { path, config: given as SensorSetConfig, files };
  });
}
