import { describeValue, HmError } from '@hm/core';
import { nameKey } from '@hm/table/internal';
import { learnRules, warmUpOf } from '../../clean/learn.js';
import { measureDuration } from '../../link/clock.js';
import type { Events } from '../../link/events.js';
import { findTag, timingOf } from '../config/lookup.js';
import type { SensorConfig } from '../config/types.js';
import type { History } from '../signals/history.js';
import type {
  OperatingRule,
  Rhythm,
  Signal,
  SignalPlan,
  Tag,
  TargetPlan,
} from '../signals/plan.js';
import type { Moment } from '../signals/timeline.js';
import { inputColumnsOf, type InputColumn } from './input-columns.js';
import {
  asDuration,
  countingOffers,
  KEY_REACH,
  offersFor,
  type Offer,
  type TagFacts,
} from './signal-menu.js';
import { gapQuantiles } from './survey.js';

/** With more tags than this, each gets its main signal alone. */
const MOST_RICH_TAGS = 60;

/** A tag with at least this many samples an event is averaged, and can spare a few to the spike filter. */
const FAST_SAMPLES = 3;

function linkedBy(
  { plan, source }: InputColumn,
  target: TargetPlan,
  horizon: number,
): TagFacts['linkedBy'] {
  const { datedBy, rule, timing } = plan;
  if (source.name === target.source) {
    const waits =
      horizon + rule.delay + rule.stampToEnd > 0 ||
      rule.earlierOnly ||
      timing.availableAt !== undefined ||
      timing.between !== undefined;
    return waits ? 'time' : 'own-row';
  }
  if (source.key.length === 0) return 'time';
  if (datedBy === 'time') return 'time-and-key';
  return rule.earlierOnly ? 'earlier-key' : 'own-key';
}

/** Gathers the tags and signals of a plan. */
class Planner {
  readonly tags: Tag[] = [];
  readonly signals: Signal[] = [];
  readonly #facts: TagFacts[] = [];
  readonly #warmUps: number[] = [];

  constructor(
    private readonly config: SensorConfig,
    private readonly target: TargetPlan,
    private readonly rhythm: Rhythm,
    private readonly events: Events,
  ) {}

