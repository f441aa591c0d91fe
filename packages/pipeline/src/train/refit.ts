import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  type ProgressOptions,
} from '@hm/core';
import { compareForecasts } from '@hm/stats';
import { rounded } from '@hm/stats/internal';
import { nameKey } from '@hm/table/internal';
import { readConfig, settingsOf } from '../config/read.js';
import type { Settings } from '../config/types.js';
import { TrainingData } from '../fit/data.js';
import { asSaved, dataFor, fitModel, trainingRows, trainingSetOf, type Fit } from '../fit/fit.js';
import { findLearner } from '../fit/learners.js';
import { fitSettingsOf } from '../fit/settings.js';
import type { TrainingContext } from '../fit/stages.js';
import type { Adaptation } from '../forecast/adaptive.js';
import { Forecaster } from '../forecast/forecaster.js';
import type { ModelState } from '../forecast/model.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Sources } from '../history/sources.js';
import type { Plan } from '../plan/plan.js';
import { Replay } from '../results/replay.js';
import { findResponses } from './response.js';
import { MIN_RESULTS } from './split.js';

export interface RefitOptions extends Pick<ProgressOptions, 'signal'> {
  /** In place of a refit, adds this many trees to the sensor's trees, and leaves all else. */
  addTrees?: number;
  /** Whether to give the refit even if it does worse than the sensor on the latest events. Default: false. */
  force?: boolean;
  /** Is told how the refit did against the sensor, if there were new results enough to try. */
  onTrial?: (trial: RefitTrial) => void;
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

/** A refit and the sensor that it would replace, on the latest events, which neither learned from. */
export interface RefitTrial {
  count: number;
  mae: number;
  previousMae: number;
  isWorse: boolean;
  sentence: string;
}

/** The trial holds out this share of the new results, within these limits. With fewer there is none. */
const HELD_OUT = { share: 1 / 3, least: 5, most: 300 };

/** A refit is worse if its error is this much larger, and that is beyond chance at one in ten. */
const WORSE = { share: 0.05, confidence: 0.8 };

/** A refit on far fewer events must show that it is as good. Format 1 kept only the length of its test. */
const isThin = ({ sensor: { state }, history }: Replay): boolean =>
  2 * history.log.results.length < (state.trainedOn ?? state.errors.length / 0.15);

type Fitter = (known: Int32Array, adaptation: Adaptation) => Promise<Sensor>;

async function trialOf(
  replay: Replay,
  data: TrainingData,
  fit: Fitter,
): Promise<RefitTrial | undefined> {
  const { history, forecaster } = replay;
  const { log } = history;
  const unseen = log.results.filter((event) => !replay.isSeen(event));
  const count = Math.min(HELD_OUT.most, Math.floor(HELD_OUT.share * unseen.length));
  const events = unseen.slice(unseen.length - count);
  if (count < HELD_OUT.least) return undefined;
  const known = data.knownTo(events[0]);
  if (known.length < MIN_RESULTS / 2) return undefined;
  const { adaptation } = forecaster.checkpointAt(events[0].time);
  const previous = forecaster.forecast(events).map(({ value }) => value);
  const { state, engine } = await fit(known, adaptation);
  const start = {
    adaptation: { ...adaptation, beliefs: [] },
    issuedUntil: state.trained.time,
    awaited: [],
  };
  const forecasts = new Forecaster(log, engine.rules, engine.assessorOf(history), start).forecast(
    events,
  );
  const { mae, baselineMae, upper } = compareForecasts(
    events.map(({ result }) => result),
    forecasts.map(({ value }) => value),
    previous,
    { level: WORSE.confidence },
  );
  const isWorse = mae > (1 + WORSE.share) * baselineMae && (isThin(replay) || upper < 0);
  const sentence = `On the last ${count} events, which neither had seen, the refit was off by ${rounded(mae)} on average, and the model that it would replace by ${rounded(baselineMae)}.`;
  return { count, mae, previousMae: baselineMae, isWorse, sentence };
}

/**
 * Fits a sensor anew on these sources, as its test did at each step: selection, features and learners,
 * with the cleaning rules and options that training chose. A column or a source that the sensor does
 * not read may be absent, and is then not selected. A refit that does worse than the sensor is refused.
 */
export async function refitSensor(
  sensor: Sensor,
  sources: Sources,
  options: RefitOptions = {},
): Promise<Sensor> {
  const {
    addTrees: rounds,
    force,
    onTrial,
    signal,
  } = readOptions<RefitOptions>('refitSensor', options, {
    signal: progressChecks().signal,
    addTrees: check.integer({ min: 1 }),
    force: check.boolean,
    onTrial: check.callback(),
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
  const [response] = await findResponses([state], sources, signal);
  const fit: Fitter = async (known, adaptation) =>
    data.sensorOf(
      rounds === undefined
        ? await fitModel(data.context, state.members, { known }, signal)
        : continued(data.context, state, known, rounds),
      adaptation,
      { ...state, response },
    );
  const trial = await trialOf(replay, data, fit);
  if (!force && (trial?.isWorse ?? (rounds === undefined && isThin(replay)))) {
    const untried =
      'The refit has under half of the results that the model learned from, and too few new ones to be tried on.';
    throw new HmError(
      'worse-model',
      `${trial?.sentence ?? untried} A refit learns from the data given alone, so give the earlier data too. To take it all the same, set force.`,
      { remedy: { option: 'force', value: true } },
    );
  }
  if (trial) onTrial?.(trial);
  // Only after the trial, since a forecaster that goes back walks all the way again.
  const { adaptation } = replay.forecaster.checkpointAt(Infinity);
  const refitted = await fit(data.placesOf(results), adaptation);
  // More trees leave the other members as they are, with all that those have learned.
  return rounds === undefined ? refitted : refitted.adaptedTo(adaptation, refitted.state.trained);
}
