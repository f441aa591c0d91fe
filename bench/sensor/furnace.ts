import { trainSensor, type Executor, type SensorConfig, type Sources } from '@hm/pipeline';
import { FULL_SIZE, simulateFurnace } from '../../examples/furnace/simulate.js';
import { printTable } from '../harness.js';

/** A simulated furnace's tables, and a config that says only what the plant's people would know. */
export function furnaceTask({
  casts,
  minutes,
  hourly,
  ladles,
  truth,
}: ReturnType<typeof simulateFurnace>): { config: SensorConfig; sources: Sources } {
  const late = Object.fromEntries(
    truth.measuredWithTarget.map((name) => [name, { arrives: 'withTarget' as const }]),
  );
  return {
    config: {
      target: { source: 'casts', column: 'Si', delay: '90m' },
      sources: {
        casts: { key: 'Cast', time: 'Tap start', columns: late },
        minutes: { time: 'Timestamp' },
        hourly: { time: hourly.names[0], interval: '1h' },
        ladles: { key: 'Cast', time: 'Sampled', delay: '90m' },
      },
    },
    sources: { casts, minutes, hourly, ladles },
  };
}

/** Trains on the simulated furnace at the paper's size, and sets what is found beside what was planted. */
export async function checkFurnace(executor: Executor): Promise<void> {
  const furnace = simulateFurnace(FULL_SIZE);
  const { truth } = furnace;
  const { config, sources } = furnaceTask(furnace);
  const { evaluation } = await trainSensor(config, sources, { executor });
  const { columns, lags, funnel } = evaluation.data;
  const column = (name: string) => columns.find((each) => each.name === name);
  const significant = lags.columns.filter((each) => each.significant);
  const planted = truth.lags.filter(({ tag, casts: lag }) =>
    significant.some((each) => each.name === tag && each.lag === lag),
  );
  const suspects = columns.filter(({ suspect }) => suspect).map(({ name }) => name);
  const leaks = Number(suspects.includes(truth.leak));
  const groups = truth.collinearGroups;
  const cut = groups.filter((group) => group.filter((name) => !column(name)?.dropped).length <= 1);
  const { score, baselines } = evaluation.test;
  const results = {
    'columns, and inputs kept': `${funnel[0].columns}, ${funnel[funnel.length - 1].columns}`,
    'planted lags found, and others': `${planted.length} of ${truth.lags.length}, ${significant.length - planted.length}`,
    'planted leaks found, and other suspects': `${leaks} of 1, ${suspects.length - leaks}`,
    'false zeros flagged': `${column(truth.falseZeros.column)?.flags.sentinel ?? 0} of ${truth.falseZeros.rows.length}`,
    'collinear groups that keep at most one column': `${cut.length} of ${groups.length}`,
    "error, and the last value's": `${score.mae.toFixed(3)}, ${baselines[0].baselineMae.toFixed(3)}`,
  };
  printTable(Object.entries(results).map(([figure, result]) => ({ figure, result })));
}
