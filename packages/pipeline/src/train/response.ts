import { pauseFor } from '@hm/core';
import { settingsOf } from '../config/read.js';
import type { SensorConfig } from '../config/types.js';
import { readersOf } from '../forecast/engine.js';
import type { SensorState } from '../forecast/saved.js';
import { EventLog } from '../history/events.js';
import { History } from '../history/history.js';
import type { Rows } from '../history/rows.js';
import type { Sources } from '../history/sources.js';
import { sweep } from '../history/sweep.js';
import { bestFit, responseStateOf, type ResponseFit } from '../response/fit.js';
import { fittingPlan, paceOf, readingsOf } from '../response/plan.js';
import { arrangementsOf, recordOf } from '../response/record.js';
import type { ResponseState } from '../response/state.js';
import { openSources } from '../results/replay.js';

type Planned = Pick<SensorState, 'config' | 'schemas' | 'plan'>;

/** A longer `maxLag` than the dead times that are tried anyway lengthens the response, up to this many steps. */
const USUAL_DEAD_TIME = 24;
const MAX_LENGTH = 200;

interface Fitted extends ResponseFit {
  readonly pace: ReturnType<typeof paceOf>;
}

/** Reads the sources anew, since a response goes by when things happened, and a forecast by when they were known. */
async function fitResponse(
  state: Planned,
  sources: Sources,
  signal?: AbortSignal,
): Promise<Fitted> {
  const config = state.config as SensorConfig;
  const { target } = state.plan;
  const { opened } = await openSources(readersOf(state, state.plan), state.plan, sources);
  const log = new EventLog({ ...state.plan, target: { ...target, horizon: 0 } });
  log.append(opened.get(target.source) as Rows);
  const pace = paceOf(state.plan, log);
  const plan = { ...state.plan, ...pace };
  const readings = readingsOf(config, plan);
  const history = new History(fittingPlan(plan, readings), log);
  const arrangements = arrangementsOf(history);
  const slots = new Set(arrangements.flatMap(({ runs }) => runs.flat()));
  const events = [...slots].sort((a, b) => a.time - b.time);
  await sweep([{ history, sources: opened, events }], pauseFor(signal));

  const records = arrangements.map((arrangement) => recordOf(history, arrangement, readings));
  const { selection, seed } = settingsOf(config);
  const maxLag = selection ? selection.maxLag : 0;
  const length = maxLag > USUAL_DEAD_TIME ? Math.min(2 * maxLag, MAX_LENGTH) : undefined;
  return { ...bestFit(records, readings, { length, seed }), pace };
}

/** The response model of each sensor whose config marks controls. The horizons of a target share one fit. */
export async function findResponses(
  sensors: readonly Planned[],
  sources: Sources,
  signal?: AbortSignal,
): Promise<(ResponseState | undefined)[]> {
  const fits = new Map<string, Fitted>();
  const responses = [];
  for (const state of sensors) {
    const target = JSON.stringify([state.plan.target.source, state.plan.target.column]);
    if (!fits.has(target) && readingsOf(state.config, state.plan).controls.length > 0) {
      fits.set(target, await fitResponse(state, sources, signal));
    }
    const fit = fits.get(target);
    const plan = { ...state.plan, ...fit?.pace };
    responses.push(fit && responseStateOf(plan, readingsOf(state.config, plan), fit));
  }
  return responses;
}
