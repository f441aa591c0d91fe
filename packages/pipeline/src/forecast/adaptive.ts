import { median } from '@hm/core';
import { within } from '../features/columns.js';
import type { OnlineLearning } from '../learners/learner.js';
import type { TargetPlan } from '../plan/plan.js';
import { Bands, NO_GROUP, type Band } from './bands.js';
import { blended, disagreementOf, reined, reweighted, unrestOf, type Standing } from './blend.js';
import { Chances, passableSpecOf, type Calibration, type Chance } from './chance.js';
import type { Member } from './members.js';
import type { Assessed } from './model.js';
import type { Policy } from './policy.js';
import { judge, type Judgement, type Status } from './status.js';

/** All that changes with each result between refits. Plain data. */
export interface Adaptation extends Standing {
  /** The blend's intervals: for all events, or apart for the first of each key. */
  readonly intervals: readonly object[];
  /** Those of the last value, which an abstention has. */
  readonly baselineIntervals: readonly object[];
  /** For each member that goes on learning, what it has learned since its fit; else null. */
  readonly beliefs: readonly unknown[];
  /** Of the chances below and above a spec. */
  readonly calibrations?: readonly Calibration[];
}

/** What does not change between refits. */
export interface Rules {
  readonly target: Pick<TargetPlan, 'column' | 'spec' | 'rules'>;
  readonly policy: Policy;
  readonly members: readonly (Pick<Member, 'on' | 'effects'> & {
    online?: OnlineLearning;
    /** In place of `online`, where its forecasts are worked out already. */
    allowsForAge?: boolean;
  })[];
}

/** What a forecast leaves behind to learn from, once its result is known. Plain data. */
export interface ForecastRecord {
  readonly band: Band;
  readonly baselineBand?: Band;
  /** The members' forecasts, if they may be judged by this event. */
  readonly forecasts?: readonly number[];
  /** What the members that go on learning take of the event, if they may learn from it. */
  readonly rows?: Assessed['rows'];
  readonly base: number;
}

export interface Issued {
  readonly status: Status;
  readonly reasons: string[];
  readonly last: number;
  readonly chance?: Chance;
  /** Each member's own forecast, and their mean distance from the blend. */
  readonly members: readonly number[];
  readonly disagreement: number;
  readonly record: ForecastRecord;
}

/** The parts of a sensor that learn from each result: its online members, its weights, its intervals and its chances. */
export class Adaptive {
  readonly #bands: Bands;
  readonly #baselineBands: Bands;
  readonly #beliefs: readonly unknown[];
  readonly #chances?: Chances;
  #standing: Standing;

  constructor(
    private readonly rules: Rules,
    { intervals, baselineIntervals, weights, recentErrors, beliefs, calibrations }: Adaptation,
  ) {
    this.#bands = new Bands(intervals);
    this.#baselineBands = new Bands(baselineIntervals);
    const spec = passableSpecOf(rules.target);
    this.#chances = spec && new Chances(spec, this.#bands.level, calibrations);
    this.#standing = { weights, recentErrors };
    this.#beliefs = rules.members.map(({ online }, k) => online?.start(beliefs[k] ?? undefined));
  }

