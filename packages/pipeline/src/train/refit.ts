import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import { nameKey } from '@hm/table/internal';
import { readConfig, settingsOf } from '../config/read.js';
import type { Settings } from '../config/types.js';
import { TrainingData } from '../fit/data.js';
import { asSaved, dataFor, fitModel, trainingRows, trainingSetOf, type Fit } from '../fit/fit.js';
import { findLearner } from '../fit/learners.js';
import { fitSettingsOf } from '../fit/settings.js';
import type { TrainingContext } from '../fit/stages.js';
import type { ModelState } from '../forecast/model.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Sources } from '../history/sources.js';
import type { Plan } from '../plan/plan.js';
import { Replay } from '../results/replay.js';
import { MIN_RESULTS } from './split.js';

export interface RefitOptions extends Pick<ProgressOptions, 'signal'> {
  /** In place of a refit, adds this many trees to the sensor's trees, and leaves all else. */
  addTrees?: number;
}

/** A model whose learners have gone on for more rounds, where they can. */
function continued(
  context: TrainingContext,
  { design, guard, members }: ModelState,
  known: Int32Array,
  rounds: number,
): Omit<Fit, 'selection'> {
  const rows = trainingRows(context, known);
  const set = trainingSetOf(context, { design, guard }, rows);
  const grown = members.map((member) => {
    const { learner, state, options } = member;
    const more = findLearner(learner).continueFit?.(state, dataFor(member, set), options, rounds);
    return more === undefined ? member : { ...member, state: asSaved(more) };
  });
  return { design, guard, members: grown, rows };
}

/** A sensor of format 1 has only the tags that it read, so its groups may name others. */
function withinPlan(settings: Settings, { tags }: Plan): Settings {
  const { selection } = settings;
  if (!selection || !selection.groups) return settings;
  const names = new Set(tags.flatMap(({ name, column }) => [nameKey(name), nameKey(column)]));
  const groups = Object.entries(selection.groups).map(
    ([group, members]) => [group, members.filter((name) => names.has(nameKey(name)))] as const,
  );
  return { ...settings, selection: { ...selection, groups: Object.fromEntries(groups) } };
}

/**
 * Fits a sensor anew on these sources, as its test did at each step: selection, features and learners,
 * with the cleaning rules, options and blend that training chose. A column or a source that the sensor
 * does not read may be absent, and is then not selected. The intervals first take in the new results.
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
  if (
    rounds !== undefined &&
    !state.members.some((each) => 'continueFit' in findLearner(each.learner))
  ) {
    throw new HmError(
      'invalid-option',
      'This sensor has no trees to add to. Refit it without addTrees.',
      {
        remedy: { option: 'addTrees' },
      },
    );
  }
  const replay = await Replay.open(sensor, sources, { signal, allColumns: true });
  const { results } = replay.history.log;
  if (results.length < MIN_RESULTS) {
    throw new HmError(
      'invalid-shape',
      `${describeValue(sensor.target.column)} has ${results.length} values to learn from, but a sensor needs ${MIN_RESULTS}. A refit learns from the data given alone, so give the earlier data too.`,
    );
  }
  const settings = withinPlan(settingsOf(readConfig(state.config)), state.plan);
  const data = new TrainingData(replay.history, fitSettingsOf(settings, state.plan));
  const known = data.placesOf(results);
  const fit =
    rounds === undefined
      ? await fitModel(data.context, state.members, { known }, signal)
      : continued(data.context, state, known, rounds);
  const weights = state.members.map(({ weight }) => weight);
  return data.sensorOf(fit, weights, replay.adapted().state);
}
