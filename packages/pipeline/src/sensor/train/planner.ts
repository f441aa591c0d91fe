import { describeValue, HmError, suggestName } from '@hm/core';
import { learnRules, warmUpOf } from '../../clean/learn.js';
import { measureDuration } from '../../link/clock.js';
import type { Events } from '../../link/events.js';
import { keyNames } from '../../link/keys.js';
import { headerOf } from '../../link/plan.js';
import type { ColumnTiming } from '../../link/timing.js';
import { nameKey, type ColumnInfo } from '../../table/column.js';
import type { Source } from '../../table/source.js';
import type { Table } from '../../table/table.js';
import type { ColumnConfig, SensorConfig, SourceConfig } from '../config/types.js';
import type { History } from '../signals/history.js';
import type {
  OperatingRule,
  Rhythm,
  Signal,
  SignalPlan,
  SourcePlan,
  Tag,
  TargetPlan,
} from '../signals/plan.js';
import type { Moment } from '../signals/timeline.js';
import {
  asDuration,
  countingOffers,
  KEY_REACH,
  offersFor,
  type Offer,
  type TagFacts,
} from './signal-menu.js';
import { gapQuantiles, surveySource, type Surveyed } from './survey.js';

/** With more tags than this, each gets its main signal alone. */
const MOST_RICH_TAGS = 60;

/** A tag with at least this many samples an event is averaged, and can spare a few to the spike filter. */
const FAST_SAMPLES = 3;

const TIMING_KEYS = [
  'time',
  'delay',
  'availableAt',
  'interval',
  'stamp',
  'maxHold',
  'arrives',
  'between',
];

const timingOf = (config: ColumnConfig | SourceConfig): ColumnTiming =>
  Object.fromEntries(Object.entries(config).filter(([key]) => TIMING_KEYS.includes(key)));

export function sourcePlanOf(name: string, config: SourceConfig = {}): SourcePlan {
  return { name, timing: timingOf(config), key: keyNames(config.key) };
}

/** What a config says of one column. */
export function columnConfigOf(config: SensorConfig, source: string, column: string): ColumnConfig {
  const columns = Object.entries(config.sources?.[source]?.columns ?? {});
  return columns.find(([name]) => nameKey(name) === nameKey(column))?.[1] ?? {};
}

/** The tag that a config means by a name, with or without its source in front. */
export function findTag(tags: readonly Tag[], name: string, source?: string): number {
  const candidates = tags.filter((tag) => source === undefined || tag.source === source);
  const byName = candidates.filter((tag) => nameKey(tag.name) === nameKey(name));
  const found =
    byName.length > 0 ? byName : candidates.filter((tag) => nameKey(tag.column) === nameKey(name));
  if (found.length === 1) return tags.indexOf(found[0]);
  const names = (found.length > 0 ? found : candidates).map((tag) => tag.name);
  throw found.length > 0
    ? new HmError(
        'ambiguous',
        `${describeValue(name)} could be ${names.map(describeValue).join(' or ')}. Write one of these.`,
      )
    : new HmError(
        'missing-column',
        `There is no input ${describeValue(name)}. ${suggestName(name, names)}`,
      );
}

/** An input column before it becomes a tag. */
interface Candidate extends Surveyed {
  readonly source: SourcePlan;
  readonly config: ColumnConfig;
}

/** In a keyed source whose rows have a start and an end, how long each lasted is an input too. */
function durationColumns(
  columns: readonly ColumnInfo[],
  { timing, key }: SourcePlan,
  named: Record<string, ColumnConfig>,
): Record<string, ColumnConfig> {
  const end = timing.time;
  if (end === undefined || key.length === 0) return {};
  const taken = [timing, ...Object.values(named)].flatMap(({ time, availableAt }) => [
    time,
    availableAt,
  ]);
  const isFree = (name: string): boolean =>
    ![...taken, ...key, ...Object.keys(named)].some(
      (other) => other !== undefined && nameKey(other) === nameKey(name),
    );
  return Object.fromEntries(
    columns
      .filter(({ name, type }) => type === 'time' && isFree(name))
      .map(({ name }) => [`${name} to ${end}`, { between: [name, end] }]),
  );
}

async function candidatesOf(
  config: SensorConfig,
  source: SourcePlan,
  data: Table | Source,
  events: Events,
  limit: Moment,
): Promise<Candidate[]> {
  const isOwn = data === events.history.table;
  const header = headerOf(data.columns);
  const named = config.sources?.[source.name]?.columns ?? {};
  const given = { ...named, ...(isOwn ? {} : durationColumns(data.columns, source, named)) };
  const columns = new Map(
    Object.entries(given).map(([name, column]) => [
      column.between ? name : header.column(name).name,
      column,
    ]),
  );
  const timings = Object.fromEntries(
    [...columns].map(([name, column]) => [name, timingOf(column)]),
  );
  const key = source.key.length > 0 ? source.key : undefined;
  const { column, weight, availableAt } = config.target;
  const reserved = (isOwn ? [column, weight, availableAt] : []).map(
    (name) => name && header.column(name).name,
  );
  const surveyed = await surveySource(
    events,
    data,
    { ...source.timing, key, columns: timings },
    limit,
  );
  return surveyed
    .map((entry) => ({ ...entry, source, config: columns.get(entry.plan.column.name) ?? {} }))
    .filter(({ plan, config }) => !config.ignore && !reserved.includes(plan.column.name));
}

function linkedBy(
  { plan, source }: Candidate,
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

  addTag(candidate: Candidate, name: string, isRich: boolean): void {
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
  const candidates: Candidate[] = [];
  for (const source of base.sources) {
    const data =
      source.name === base.target.source ? events.history.table : history.data.get(source.name);
    if (data) candidates.push(...(await candidatesOf(config, source, data, events, limit)));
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
