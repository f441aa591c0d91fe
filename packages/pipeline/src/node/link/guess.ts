import { HmError } from '@hm/core';
import type { ColumnFormat, ColumnInfo, Table } from '@hm/table';
import { FilePass, timeOf, type ByteFile, type Request } from '@hm/table/internal/read';
import { headerOf } from '../../link/plan.js';
import type { ReductionPlan } from '../../link/stream/reducer.js';
import type { Grid } from '../../link/window/grid.js';
import type { FilePlan } from './job.js';

/** Plans the reduction of a source with these columns, if any of them is to be reduced. */
export type Planner = (header: Table) => ReductionPlan | undefined;

const HOLDS = { number: 'numbers', time: 'times', text: 'text', category: 'text' } as const;

const formatOf = ({ name, type }: ColumnInfo): ColumnFormat => ({
  name,
  type: type === 'text' ? 'category' : type,
  holds: HOLDS[type],
});

async function firstColumns(file: ByteFile, { settings }: Request): Promise<ColumnFormat[]> {
  for await (const batch of new FilePass(file, settings, []).batches()) {
    const columns = batch.flatMap((chunk) => chunk.columns);
    return [...new Map(columns.map((column) => [column.name, formatOf(column)])).values()];
  }
  return [];
}

/**
 * A plan from the saved schema or the first rows. Types are known only once every cell has been
 * read, but if the guess then proves right, the same pass has done the reduction.
 */
export async function guessPlan(
  file: ByteFile,
  request: Request,
  planner: Planner,
): Promise<FilePlan | undefined> {
  const formats = request.saved.length > 0 ? request.saved : await firstColumns(file, request);
  try {
    const plan = planner(headerOf(formats));
    return plan && { formats, plan };
  } catch (error) {
    // A column that the first rows lack may still come. If not, the true plan fails in the same way.
    if (error instanceof HmError) return undefined;
    throw error;
  }
}

const gridText = (grid: Grid): string =>
  'edges' in grid ? grid.edges.join() : `${grid.every} from ${grid.origin}`;

/** All that decides each tag's runs, as text. */
function tagTexts({ formats, plan }: FilePlan): string[] {
  const byName = new Map(formats.map((format) => [format.name, format]));
  return plan.tags.map(({ column: { name }, width, maxHold, skipReasons, medians }) => {
    const format = byName.get(name);
    const cells = format?.type === 'text' ? 'text' : format?.holds;
    return JSON.stringify([name, cells, width, maxHold, skipReasons, medians?.length]);
  });
}

function frameText({ formats, plan }: FilePlan): string {
  const matchedOn = timeOf({ columns: formats });
  return JSON.stringify([matchedOn, plan.time.name, gridText(plan.grid)]);
}

/** Where each tag of the true plan is among the guess's, or undefined if the guess will not do. */
export function placesInGuess(guess: FilePlan | undefined, truth: FilePlan): number[] | undefined {
  if (!guess || frameText(guess) !== frameText(truth)) return undefined;
  const guessed = new Map(tagTexts(guess).map((text, place) => [text, place]));
  const places = tagTexts(truth).map((text) => guessed.get(text) ?? -1);
  return places.includes(-1) ? undefined : places;
}
