import type { JobHandler } from '@hm/core';
import { loadSensor, refitSensor, Table, type Column } from '@hm/pipeline';

/** A saved sensor, and by source its rows in chunks. */
export interface RefitInput {
  saved: string;
  sources: Record<string, (readonly Column[])[]>;
}

/** Refits a saved sensor, and gives the new one as saved. */
export const refit: JobHandler<RefitInput, string> = {
  name: 'refit',
  // Once built, this code lies in a chunk beside the entry that exports it.
  module: new URL('./jobs.js', import.meta.url).href,
  async run({ saved, sources }, signal) {
    const tables = Object.entries(sources).map(
      ([name, chunks]) => [name, Table.concat(chunks.map((each) => new Table(each)))] as const,
    );
    // Its trial in the shadow judges it, on more events than a refit holds out.
    const options = { force: true, signal };
    return JSON.stringify(
      await refitSensor(loadSensor(saved), Object.fromEntries(tables), options),
    );
  },
};
