import {
  aggregateByKey,
  defineEvents,
  exactJoin,
  link,
  profileTable,
  resample,
  Table,
  type LinkOptions,
} from '@hm/pipeline';
import { simulateFurnace } from '../../examples/furnace/simulate.js';
import { formatTime, printTable, time } from '../harness.js';

const WINDOWS: LinkOptions = {
  time: 'Timestamp',
  aggregates: [{ statistics: ['last', 'mean', 'sd', 'slope'], window: '3h' }],
};

async function tasksOn(days: number): Promise<Record<string, () => unknown>> {
  const furnace = simulateFurnace({ days, tags: 50 });
  const chunks: Table[] = [];
  for await (const chunk of furnace.minutes.chunks()) chunks.push(chunk);
  const minutes = Table.concat(chunks);
  const events = defineEvents(furnace.casts, { time: 'Tap start' });
  const recent = minutes.slice(-240);
  const now = minutes.column('Timestamp').values.subarray(-1);
  const hourly = { time: 'Timestamp', every: '1h' };
  const keyed = minutes.select(['Timestamp', 'Wind rate']);
  return {
    'link: four statistics over 3 h, every cast': () => link(events, minutes, WINDOWS),
    'link: the same, one live event': () => link(events.at(now), recent, WINDOWS),
    'resample: hourly means': () => resample(minutes, hourly),
    'resample: hourly medians': () => resample(minutes, { ...hourly, statistics: ['median'] }),
    'exactJoin: one tag, on its times': () => exactJoin(keyed, keyed, { on: 'Timestamp' }),
    'aggregateByKey: by the valve': () => aggregateByKey(minutes, { key: 'Snort valve' }),
    profileTable: () => profileTable(minutes),
  };
}

/** The other calls, on 50 tags by the minute, at two sizes ten times apart. */
export async function benchWindows(): Promise<void> {
  const [small, large] = [await tasksOn(18), await tasksOn(180)];
  printTable(
    Object.keys(small).map((call) => {
      const runs = call.includes('live') ? 501 : 3;
      const [few, many] = [small, large].map((tasks) => time(tasks[call], runs, runs));
      return { call, '18 days': formatTime(few), '180 days': formatTime(many) };
    }),
  );
}
