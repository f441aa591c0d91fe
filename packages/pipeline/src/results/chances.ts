import { meanOf } from '@hm/stats/internal';
import type { History } from '../history/history.js';
import { nthOf } from '../history/timeline.js';
import type { Spec } from '../plan/plan.js';
import type { AlarmCount, ChanceScore } from './evaluation.js';
import type { Run } from './performance.js';

/** The chances that need no model go by this many of the latest known results. */
const MEMORY = 1000;

const BINS = 10;
const THRESHOLDS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** One limit at one event: what happened, and three chances of it. */
interface Outcome {
  readonly isOff: boolean;
  readonly wasOff: boolean;
  readonly chance: number;
  readonly baseRate: number;
  readonly ofLastValue: number;
}

function outcomesOf(history: History, { events, forecasts }: Run, spec: Spec): Outcome[] {
  const { log } = history;
  const span = log.results.filter(({ time }) => time <= events[events.length - 1].time);
  const earlier = span.slice(-MEMORY - events.length);
  const { results, ownKnown } = history.timeline(earlier, { events: 0 });
  const steps = new Map(
    earlier.map((event, i) => [event, results[i] - results[nthOf(ownKnown, i, 1)]]),
  );
  const { min, max } = spec;
  const sides = [
    ...(min === undefined ? [] : [{ side: 'below', passes: (y: number) => y < min } as const]),
    ...(max === undefined ? [] : [{ side: 'above', passes: (y: number) => y > max } as const]),
  ];
  return events.flatMap((event, i) => {
    const { last, chance } = forecasts[i];
    const known = log.knownAt(event, MEMORY);
    const moved = known.map((each) => last + (steps.get(each) ?? NaN)).filter(Number.isFinite);
    return sides.map(({ side, passes }) => ({
      isOff: passes(event.result),
      wasOff: passes(last),
      chance: chance?.[side] ?? 0,
      baseRate: known.filter(({ result }) => passes(result)).length / known.length || 0,
      ofLastValue: moved.filter(passes).length / moved.length || 0,
    }));
  });
}

/** Scores a run's chances of going off spec, beside those that need no model. */
export function scoreChances(history: History, run: Run, spec: Spec): ChanceScore {
  const outcomes = outcomesOf(history, run, spec);
  const off = outcomes.filter(({ isOff }) => isOff);
  const brierOf = (field: 'chance' | 'baseRate' | 'ofLastValue'): number =>
    meanOf(outcomes.map((each) => (each[field] - Number(each.isOff)) ** 2));
  const alarmOn = (sounds: (outcome: Outcome) => boolean): AlarmCount => {
    const caught = off.filter(sounds).length;
    const falseAlarms = outcomes.filter(sounds).length - caught;
    return { caught, missed: off.length - caught, falseAlarms };
  };
  const bins = Array.from({ length: BINS }, (_, bin) =>
    outcomes.filter(({ chance }) => Math.min(BINS - 1, Math.floor(chance * BINS)) === bin),
  );
  return {
    rate: off.length / run.events.length,
    brier: brierOf('chance'),
    baseRateBrier: brierOf('baseRate'),
    lastValueBrier: brierOf('ofLastValue'),
    calibration: bins
      .filter(({ length }) => length > 0)
      .map((bin) => ({
        chance: meanOf(bin.map(({ chance }) => chance)),
        observed: meanOf(bin.map(({ isOff }) => Number(isOff))),
        count: bin.length,
      })),
    alarms: THRESHOLDS.map((threshold) => ({
      threshold,
      ...alarmOn(({ chance }) => chance >= threshold),
    })),
    lastValueAlarm: alarmOn(({ wasOff }) => wasOff),
  };
}
