import { HmError } from '@hm/core';
import { parseTable, profileTable, screenLeaks, type Column, type Table } from '@hm/pipeline';
import type { DataSource, Overview } from '../protocol.js';
import { SAMPLES, type Dataset } from './samples.js';

const MOST_MEGABYTES = 200;
const MOST_NOTES = 50;

/** Blanks the values that seem to be codes for "unknown", since one such code can decide a whole fit. */
function withoutSentinels(table: Table): Dataset {
  const found = profileTable(table).columns.flatMap(({ name, sentinels }) =>
    sentinels.length > 0
      ? { column: table.column(name), codes: sentinels.map(({ value }) => value) }
      : [],
  );
  const blanked = found.map(({ column, codes }) => ({
    ...column,
    values: column.values.map((value) => (codes.includes(value) ? NaN : value)),
  }));
  const notes = found.map(
    ({ column, codes }) => `${column.name}: ${codes.join(' and ')} is taken to mean "unknown".`,
  );
  return { table: table.with(blanked), notes };
}

export async function readDataset(source: DataSource): Promise<Dataset> {
  if ('sample' in source) return SAMPLES[source.sample]();
  const { file, reading } = source;
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new HmError(
      'limit-exceeded',
      `${file.name} is over ${MOST_MEGABYTES} MB, too much for a page. hm train takes files of any size.`,
    );
  }
  const read = await parseTable(file, reading);
  const { table, notes = [] } = reading.missing ? { table: read } : withoutSentinels(read);
  return {
    table,
    notes: [...notes, ...read.notes.map(({ message }) => message)].slice(0, MOST_NOTES),
  };
}

/** The rows that have a target and a time, earliest first. */
export function measuredRows(table: Table, target: string, time: string | null): number[] {
  const targets = table.column(target).values;
  const times = time === null ? Float64Array.from(targets.keys()) : table.column(time).values;
  const rows = [...targets.keys()].filter((row) => !Number.isNaN(targets[row] + times[row]));
  return rows.sort((a, b) => times[a] - times[b]);
}

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);

/** By default the target is the last column of numbers, and the inputs are all others but its leaks. */
export function describe({ table, notes = [], suggested }: Dataset, chosen?: string): Overview {
  const filled = table.columns.filter(({ values }) => values.some(Number.isFinite));
  const usable = filled.filter(({ type }) => type === 'number' || type === 'category');
  const targets = namesOf(usable.filter(({ levels }) => !levels));
  const target = chosen ?? suggested?.target ?? targets.at(-1);
  if (target === undefined) {
    throw new HmError('invalid-value', 'No column holds numbers, so there is nothing to forecast.');
  }
  const times = namesOf(filled.filter(({ type }) => type === 'time'));
  const time = times.at(0) ?? null;
  const measured = table.take(measuredRows(table, target, time));
  const inputs = namesOf(usable).filter((name) => name !== target);
  const suspects =
    inputs.length > 0 && measured.rows > 0
      ? screenLeaks(measured.select(inputs), measured.column(target).values, {
          target,
        }).suspects.map(({ name }) => name)
      : [];
  return {
    rows: table.rows,
    targets,
    times,
    inputs,
    suspects,
    notes,
    settings: {
      time,
      delay: '',
      inputs: inputs.filter((name) => !suspects.includes(name)),
      lags: 1,
      window: Math.max(10, Math.min(2000, Math.floor(measured.rows / 2))),
      learner: 'mars',
      maxDegree: 1,
      maxTerms: 21,
      rounds: 100,
      maxDepth: 3,
      ...suggested,
      target,
    },
  };
}
