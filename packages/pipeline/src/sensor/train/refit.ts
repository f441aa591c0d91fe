import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import { addTrees, trainableLearner } from '../../learners/built-in.js';
import { readConfig } from '../config/read.js';
import { adapted } from '../live/adapt.js';
import { relink } from '../live/relink.js';
import { Design } from '../model/design.js';
import { Sensor } from '../sensor.js';
import type { Sources } from '../signals/history.js';
import { measuredEvents } from '../signals/timeline.js';
import { finalFit, traceOf } from './assemble.js';
import { trainingRows } from './blocks.js';
import { dataFor, lessonOf } from './members.js';
import { LEAST_TARGETS } from './prepare.js';
import { weightsOf } from './study.js';

export interface RefitOptions extends Pick<ProgressOptions, 'signal'> {
  /** In place of a refit, adds this many trees to the sensor's trees, and leaves its other learners. */
  addTrees?: number;
}

/**
 * Fits a sensor's learners anew on these sources. Its inputs, settings and blend stay, so it is quick
 * and needs only the columns that the sensor needs. To choose those anew, train again. Its intervals
 * first take in the new results.
 */
export async function refitSensor(
  sensor: Sensor,
  sources: Sources,
  options: RefitOptions = {},
): Promise<Sensor> {
  const { addTrees: rounds, signal } = readOptions<RefitOptions>('refitSensor', options, {
    signal: progressChecks().signal,
    addTrees: check.integer({ min: 1 }),
  });
  const { state } = sensor;
  if (rounds !== undefined && !state.members.some(({ learner }) => learner === 'trees')) {
    throw new HmError(
      'invalid-option',
      'This sensor has no trees to add to. Refit it without addTrees.',
    );
  }
  const { target, seed = 0 } = readConfig(state.config);
  const linked = await relink(sensor, sources, { signal });
  const measured = measuredEvents(linked.timeline);
  if (measured.length < LEAST_TARGETS) {
    throw new HmError(
      'invalid-shape',
      `${describeValue(target.column)} has ${measured.length} values to learn from, but a sensor needs ${LEAST_TARGETS}. A refit learns from the data given alone, so give the earlier data too.`,
    );
  }
  const weights = weightsOf(target.weight, linked);
  const design = new Design(state.design);
  const timeline = design.prepare(linked.timeline);
  const rows = trainingRows({ ...linked, weights }, finalFit(measured), state.members);
  const lesson = lessonOf(design, timeline, rows, weights, seed);
  const members = [];
  for (const member of state.members) {
    const data = dataFor(member, lesson);
    let fitted = member.state;
    if (rounds === undefined)
      fitted = await trainableLearner(member.learner).fit(data, member.options);
    else if (member.learner === 'trees') fitted = addTrees(fitted, data, member.options, rounds);
    members.push({ ...member, state: JSON.parse(JSON.stringify(fitted ?? null)) as unknown });
  }
  const { intervals } = adapted(sensor, linked).state;
  return new Sensor({ ...state, members, intervals, ...traceOf(state.design, timeline, rows) });
}
