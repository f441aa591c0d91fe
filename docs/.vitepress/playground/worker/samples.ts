import { createRandom } from '@hm/core';
import { defineEvents, linkSource, Table } from '@hm/pipeline';
import { simulateFurnace } from '../../../../examples/furnace/simulate.js';
import { simulateRoute } from '../../../../examples/torpedo-route.js';
import type { SampleName, Settings } from '../protocol.js';

/** A table, with the settings that suit it where they are known. */
export interface Dataset {
  table: Table;
  notes?: string[];
  suggested?: Partial<Settings>;
}

function route(): Dataset {
  const { x, temperature } = simulateRoute();
  const table = Table.fromColumns({
    'Tapping temperature, °C': x.initialTemperature,
    'Holding time, h': x.holdingHours,
    'Pre-treatment, min': x.pretreatmentMinutes,
    'Empty torpedo, h': x.emptyTorpedoHours,
    'Empty ladle, h': x.emptyLadleHours,
    'Temperature, °C': temperature,
  });
  return { table, suggested: { lags: 4 } };
}

/** The tags that move silicon, each over one cast and as long ago as it takes to act. */
async function furnace(): Promise<Dataset> {
  const { casts, minutes, truth } = simulateFurnace({ days: 120, tags: 13 });
  const [time, target, delay] = ['Tap start', 'Si', '90m'];
  const events = defineEvents(casts, { time, target, delay });
  const tags = await linkSource(events, minutes, {
    time: 'Timestamp',
    aggregates: truth.lags.map(({ tag, milliseconds }) => ({
      columns: [tag],
      statistics: ['median'],
      window: '2.5h',
      lag: `${milliseconds}ms`,
    })),
  });
  const inputs = truth.lags.map(({ tag, milliseconds }, j) => ({
    ...tags.columns[j],
    name: milliseconds === 0 ? tag : `${tag} ${Math.round(milliseconds / 3_600_000)} h earlier`,
  }));
  const table = casts.select([time, 'Taphole', 'Bauxite', truth.leak, target]).with(inputs);
  return { table, suggested: { target, delay, window: 400 } };
}

/** Friedman's test function (1991), in which x1 and x2 interact and x6 does nothing. */
function friedman(): Dataset {
  const random = createRandom(1);
  const rows = Array.from({ length: 2000 }, () => {
    const [x1, x2, x3, x4, x5, x6] = Array.from({ length: 6 }, () => random.uniform());
    const signal = 10 * Math.sin(Math.PI * x1 * x2) + 20 * (x3 - 0.5) ** 2 + 10 * x4 + 5 * x5;
    return { x1, x2, x3, x4, x5, x6, y: signal + random.normal() };
  });
  return { table: Table.fromRows(rows), suggested: { lags: 0, maxDegree: 2 } };
}

export const SAMPLES: Record<SampleName, () => Dataset | Promise<Dataset>> = {
  route,
  furnace,
  friedman,
};
