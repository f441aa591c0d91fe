import { FLAG_WORDS } from '../../charts/trend.js';
import { clipped, formatNumber } from '../../text/format.js';
import { prose } from '../blocks.js';
import type { Results } from './results.js';
import { asLength } from './words.js';

export const OUTCOMES = ['Used', 'Used late', 'Dropped', 'Ignored', 'Time or key'] as const;

export type Column = Results['data']['target'];

/** What became of one column of a source, and why. */
export interface Fate extends Partial<Column> {
  name: string;
  source: string;
  outcome: 'Target' | (typeof OUTCOMES)[number];
  why: string;
}

const DROPPED = new Map([
  ['empty', 'It has too few values'],
  ['constant', 'It never changes'],
  ['correlated', 'It nearly repeats another column'],
  ['collinear', 'It nearly follows from other columns'],
  ['dependent', 'It follows exactly from other columns'],
  ['weak', 'It says too little about the target'],
]);

const IGNORED = new Map([
  ['config', 'The config says to ignore it.'],
  ['key', 'It links rows to events.'],
  ['weight', 'It is no input, but says how much each event counts.'],
  ['time', 'It holds times.'],
  ['text', 'It holds free text.'],
]);

function whyDropped({ reason, standIn, correlation }: NonNullable<Column['dropped']>): string {
  const likeness = correlation === undefined ? '' : ` (correlation ${formatNumber(correlation)})`;
  const other = standIn === undefined ? '' : `: ${clipped(standIn, 60)}${likeness}`;
  return `${DROPPED.get(reason) ?? reason}${other}.`;
}

/** Why a forecast cannot use a column's newest value, if it cannot. */
function whyLate({ name, suspect, late }: Column, { target, warnings }: Results): string | false {
  if (suspect) return 'It seems to give the answer away, so only values of earlier events count.';
  if (warnings.some(({ code, columns }) => code === 'interpolated' && columns?.includes(name))) {
    return 'It runs in straight lines between samples, so a value counts once the next sample is in.';
  }
  if (!late) return false;
  if (late.withTarget) return 'It comes with the result, so only values of earlier events count.';
  return late.availableAt === undefined
    ? `A value is known ${asLength(late.delay, target)} after its time, and counts only then.`
    : `A value counts only from the time in ${clipped(late.availableAt, 60)}.`;
}

/** Every column once: the target, those used with the strongest first, those dropped, and those ignored. */
export function fatesOf(results: Results): Fate[] {
  const { data, drivers } = results;
  const impacts = new Map(drivers.map(({ name, impact }) => [name, impact]));
  const rankOf = ({ name, dropped }: Column): number => (dropped ? -1 : impacts.get(name) || 0);
  const inputs = data.columns
    .toSorted((a, b) => rankOf(b) - rankOf(a))
    .map((column): Fate => {
      const { dropped } = column;
      const late = whyLate(column, results);
      const outcome = dropped ? 'Dropped' : late ? 'Used late' : 'Used';
      return {
        ...column,
        outcome,
        why: prose(
          dropped && whyDropped(dropped),
          late,
          column.planned && 'It is planned, and so known ahead.',
        ),
      };
    });
  const ignored = (data.ignored ?? []).map(({ name, source, reason }): Fate => ({
    name,
    source,
    outcome: reason === 'time' || reason === 'key' ? 'Time or key' : 'Ignored',
    why: IGNORED.get(reason) ?? reason,
  }));
  return [
    { ...data.target, outcome: 'Target', why: 'It is what is forecast.' },
    ...inputs,
    ...ignored,
  ];
}

export const lateNames = (results: Results): Set<string> =>
  new Set(results.data.columns.filter((each) => whyLate(each, results)).map(({ name }) => name));

/** Makes the function that names an input so that nobody takes its earlier values for its present one. */
export function inputNamer(results: Results): (name: string) => string {
  const late = lateNames(results);
  return (name) => {
    if (name === results.target.name) return `${clipped(name, 90)} (earlier results)`;
    return late.has(name) ? `${clipped(name, 90)} (earlier values)` : name;
  };
}

/** "3 × spike, 1 × frozen" */
export const flagsOf = ({ flags = {} }: Partial<Column>): string =>
  Object.entries(flags)
    .filter(([, count]) => count > 0)
    .map(
      ([reason, count]) =>
        `${formatNumber(count)} × ${(FLAG_WORDS.get(reason) ?? reason).toLowerCase()}`,
    )
    .join(', ');
