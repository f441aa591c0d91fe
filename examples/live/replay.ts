import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { trainSensors } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { startService, type Service } from '@hm/service';
import { recordFurnace } from './furnace.js';

/** The days that the sensors learn from, and the most that can follow. */
export const DAYS = { trained: 120, played: 90 };

/** Quicker to train than the default ones. */
const LEARNERS = ['last-value', 'huber', 'online-ridge'].map((learner) => ({ learner }));

/** Trains silicon at three horizons on a simulated furnace, and replays the days that follow. */
export async function replayFurnace(days: number, port: number, speed?: number): Promise<Service> {
  const { config, between } = await recordFurnace(DAYS.trained + DAYS.played, 13);
  const executor = createWorkerPool();
  const trained = await trainSensors(
    { ...config, horizon: ['0m', '2h', '4h'], learners: LEARNERS },
    between(0, DAYS.trained),
    { executor },
  ).finally(() => executor.close());
  const state = mkdtempSync(join(tmpdir(), 'hm-live-'));
  process.on('exit', () => {
    rmSync(state, { recursive: true, force: true });
  });
  return startService({
    sensors: trained.map(({ sensor }) => sensor),
    state,
    port,
    replay: { tables: between(0, DAYS.trained + days), speed },
    onNotice({ message }) {
      console.log(message);
    },
  });
}
