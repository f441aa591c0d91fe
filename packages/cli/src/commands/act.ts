import { HmError } from '@hm/core';
import type { Advice, WhatIf } from '@hm/pipeline';
import { openModelRuns, timeOfFlag, type ModelFlags, type ModelRun } from '../input/model.js';
import { neededTables } from '../input/needed.js';
import { formatJson, formatNames, formatNumber, formatTable } from '../output/format.js';
import { printEach } from '../output/several.js';
import { printable, say, warn, type Terminal } from '../output/terminal.js';

interface CutoffFlags extends ModelFlags {
  at?: string;
  key?: string[];
  json?: boolean;
}

export interface WhatIfFlags extends CutoffFlags {
  change: [column: string, change: number][];
}

export interface AdviseFlags extends CutoffFlags {
  aim?: number;
  risk?: number;
}

const cutoffOf = async (
  run: ModelRun,
  { at = 'latest', key }: CutoffFlags,
): Promise<{ at?: number; key?: string[] }> => ({
  at: at === 'latest' ? undefined : await timeOfFlag(run, '--at', at),
  key,
});

/** Of each target, the run with the shortest horizon. */
const nearest = (runs: readonly ModelRun[]): ModelRun[] =>
  runs.filter(
    ({ sensor, horizon }) =>
      !runs.some(
        (other) => other.sensor.target.column === sensor.target.column && other.horizon < horizon,
      ),
  );

const signed = (value: number): string => `${value > 0 ? '+' : ''}${formatNumber(value, 3)}`;

/** An abstention's reasons are the answer. Any others are warnings. */
function printReasons({ status, reasons }: WhatIf | Advice, terminal: Terminal): void {
  if (status === 'abstained') say(terminal, ...reasons);
  else for (const reason of reasons) warn(terminal, reason);
}

/** `hm what-if`: what a move would add to each target, event by event. */
export async function whatIf(
  model: string,
  data: string[],
  flags: WhatIfFlags,
  terminal: Terminal,
): Promise<void> {
  const runs = nearest(await openModelRuns(model, data, flags, terminal));
  const cutoff = await cutoffOf(runs[0], flags);
  const tables = await neededTables(
    runs,
    runs.map(() => cutoff),
  );
  const options = { ...cutoff, change: Object.fromEntries(flags.change) };
  const answers = runs.map(({ sensor }) => sensor.whatIf(tables, options));
  printEach(terminal, runs, answers, {
    json: flags.json && ((answer) => answer),
    text(answer, { sensor }) {
      const rows = answer.steps.map(({ after, effect, lower, upper }) => [
        String(after),
        ...[effect, lower, upper].map(signed),
      ]);
      const header = [
        'after events',
        `change in ${printable(sensor.target.column)}`,
        '90% from',
        'to',
      ];
      if (rows.length > 0) terminal.out(formatTable(header, rows, 0));
      printReasons(answer, terminal);
    },
  });
}

function printAdvice(
  advice: Advice,
  { sensor }: ModelRun,
  { risk }: AdviseFlags,
  terminal: Terminal,
): void {
  const { moves, outlook, bound } = advice;
  const { column: target } = sensor.target;
  const shown = (value: number): string => formatNumber(value, 4);
  for (const { column, change, setting } of moves) {
    say(
      terminal,
      `${change === 0 ? `Leave ${column} at` : `Move ${column} by ${signed(change)}, to`} ${shown(setting)}.`,
    );
  }
  if (outlook) {
    const { without, expected } = outlook;
    say(
      terminal,
      `${target} is heading for ${shown(without)}, and would then settle at ${shown(expected)}.`,
    );
  }
  if (bound && risk !== undefined) {
    say(
      terminal,
      `At a risk of ${formatNumber(100 * risk)}% on either side, plan on at least ${shown(bound.lower)} or at most ${shown(bound.upper)} for ${target}.`,
    );
  }
  printReasons(advice, terminal);
}

/** `hm advise`: the moves that bring one target to its aim, and the bound to plan on. */
export async function advise(
  model: string,
  data: string[],
  flags: AdviseFlags,
  terminal: Terminal,
): Promise<void> {
  const runs = await openModelRuns(model, data, flags, terminal);
  const [run, ...others] = nearest(runs);
  if (others.length > 0) {
    const targets = formatNames([run, ...others].map(({ sensor }) => sensor.target.column));
    throw new HmError(
      'invalid-option',
      `The model forecasts ${targets}. Choose one with --target.`,
    );
  }
  const { aim, risk } = flags;
  const cutoff = await cutoffOf(run, flags);
  const advice = run.sensor.advise(await neededTables([run], [cutoff]), { ...cutoff, aim, risk });
  if (flags.json) terminal.out(formatJson(advice));
  else printAdvice(advice, run, flags, terminal);
}
