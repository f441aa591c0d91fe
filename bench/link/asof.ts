import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@hm/core';
import { asofJoin, Table } from '@hm/pipeline';
import { formatRatio, formatTime, printTable, scratchFolder, time } from '../harness.js';
import { runPandas, totalOf } from './peer.js';

interface Case {
  rows: number;
  groups: number;
  text?: boolean;
  shuffled?: boolean;
}

const CASES: Case[] = [
  { rows: 1e6, groups: 0 },
  { rows: 1e6, groups: 100 },
  { rows: 1e6, groups: 100, text: true },
  { rows: 1e6, groups: 100_000 },
  { rows: 1e6, groups: 100, shuffled: true },
  { rows: 1e3, groups: 100 },
  { rows: 1e5, groups: 0 },
  { rows: 1e5, groups: 100 },
];

/** Times about a second apart, a group and a value. They are written out for pandas too. */
function side(name: string, { rows, groups, text, shuffled }: Case, folder: string): Table {
  const random = createRandom(name.length);
  const t = new Float64Array(rows).map(() => 1.7e12 + random.below(1000 * rows));
  if (!shuffled) t.sort();
  const g = t.map(() => random.below(groups));
  const v = t.map(() => random.uniform());
  for (const [part, values] of Object.entries({ t, g, v })) {
    writeFileSync(join(folder, `${name}-${part}`), values);
  }
  const key = text ? Array.from(g, (id) => `unit ${id}`) : g;
  return Table.fromColumns(
    { t, [name]: v, ...(groups > 0 && { g: key }) },
    { types: { t: 'time' } },
  );
}

export function benchAsof(): void {
  const folder = scratchFolder();
  printTable(
    CASES.map((each) => {
      const [left, right] = ['left', 'right'].map((name) => side(name, each, folder));
      const work = () => asofJoin(left, right, { on: 't', by: each.groups ? 'g' : undefined });
      const ours = { ms: time(work, 7), total: totalOf(work().column('right').values) };
      const theirs = runPandas(['asof', folder, JSON.stringify(each)], [ours])?.[0];
      return {
        'rows a side': each.rows.toLocaleString('en') + (each.shuffled ? ', unsorted' : ''),
        groups:
          (each.groups ? each.groups.toLocaleString('en') : 'none') + (each.text ? ', text' : ''),
        asofJoin: formatTime(ours.ms),
        merge_asof: theirs ? formatTime(theirs.ms) : '–',
        speed: formatRatio(theirs?.ms, ours.ms),
      };
    }),
  );
}
