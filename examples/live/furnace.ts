import { firstFrom } from '@hm/core';
import { Table, type SensorConfig } from '@hm/pipeline';
import { furnacePlant } from '../demo.js';
import { COAL, manualOperator } from '../furnace/operator.js';
import { DAY, START } from '../furnace/process.js';
import { simulateFurnace } from '../furnace/simulate.js';

export type Tables = Record<string, Table>;

/** The demo's config, with a spec and the coal as a control. */
function furnaceConfig(): SensorConfig {
  const { target, sources = {} } = furnacePlant(2, 13).config;
  const coal = { vouched: true, control: { min: COAL.min, max: COAL.max } };
  const casts = { ...sources.casts, columns: { ...sources.casts.columns, [COAL.column]: coal } };
  return { target: { ...target, spec: { min: 0.65, max: 1.2 } }, sources: { ...sources, casts } };
}

/** The exports of a simulated furnace that an operator runs, and the config that trains on them. */
export async function recordFurnace(days: number, tags: number) {
  const furnace = simulateFurnace({ days, tags, operator: manualOperator() });
  const { hourly, ladles, casts } = furnace;
  const chunks: Table[] = [];
  for await (const chunk of furnace.minutes.chunks()) chunks.push(chunk);
  // The casts come last, so that their forecasts find the other rows in place.
  const tables = { minutes: Table.concat(chunks), hourly, ladles, casts };
  const config = furnaceConfig();

  /** The rows from one day up to another, counted from the first. */
  const between = (from: number, to: number): Tables =>
    Object.fromEntries(
      Object.entries(tables).map(([name, table]) => {
        const { values } = table.column(config.sources?.[name].time ?? '');
        const rowAt = (day: number): number =>
          firstFrom(values, Math.round(START + day * DAY), 0, table.rows);
        return [name, table.slice(rowAt(from), rowAt(to))];
      }),
    );
  return { config, between };
}