  addTag(candidate: InputColumn, name: string, isRich: boolean): void {
    const { plan, source, config, times, values, isText } = candidate;
    const { step } = this.rhythm;
    const { horizon, availableAt } = this.events.history;
    const gap = gapQuantiles(times, [0.95])[0] || step;
    const facts: TagFacts = {
      isText,
      isFast: gap * FAST_SAMPLES <= step,
      isHeld: plan.maxHold !== undefined,
      hold: step * 2 ** Math.ceil(Math.log2(Math.max(2, (2 * gap) / step))),
      linkedBy: linkedBy(candidate, this.target, horizon),
    };
    const { cleaning = {}, operating = [] } = this.config;
    const watched = operating.some(({ column }) =>
      [name, plan.column.name].some((own) => nameKey(own) === nameKey(column)),
    );
    const chosen = cleaning && config.clean !== false && !watched && !isText ? cleaning : undefined;
    // A series filter needs samples that come in as they are taken, one after another.
    const isSeries =
      (source.key.length === 0 || source.name === this.target.source) &&
      plan.timing.availableAt === undefined &&
      !plan.timing.between &&
      !(plan.rule.earlierOnly && availableAt);
    const rules = learnRules(values, times, {
      min: config.min,
      max: config.max,
      sentinels: Boolean(chosen && (chosen.sentinels ?? true)),
      frozen: Boolean(chosen && isSeries && !facts.isHeld && (chosen.frozen ?? true)),
      spikes: Boolean(chosen && isSeries && (chosen.spikes ?? (facts.isFast && !facts.isHeld))),
    });
    const { name: column, unit } = plan.column;
    this.#facts.push(facts);
    this.#warmUps.push(
      plan.rule.delay + plan.rule.stampToEnd + (plan.maxHold ?? 0) + warmUpOf(rules, gap),
    );
    this.tags.push({
      name,
      source: source.name,
      column,
      unit,
      isText,
      timing: timingOf(config),
      rules,
      reach: 0,
    });
    for (const offer of offersFor(facts, { ...this.rhythm, horizon, isRich }))
      this.offer(this.tags.length - 1, offer);
  }

  /** Adds a signal, and returns its name. */
  offer(tag: number, { label, window, lag, ...rest }: Offer): string {
    const { name, reach } = this.tags[tag];
    const length = window === 'sinceTarget' ? KEY_REACH * this.rhythm.step : window;
    this.tags[tag] = {
      ...this.tags[tag],
      reach: Math.max(reach, length + (lag ?? 0) + this.#warmUps[tag]),
    };
    this.signals.push({
      ...rest,
      name: label ? `${name}: ${label}` : name,
      tag: name,
      window: window === 'sinceTarget' ? window : asDuration(window, this.rhythm),
      ...(lag ? { lag: asDuration(lag, this.rhythm) } : {}),
    });
    return this.signals[this.signals.length - 1].name;
  }

  /** What belongs to a source as a whole: the user's own aggregates, and how many rows a key has had. */
  addSourceSignals(source: string, isRich: boolean): void {
    const { tags, rhythm } = this;
    const numeric = [...tags.keys()].filter(
      (tag) => tags[tag].source === source && !tags[tag].isText,
    );
    const counted = numeric.find((tag) => this.#facts[tag].linkedBy === 'time-and-key');
    if (counted !== undefined && isRich)
      for (const offer of countingOffers(rhythm)) this.offer(counted, offer);
    for (const { columns, statistics, window, lag = 0 } of this.config.sources?.[source]
      ?.aggregates ?? []) {
      const extent = {
        window: measureDuration(window, rhythm.clock, 'window'),
        lag: measureDuration(lag, rhythm.clock, 'lag'),
      };
      for (const tag of columns?.map((name) => findTag(tags, name, source)) ?? numeric) {
        for (const statistic of statistics) {
          const label = `${statistic} of ${window}${extent.lag ? `, ${lag} earlier` : ''}`;
          this.offer(tag, { role: 'extra', statistic, ...extent, scope: 'anyKey', label });
        }
      }
    }
  }

  operatingRules(): OperatingRule[] {
    return (this.config.operating ?? []).map(({ source, column, ...condition }) => {
      const tag = findTag(this.tags, column, source);
      const { isText, hold } = this.#facts[tag];
      const { min, max, is } = condition;
      if (is === undefined && (isText || (min ?? max) === undefined)) {
        throw new HmError(
          'invalid-option',
          `The operating rule on ${describeValue(column)} needs ${isText ? '"is"' : 'min, max or is'}.`,
        );
      }
      const watch = (statistic: Offer['statistic'], window: number): string =>
        this.offer(tag, {
          role: 'operating',
          statistic,
          window,
          scope: 'anyKey',
          label: `operating ${statistic}`,
        });
      const extremes = isText ? [] : (['min', 'max'] as const);
      return {
        ...condition,
        now: watch('last', hold),
        since: extremes.map((each) => watch(each, this.rhythm.step)),
      };
    });
  }
}

/** Decides, from what was known at `limit`, how each column is cleaned and which signals it gives. */
export async function planSignals(
  config: SensorConfig,
  base: Pick<SignalPlan, 'target' | 'sources' | keyof Rhythm>,
  history: History,
  events: Events,
  limit: Moment,
): Promise<SignalPlan> {
  const candidates: InputColumn[] = [];
  for (const source of base.sources) {
    const data =
      source.name === base.target.source ? events.history.table : history.data.get(source.name);
    if (data) candidates.push(...(await inputColumnsOf(config, source, data, events, limit)));
  }
  const uses = new Map([[nameKey(base.target.column), 1]]);
  for (const { plan } of candidates)
    uses.set(nameKey(plan.column.name), (uses.get(nameKey(plan.column.name)) ?? 0) + 1);

  const derived = config.features?.derived ?? true;
  const planner = new Planner(config, base.target, base, events);
  for (const source of base.sources) {
    const own = candidates.filter((candidate) => candidate.source === source);
    const isRich = derived && own.length <= MOST_RICH_TAGS;
    for (const candidate of own) {
      const { name } = candidate.plan.column;
      planner.addTag(
        candidate,
        uses.get(nameKey(name)) === 1 ? name : `${source.name}/${name}`,
        isRich,
      );
    }
    planner.addSourceSignals(source.name, isRich);
  }
  const operating = planner.operatingRules();
  return { ...base, tags: planner.tags, signals: planner.signals, operating };
}
