import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { presentValues, quantiles } from '@hm/core';
import { trainSensor, type ChanceScore, type Executor, type SensorConfig } from '@hm/pipeline';
import { simulateFurnace } from '../../examples/furnace/simulate.js';
import { writeFurnace } from '../../examples/furnace/write.js';
import { FOLDER, measureNode } from '../cli/measure.js';
import { formatTime, HM, printTable } from '../harness.js';
import { readTask, taskNames } from './tasks.js';

/** A bin of chances is well filled with this many. */
const WELL_FILLED = 100;

const points = (share: number): string => (100 * share).toFixed(1);

/** Each tenth of the chances, over all tasks. */
function pooled(bins: ChanceScore['calibration']): Record<string, string>[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const own = bins.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const count = own.reduce((sum, bin) => sum + bin.count, 0);
    const meanOf = (field: 'chance' | 'observed'): string =>
      `${points(own.reduce((sum, bin) => sum + bin.count * bin[field], 0) / count)}%`;
    return { 'mean chance': meanOf('chance'), observed: meanOf('observed'), count: String(count) };
  });
}

/** The chances of going off spec on real data, with limits at the target's 10th and 90th percentiles. */
export async function checkChances(executor: Executor): Promise<void> {
  const rows = [];
  const bins: ChanceScore['calibration'] = [];
  for (const name of taskNames()) {
    const { config, tables } = await readTask(name);
    const { source = Object.keys(tables)[0], column } = config.target;
    const results = presentValues(tables[source].column(column).values);
    const [min, max] = quantiles(results, [0.1, 0.9]);
    const target = { ...config.target, spec: { min, max } };
    const { evaluation } = await trainSensor({ ...config, target }, tables, { executor });
    const { brier, baseRateBrier, lastValueBrier, calibration } = evaluation.test
      .chances as ChanceScore;
    const filled = calibration.filter(({ count }) => count >= WELL_FILLED);
    const gaps = filled.map(({ chance, observed }) => Math.abs(chance - observed));
    bins.push(...calibration);
    rows.push({
      task: name,
      'Brier score': brier.toFixed(4),
      'base rate': baseRateBrier.toFixed(4),
      'last value': lastValueBrier.toFixed(4),
      'well-filled bins': String(filled.length),
      'largest gap, in points': gaps.length > 0 ? points(Math.max(...gaps)) : '–',
    });
  }
  if (rows.length === 0) return;
  printTable(rows);
  printTable(pooled(bins));
}

/** `hm train` for three targets at three horizons, beside one of the nine alone. */
export async function timeSeveral(): Promise<void> {
  const rows = [];
  for (const [days, tags] of [
    [30, 40],
    [60, 400],
  ]) {
    const folder = `plant-${tags}`;
    await writeFurnace(simulateFurnace({ days, tags }), join(FOLDER, folder));
    const target = ['Si', 'Cast avg Ti', 'Cast avg temp'].map((column) => ({
      column,
      delay: '90m',
    }));
    const sources: SensorConfig['sources'] = {
      casts: {
        file: `${folder}/casts.csv`,
        time: 'Tap start',
        key: 'Cast',
        columns: { 'Si load': { ignore: true } },
      },
      minutes: { file: `${folder}/minutes/*.csv`, time: 'Timestamp' },
    };
    const config = { target, horizon: ['0m', '2h', '6h'], sources };
    writeFileSync(join(FOLDER, 'several.json'), JSON.stringify(config));
    const train = (...flags: string[]): number =>
      measureNode([HM, 'train', 'several.json', '--out', 'several', ...flags], 1).ms;
    const [one, nine] = [train('--target', 'Si', '--horizon', '2h'), train()];
    rows.push({
      'simulated furnace': `${days} days, ${tags} tags`,
      'one sensor': formatTime(one),
      'nine together': formatTime(nine),
      'in trainings of one': (nine / one).toFixed(1),
    });
  }
  printTable(rows);
}
