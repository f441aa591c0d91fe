// From the user's choices to a config: what `hm init` drafts, with their answers put in.
import { HmError } from '@hm/core';
import { measureDuration, type ColumnConfig, type Duration, type SourceConfig } from '@hm/pipeline';
import { draftConfig, findTime, type Draft } from '@hm/pipeline/internal';
import type { Answers, Choices } from '../protocol.js';
import type { Dataset } from './files.js';

/** As in the default blend, these bound a learner's time. */
const WINDOWS = { mars: 2000, trees: 10_000 };

/** A typed duration as a config holds it: a number if it has no unit. */
function durationOf(typed: string | undefined): Duration | undefined {
  if (typed === undefined) return undefined;
  const duration = /^[\d.]+$/.test(typed) ? Number(typed) : typed.toLowerCase();
  try {
    measureDuration(duration, typeof duration === 'number' ? 'row' : 'time');
    return duration;
  } catch {
    throw new HmError(
      'invalid-option',
      `"${typed}" is not a length of time. Write it as 90 minutes, 1.5 hours or 2 days.`,
    );
  }
}

export function draftOf({ tables, reading, fileOf }: Dataset, choices: Choices): Draft {
  const { target } = choices;
  const own = target && tables.get(target.table);
  if (!own) throw new HmError('invalid-option', 'Choose the column to forecast.');
  const task = {
    target: target.column,
    // With the time named, a delay without a unit is refused, and not taken for a count of rows.
    time: choices.tables[target.table]?.time ?? findTime(own, {}, []).time,
    delay: durationOf(choices.delay),
    horizon: durationOf(choices.horizon),
    reading,
  };
  return draftConfig(new Map([[target.table, own], ...tables]), task, fileOf);
}

function answered(source: SourceConfig, answers: Answers, target?: string): SourceConfig {
  const { stamp = source.stamp, arrives, ignored = [], vouched = [], late = [] } = answers;
  const columns = new Map(Object.entries(source.columns ?? {}));
  const mark = (names: string[], setting: ColumnConfig): void => {
    for (const name of names) if (name !== target) columns.set(name, setting);
  };
  // An answer holds only while its question is asked, and a change of target changes the questions.
  const isOwnRow = (name: string): boolean => columns.get(name)?.vouched === false;
  mark(vouched.filter(isOwnRow), { vouched: true });
  mark(late.filter(isOwnRow), { arrives: 'withTarget' });
  mark(ignored, { ignore: true });
  const marked = { ...source, ...(columns.size > 0 && { columns: Object.fromEntries(columns) }) };
  if (target !== undefined) return marked;
  if (source.time === undefined && source.timesFile === undefined) return { ...marked, arrives };
  const delay = durationOf(answers.delay) ?? source.delay;
  measureDuration(delay ?? 0, 'time', 'A delay');
  return { ...marked, delay, ...(source.stamp && { stamp }) };
}

export function configOf(
  { config }: Draft,
  { tables }: Dataset,
  choices: Choices,
): Draft['config'] {
  const { target, method } = choices;
  const sources = Object.entries(config.sources).map(([name, source]) => {
    const answers = choices.tables[name] ?? {};
    const ignored = answers.ignored?.filter((column) => tables.get(name)?.find(column));
    const own = name === target?.table ? target.column : undefined;
    return [name, answered(source, { ...answers, ignored }, own)] as const;
  });
  return {
    ...config,
    sources: Object.fromEntries(sources),
    learners: method && [{ learner: method, window: WINDOWS[method] }],
  };
}
