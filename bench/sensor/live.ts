import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom } from '@hm/core';
import { trainSensor, type Executor, type LiveSensor } from '@hm/pipeline';
import { formatTime, median, printTable, time } from '../harness.js';

const MINUTE = 60_000;
const DAY = 1440;
const START = Date.UTC(2024, 0, 1);
const TRAINING_DAYS = 30;
const LAB_DELAY = 90;

type Row = Record<string, number | Date>;

/** A simulated plant, a minute at a time: wandering tags, and an hourly result that eight of them move. */
function* minutesOf(tags: number): Generator<{ tags: Row; lab?: Row }, never> {
  const random = createRandom(1);
  const values = new Float64Array(tags);
  const names = Array.from(values, (_, j) => `tag ${j}`);
  let level = 0;
  for (let minute = 0; ; minute++) {
    const time = new Date(START + minute * MINUTE);
    const row: Row = { time };
    names.forEach((name, j) => {
      values[j] = 0.995 * values[j] + 0.1 * random.normal();
      row[name] = 100 + values[j] + 0.1 * random.normal();
    });
    level += (values.subarray(0, 8).reduce((a, b) => a + b) - level) / 90;
    const lab = minute % 60 === 0 ? { time, si: 50 + level + 0.3 * random.normal() } : undefined;
    yield { tags: row, lab };
  }
}

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

function megabytesHeld(): number {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Gives a live sensor each minute's row and asks for a forecast. Returns the milliseconds of each step. */
function run(
  live: LiveSensor,
  plant: ReturnType<typeof minutesOf>,
  awaited: Row[],
  minutes: number,
) {
  const times = new Float64Array(minutes);
  for (let i = 0; i < minutes; i++) {
    const { tags, lab } = plant.next().value;
    const isDue = awaited.length > 0 && +awaited[0].time + LAB_DELAY * MINUTE <= +tags.time;
    const start = performance.now();
    live.add('historian', [tags]);
    if (lab) live.add('lab', [{ time: lab.time }]);
    if (isDue) live.add('lab', awaited.splice(0, 1));
    live.forecast({ at: tags.time });
    times[i] = performance.now() - start;
    if (lab) awaited.push(lab);
  }
  return times;
}

/** A live sensor with the default learners, which has been given the days that it was trained on. */
async function started(executor: Executor, plant: ReturnType<typeof minutesOf>) {
  const past = Array.from({ length: TRAINING_DAYS * DAY }, () => plant.next().value);
  const sources = {
    lab: past.flatMap(({ lab }) => (lab ? [lab] : [])),
    historian: past.map((each) => each.tags),
  };
  const config = {
    target: { column: 'si', delay: `${LAB_DELAY}m` },
    sources: { lab: { time: 'time' }, historian: { time: 'time' } },
  };
  const live = (await trainSensor(config, sources, { executor })).sensor.start();
  live.add('lab', sources.lab);
  live.add('historian', sources.historian);
  return live;
}

/** An explanation after each hour's new rows, for four simulated days. */
export async function timeExplanations(executor: Executor): Promise<void> {
  const rows = [];
  for (const tags of [20, 80]) {
    const plant = minutesOf(tags);
    const live = await started(executor, plant);
    const awaited: Row[] = [];
    const times = Array.from({ length: 96 }, () => {
      run(live, plant, awaited, 60);
      return time(() => live.explain(), 1, 0);
    });
    rows.push({
      tags: String(tags),
      'columns explained': String(live.explain().contributions.length),
      median: formatTime(median(times)),
      first: formatTime(times[0]),
    });
  }
  printTable(rows);
}

/** One new row and one forecast, every minute of a simulated year. */
export async function timeLive(executor: Executor, days = 365): Promise<void> {
  const rows = [];
  for (const tags of [80, 20]) {
    const plant = minutesOf(tags);
    const live = await started(executor, plant);
    const awaited: Row[] = [];
    run(live, plant, awaited, 14 * DAY);
    const early = megabytesHeld();
    const sorted = [...run(live, plant, awaited, (days - 14) * DAY).sort()];
    const figures = {
      tags: String(tags),
      median: formatTime(median(sorted)),
      mean: formatTime(sorted.reduce((a, b) => a + b) / sorted.length),
      '99th percentile': formatTime(sorted[Math.floor(0.99 * sorted.length)]),
      longest: formatTime(sorted[sorted.length - 1]),
    };
    sorted.length = 0;
    rows.push({
      ...figures,
      'process after two weeks': `${early.toFixed(0)} MB`,
      'at the end': `${megabytesHeld().toFixed(0)} MB`,
      'saved state': `${(JSON.stringify(live).length / 1e6).toFixed(1)} MB`,
    });
  }
  printTable(rows);
}
