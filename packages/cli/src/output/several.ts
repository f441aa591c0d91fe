import { SensorSet, type Duration, type Sensor } from '@hm/pipeline';
import { formatJson } from './format.js';
import { say, type Terminal } from './terminal.js';

/** What tells one sensor of a model from the others. */
export const taskOf = ({ target: { column, horizon } }: Sensor): string =>
  parseFloat(String(horizon)) > 0 ? `${column}, ${horizon} ahead` : column;

/** The same as fields, which a model of one sensor does without. */
export const taskFields = ({ target }: Sensor, count: number): Record<string, string | number> =>
  count > 1 ? { target: target.column, horizon: target.horizon } : {};

/** What `model.json` holds: one sensor, or a set. */
export const modelText = (sensors: readonly Sensor[]): string =>
  JSON.stringify(sensors.length > 1 ? new SensorSet(sensors) : sensors[0]);

/** Where one target has several horizons, each is also a model by itself, in a folder of these. */
export function foldersOf(tasks: readonly { column: string; horizon?: Duration }[]): string[] {
  if (tasks.length === 1 || tasks.some(({ column }) => column !== tasks[0].column)) return [];
  return tasks.map(({ horizon }) => `horizon-${String(horizon).replaceAll(' ', '')}`);
}

/** Prints each sensor's result: of several, as a JSON list or under headings. */
export function printEach<Run extends { sensor: Sensor }, Result>(
  terminal: Terminal,
  runs: readonly Run[],
  results: readonly Result[],
  {
    json,
    text,
  }: { json?: false | ((result: Result) => object); text: (result: Result, run: Run) => void },
): void {
  if (json) {
    const all = runs.map(({ sensor }, k) => ({
      ...taskFields(sensor, runs.length),
      ...json(results[k]),
    }));
    terminal.out(formatJson(all.length > 1 ? all : all[0]));
    return;
  }
  runs.forEach((run, k) => {
    if (runs.length > 1) say(terminal, ...(k > 0 ? [''] : []), `${taskOf(run.sensor)}:`);
    text(results[k], run);
  });
}
