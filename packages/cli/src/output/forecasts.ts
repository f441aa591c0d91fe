import type { Contribution, Explanation, Forecast, Sensor } from '@hm/pipeline';
import { formatRecords, type CsvCell } from './csv.js';
import { counted, formatCount, formatJson, formatNumber } from './format.js';
import { taskFields } from './several.js';
import { warn, type Terminal } from './terminal.js';
import type { PlantTime } from './times.js';

/** A forecast of one of a model's sensors. */
export interface Line {
  /** The horizon is in the clock's units. */
  run: { sensor: Sensor; horizon: number; times: PlantTime };
  /** The data row that it is for, from 1, if it is for one. */
  row: number | null;
  /** By key column, its cell. */
  key: [string, CsvCell][];
  forecast: Forecast;
  explanation?: Explanation;
}

/** So many columns are named in words. */
const NAMED = 3;

function strongest(contributions: readonly Contribution[], field: 'effect' | 'change'): string {
  return contributions
    .map(({ column, [field]: size = 0 }) => ({ column, size }))
    .filter(({ size }) => size !== 0)
    .sort((a, b) => Math.abs(b.size) - Math.abs(a.size))
    .slice(0, NAMED)
    .map(({ column, size }) => `${column} ${size > 0 ? '+' : ''}${formatNumber(size, 2)}`)
    .join(', ');
}

function explanationCells({ base, contributions }: Explanation): [string, CsvCell][] {
  return [
    ['why', strongest(contributions, 'effect')],
    ['changed', strongest(contributions, 'change')],
    ['base', base],
    ...contributions.map(({ column, effect }): [string, number] => [`effect of ${column}`, effect]),
  ];
}

/** Forecasts as CSV or JSON. The fields that every model gives come first. */
export function formatLines(lines: readonly Line[], json?: boolean): string {
  const runs = new Set(lines.map(({ run }) => run));
  const looksAhead = [...runs].some(({ horizon }) => horizon > 0);
  const records = lines.map(({ run, row, key, forecast, explanation }) => {
    const { time, value: predicted, lower, upper, status, reasons, chance } = forecast;
    const { clock } = run.sensor.target;
    const first = { row, time: run.times.cell(time, clock), predicted, lower, upper, status };
    const cutoff = time - run.horizon;
    const task = {
      ...taskFields(run.sensor, runs.size),
      ...(looksAhead && { cutoff: run.times.cell(cutoff, clock) ?? cutoff + 1 }),
    };
    return { first, reasons, key, task, chance, explanation };
  });
  if (json) {
    return formatJson(
      records.map(({ first, reasons, key, task, chance, explanation }) => ({
        ...first,
        reasons,
        key: key.map(([, cell]) => cell),
        ...task,
        chance,
        base: explanation?.base,
        contributions: explanation?.contributions,
      })),
    );
  }
  return formatRecords(
    records.map(({ first, reasons, key, task, chance, explanation }) => [
      ...Object.entries({ ...first, reasons: reasons.join(' ') }),
      ...key,
      ...Object.entries<CsvCell>({ ...task, ...chance }),
      ...(explanation ? explanationCells(explanation) : []),
    ]),
  );
}

/** Among thousands of lines, a status is easily missed. */
export function warnOfDoubts(lines: readonly Line[], terminal: Terminal): void {
  const doubted = lines.map(({ forecast }) => forecast).filter(({ status }) => status !== 'ok');
  const tally = new Map<string, number>();
  for (const reason of doubted.flatMap(({ reasons }) => reasons))
    tally.set(reason, (tally.get(reason) ?? 0) + 1);
  const commonest = [...tally].sort((a, b) => b[1] - a[1]).at(0)?.[0];
  if (commonest === undefined) return;
  warn(
    terminal,
    `${formatCount(doubted.length)} of ${counted(lines.length, 'forecast')} cannot be fully trusted. The commonest reason: ${commonest}`,
  );
}
