import { HmError } from '@hm/core';
import type { Comparison, Explanation, Spec } from '@hm/pipeline';
import { againstBestBaseline } from '@hm/pipeline/internal';
import type { Loop } from '../loop/loop.js';
import type { Player } from '../loop/replay.js';
import type { Station } from '../loop/station.js';
import { healthOf } from '../loop/status.js';
import type { Stored } from '../store/forecasts.js';
import type { ModelRecord } from '../store/models.js';
import type { Result } from '../store/results.js';
import type { Store } from '../store/store.js';
import type { Health } from '../types.js';
import { Wording } from './wording.js';

/** The latest forecast at one horizon. */
export interface Outlook {
  readonly station: Station;
  readonly latest: Stored | undefined;
  readonly facts: Health['sensors'][number];
}

/** The latest forecasts against the best baseline, which it names. */
type Score = Comparison & { name: string };

/** All that the page shows of one target. */
export interface View {
  readonly now: number;
  readonly replay: 'playing' | 'ended' | undefined;
  readonly health: Health;
  readonly words: Wording;
  /** Every target, as its first station. */
  readonly targets: readonly Station[];
  /** From the shortest horizon, which the trend and the score are of, to the longest. */
  readonly outlooks: readonly Outlook[];
  readonly spec: Spec | undefined;
  readonly why: Explanation | undefined;
  readonly trend: readonly Stored[];
  readonly results: readonly Result[];
  readonly score: Score | undefined;
  readonly coverage: number;
  readonly model: ModelRecord;
}

/** How many forecasts the trend shows, and how many results are scored. */
const SHOWN = 40;
const SCORED = { least: 5, most: 100 };

/** The baselines go by so many of the latest results. */
const KNOWN = 600;

/** The paired test resamples, so it is run only when its input has changed. */
const scores = new WeakMap<Station, { input: string; score: Score }>();

function scoreOf(station: Station, scored: readonly Stored[], store: Store): Score | undefined {
  if (scored.length < SCORED.least) return undefined;
  const input = scored.map(({ seq, actual }) => `${seq} ${String(actual)}`).join();
  const known = scores.get(station);
  if (known?.input === input) return known.score;
  const issued = new Map(
    scored.map(({ time, key, forecast, baseline }) => [
      `${time} ${key}`,
      { value: forecast.predicted as number, last: baseline as number },
    ]),
  );
  const results = store.results
    .latest(station.target, KNOWN, scored[scored.length - 1].time)
    .map((result) => ({ ...result, forecast: issued.get(`${result.time} ${result.key}`) }));
  const score = againstBestBaseline(station.plan, results.reverse());
  scores.set(station, { input, score });
  return score;
}

/** An explanation costs many forecasts, so it is made once, and only if someone looks. */
const explanations = new WeakMap<Station, { seq: number; why: Explanation | undefined }>();

function whyOf({ station, latest }: Outlook): Explanation | undefined {
  if (!latest || latest.forecast.status === 'abstained') return undefined;
  if (explanations.get(station)?.seq === latest.seq) return explanations.get(station)?.why;
  let why: Explanation | undefined;
  try {
    // A model that has just taken over did not make this forecast.
    const { live, record } = station.current;
    if (record.number === latest.forecast.model) why = live.explain(station.eventOf(latest));
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
  }
  explanations.set(station, { seq: latest.seq, why });
  return why;
}

/** The stations of the target with this name, or else of the first, by horizon. */
export function stationsOf({ context }: Loop, target: string | undefined): Station[] {
  const all = [...context.stations.values()];
  const chosen = all.find((each) => each.target === target) ?? all[0];
  return all.filter((each) => each.target === chosen.target).sort((a, b) => a.horizon - b.horizon);
}

export function viewOf(loop: Loop, target: string | undefined, player: Player | undefined): View {
  const { store, stations, now } = loop.context;
  const health = healthOf(loop);
  const outlooks = stationsOf(loop, target).map((station) => ({
    station,
    latest: store.forecasts.recent(station.name, 1).at(0),
    facts: health.sensors.filter(({ name }) => name === station.name)[0],
  }));
  const { station } = outlooks[0];
  const trend = store.forecasts.recent(station.name, SHOWN);
  const results = store.results.latest(station.target, SHOWN).reverse();
  const scored = store.forecasts
    .scored(station.name, SCORED.most)
    .filter((s) => s.baseline !== null);
  const held = scored.filter(
    ({ actual, forecast: { lower, upper } }) =>
      (actual as number) >= (lower ?? NaN) && (actual as number) <= (upper ?? NaN),
  );
  return {
    now: now(),
    replay: player && (player.hasEnded ? 'ended' : 'playing'),
    health,
    words: new Wording(station.current.sensor),
    targets: [...new Map([...stations.values()].map((each) => [each.target, each])).values()],
    outlooks,
    spec: station.current.sensor.target.spec,
    why: whyOf(outlooks[0]),
    trend,
    results: trend.length < SHOWN ? results : results.filter(({ time }) => time >= trend[0].time),
    score: scoreOf(station, scored, store),
    coverage: held.length / scored.length,
    model: station.current.record,
  };
}