  issue(event: Assessed): Issued {
    const { policy } = this.rules;
    const { last, base, rows, fallback, isStale, isShort, isStopped } = event;
    const members = this.rules.members.map(({ on, online }, k) => {
      if (!online) return event.forecasts[k];
      return online.forecast(this.#beliefs[k], rows[k]) + (on === 'change' ? base : 0);
    });
    const forecasts = reined(members, this.#standing.weights, policy.blend);
    const blend = blended(forecasts, this.#standing.weights);
    const disagreement = disagreementOf(forecasts, this.#standing.weights, blend);
    const judgement = this.#judge(event);
    const { status, reasons } = judgement;
    const value = fallback
      ? fallback.trust * blend +
        (1 - fallback.trust) * this.#levelOf(fallback.value, blend, members)
      : blend;
    const point = within(status === 'abstained' ? last : value, event.range[0], event.range[1]);
    const widening = judgement.widening * unrestOf(disagreement, policy.blend);
    const hasBaseline = this.#baselineBands.count > 0;
    const baselineBand = hasBaseline ? this.#baselineBands.around(point, 0) : undefined;
    const usual =
      status === 'abstained' && baselineBand
        ? baselineBand
        : this.#bands.around(
            point,
            Math.min(Number(event.isFirstOfKey), this.#bands.count - 1),
            widening,
          );
    const isOrdinary = !isStale && !isShort && !(event.jump > 0);
    const record = {
      band: finished(usual, event, !fallback && !isShort && status !== 'abstained'),
      baselineBand: hasBaseline && isOrdinary ? this.#baselineBands.around(last, 0) : undefined,
      forecasts: isOrdinary && !isStopped ? forecasts : undefined,
      rows: isStopped || isShort ? undefined : rows,
      base,
    };
    const chance = this.#chances?.of(record.band);
    return { status, reasons, last, chance, members, disagreement, record };
  }

  /** @param isObserved - Whether `observe` has given this result to the intervals already. */
  learn(
    { band, baselineBand, forecasts, rows, base }: ForecastRecord,
    result: number,
    isObserved = false,
  ): void {
    const { members, policy } = this.rules;
    if (!isObserved) this.#bands.learn(result, band);
    this.#chances?.learn(band, result);
    if (baselineBand) this.#baselineBands.learn(result, baselineBand);
    if (forecasts && policy.blend?.rate)
      this.#standing = reweighted(this.#standing, forecasts, result, policy.blend);
    if (!rows) return;
    members.forEach(({ on, online }, k) => {
      online?.observe(this.#beliefs[k], rows[k], on === 'change' ? result - base : result);
    });
  }

  /** A copy that goes its own way. */
  fork(): Adaptive {
    return new Adaptive(this.rules, this.#state(this.#beliefs));
  }

  toJSON(): Adaptation {
    return this.#state(
      this.rules.members.map(({ online }, k) => online?.save(this.#beliefs[k]) ?? null),
    );
  }

  #state(beliefs: readonly unknown[]): Adaptation {
    const [intervals, baselineIntervals] = [this.#bands.toJSON(), this.#baselineBands.toJSON()];
    const calibrations = this.#chances?.calibrations;
    return { intervals, baselineIntervals, ...this.#standing, beliefs, calibrations };
  }

  /** The level without a recent result. Where a member needs none either, the fallback is outvoted if it runs wild. */
  #levelOf(fallback: number, blend: number, forecasts: readonly number[]): number {
    const witness = this.rules.members.findIndex(
      ({ on, online, allowsForAge = online?.allowsForAge }) => on === 'level' && allowsForAge,
    );
    return witness < 0 ? fallback : median([fallback, forecasts[witness], blend]);
  }

  #judge(event: Assessed): Judgement {
    const { target, policy, members } = this.rules;
    const hasOwnBand = this.#bands.count > 1;
    const effectOf = (tag: string): number =>
      blended(
        members.map(({ effects = {} }) => (Object.hasOwn(effects, tag) ? effects[tag] : 0)),
        this.#standing.weights,
      );
    return judge(event, {
      target: target.column,
      policy: policy.doubt,
      effectOf,
      keyDoubt: hasOwnBand ? 0 : event.keyDoubt,
    });
  }
}

/** A band that allows for a stale, a doubted or a stopped plant's last result, within what the target can be. */
function finished(
  band: Band,
  { fallback, doubted, jump, range }: Assessed,
  teaches: boolean,
): Band {
  const { forecast } = band;
  let half = Math.max(band.upper - forecast, jump);
  if (fallback)
    half = Math.sqrt(
      (fallback.trust * half) ** 2 + (1 - fallback.trust ** 2) * fallback.spread ** 2,
    );
  // A doubted result may yet prove to be the new level.
  const other = Number.isNaN(doubted) ? forecast : doubted;
  return {
    ...band,
    lower: Math.max(Math.min(forecast, other) - half, range[0]),
    upper: Math.min(Math.max(forecast, other) + half, range[1]),
    group: teaches && other === forecast ? band.group : NO_GROUP,
  };
}
