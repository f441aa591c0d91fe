import { forecastsOf, queryOf } from '../forecast/members.js';
import { Model } from '../forecast/model.js';
import { excerptOf, firstEvents, withSignals, type Timeline } from '../history/timeline.js';
import type { Fit } from './fit.js';
import type { TrainingContext } from './stages.js';

/** Effects are measured at a few stretches among the latest events, which share most of their past. */
const STRETCHES = 4;
const STRETCH_LENGTH = 12;
const LATEST = 2000;

function sampleOf(rows: Int32Array): Int32Array {
  const latest = rows.subarray(-LATEST);
  const stride = Math.floor(latest.length / STRETCHES);
  return latest.filter((_, i) => (latest.length - 1 - i) % (stride || 1) < STRETCH_LENGTH);
}

/** A fit with, for each member, the root mean square by which the loss of each of these tags moves its forecasts. */
export function withEffects<F extends Omit<Fit, 'selection'>>(
  fit: F,
  { plan, timeline: whole }: TrainingContext,
  tags: readonly string[],
): F {
  if (tags.length === 0) return fit;
  const sample = sampleOf(fit.rows);
  const [timeline, events] = [excerptOf(whole, sample), firstEvents(sample.length)];
  const { design, predictors } = new Model(fit, plan.target);
  const forecastsFrom = (given: Timeline): Float64Array[] => {
    const query = queryOf(design, fit.guard, design.prepare(given), events);
    return fit.members.map((member, k) => forecastsOf(member, predictors[k], query));
  };
  const usual = forecastsFrom(timeline);
  const blank = { values: new Float64Array(timeline.size).fill(NaN) };
  const byTag = tags.map((tag) => {
    const lost = plan.signals
      .filter((signal) => signal.tag === tag)
      .map(({ name }) => [name, blank] as const);
    return forecastsFrom(withSignals(timeline, lost)).map(
      (moved, k) =>
        Math.hypot(...moved.map((value, i) => value - usual[k][i])) / Math.sqrt(events.length),
    );
  });
  const members = fit.members.map((member, k) => ({
    ...member,
    effects: Object.fromEntries(tags.map((tag, j) => [tag, byTag[j][k]])),
  }));
  return { ...fit, members };
}
