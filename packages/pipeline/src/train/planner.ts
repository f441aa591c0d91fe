import { describeValue, HmError } from '@hm/core';
import { nameKey } from '@hm/table/internal';
import { findTag, timingOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import { STEADY } from '../features/steady-state.js';
import { asDuration, measureDuration } from '../link/clock.js';
import { statisticsFor } from '../link/results.js';
import { learnRules, warmUpOf, withoutSentinel } from '../plan/filters/learn.js';
import { horizonOf, type OperatingRule, type Plan, type Signal, type Tag } from '../plan/plan.js';
import {
  countingSignals,
  KEY_REACH,
  signalsFor,
  type SignalSpec,
  type TagFacts,
} from '../plan/signals.js';
import type { InputColumn } from './input-columns.js';
import type { Shared } from './shared.js';
import { gapQuantiles } from './spacing.js';

/** With more tags than this in a source, each gets its main signal alone, or features would outnumber events. */
const MAX_RICH_TAGS = 60;

/** A tag with at least this many samples an event is averaged, and can spare a few to the spike filter. */
const FAST_SAMPLES = 3;

/** Zeros in this share of a tag's samples are values, such as 0 minutes. False ones were 5% or less in the data seen. */
const COMMON_ZEROS = 0.12;

/** A plan before it has its tags. */
type Outline = Omit<Plan, 'tags' | 'signals' | 'operating'>;

function linkedBy({ plan, source }: InputColumn, outline: Outline): TagFacts['linkedBy'] {
  const { datedBy, rule, timing } = plan;
  if (source.name === outline.target.source) {
    const waits =
      horizonOf(outline) + rule.delay + rule.stampToEnd > 0 ||
      rule.earlierOnly ||
      timing.time !== source.timing.time ||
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
  readonly signals = new Map<string, Signal>();
  readonly #facts: TagFacts[] = [];
  readonly #warmUps: number[] = [];

  /** @param taken - The names of all tags, which no other signal may have. */
  constructor(
    private readonly settings: Settings,
    private readonly outline: Outline,
    private readonly taken: ReadonlySet<string>,
    private readonly shared: Shared,
  ) {}

  addTag(column: InputColumn, name: string, isRich: boolean): void {
    const { plan, source, config, times, isText } = column;
    const { step, clock, target } = this.outline;
    const gap = this.shared.once(times, 'long gap', () => gapQuantiles(times, [0.95])[0]) || step;
    const facts: TagFacts = {
      isText,
      isFast: gap * FAST_SAMPLES <= step,
      isHeld: plan.maxHold !== undefined,
      hold: step * 2 ** Math.ceil(Math.log2(Math.max(2, (2 * gap) / step))),
      linkedBy: linkedBy(column, this.outline),
    };
    const { cleaning, operating } = this.settings;
    const isOperating = operating.some((rule) =>
      [name, plan.column.name].some((own) => nameKey(own) === nameKey(rule.column)),
    );
    const isCleaned = cleaning && config.clean !== false && !isOperating && !isText;
    const isSeries =
      (source.key.length === 0 || source.name === target.source) &&
      plan.timing.availableAt === undefined &&
      !plan.timing.between &&
      !(plan.rule.earlierOnly && target.availableAt !== undefined);
    const { min, max } = config;
    const context = { ...facts, cleaning: isCleaned ? cleaning : undefined, min, max, isSeries };
    const learned = this.shared.once(column.values, context, () => learnRules(column, context));
    const zeros = column.values.filter((value) => value === 0).length;
    const rules = zeros >= COMMON_ZEROS * times.length ? withoutSentinel(learned, 0) : learned;
    const { name: own, unit, description } = plan.column;
    const timing = timingOf(config);
    const tag = {
      name,
      source: source.name,
      column: own,
      unit,
      description,
      isText,
      timing,
      lead: column.lead,
      rules,
    };
    this.#facts.push(facts);
    this.#warmUps.push(
      plan.rule.delay + plan.rule.stampToEnd + (plan.maxHold ?? 0) + warmUpOf(rules, gap),
    );
    this.tags.push({ ...tag, reach: 0 });
    const settings = { clock, step, horizon: horizonOf(this.outline), isRich };
    for (const spec of signalsFor(facts, settings)) this.#addSignal(this.tags.length - 1, spec);
  }

  /** What belongs to a source as a whole: the user's own aggregates, and how many rows a key has had. */
  addSourceSignals(source: string, isRich: boolean): void {
    const { tags } = this;
    const { clock, step } = this.outline;
    const numeric = [...tags.keys()].filter(
      (tag) => tags[tag].source === source && !tags[tag].isText,
    );
    const counted = numeric.find((tag) => this.#facts[tag].linkedBy === 'time-and-key');
    if (counted !== undefined && isRich) {
      for (const spec of countingSignals(step)) this.#addSignal(counted, spec);
    }
    const aggregates = this.settings.sources?.[source]?.aggregates ?? [];
    for (const { columns, statistics, window, lag = 0 } of aggregates) {
      const extent = {
        window: measureDuration(window, clock, 'window'),
        lag: measureDuration(lag, clock, 'lag'),
      };
      for (const tag of columns?.map((name) => findTag(tags, name, source)) ?? numeric) {
        const info = {
          name: tags[tag].column,
          type: tags[tag].isText ? 'text' : 'number',
        } as const;
        for (const statistic of statisticsFor(info, statistics, true)) {
          const label = `${statistic} of ${window}${extent.lag ? `, ${lag} earlier` : ''}`;
          this.#addSignal(tag, { role: 'extra', statistic, ...extent, scope: 'anyKey', label });
        }
      }
    }
  }

  operatingRules(): OperatingRule[] {
    return this.settings.operating.map(({ source, column, ...condition }) => {
      const tag = findTag(this.tags, column, source);
      const { isText, hold } = this.#facts[tag];
      const { min, max, is } = condition;
      if (is === undefined && (isText || (min ?? max) === undefined)) {
        throw new HmError(
          'invalid-option',
          `The operating rule on ${describeValue(column)} needs ${isText ? '"is"' : 'min, max or is'}.`,
        );
      }
      const watch = (statistic: SignalSpec['statistic'], window: number): string => {
        const label = `operating ${statistic}`;
        return this.#addSignal(tag, {
          role: 'operating',
          statistic,
          window,
          scope: 'anyKey',
          label,
        });
      };
      const extremes = isText ? [] : (['min', 'max'] as const);
      const now = watch('last', hold);
      return { ...condition, now, since: extremes.map((each) => watch(each, this.outline.step)) };
    });
  }

  /** Returns the signal's name. */
  #addSignal(index: number, { label, window, lag, ...rest }: SignalSpec): string {
    const tag = this.tags[index];
    const { clock, step } = this.outline;
    const length = window === 'sinceTarget' ? KEY_REACH * step : window;
    const reach = Math.max(tag.reach, length + (lag ?? 0) + this.#warmUps[index]);
    this.tags[index] = { ...tag, reach };
    let name = label ? `${tag.name}: ${label}` : tag.name;
    while (label && this.taken.has(name)) name += ' (derived)';
    this.signals.set(name, {
      ...rest,
      name,
      tag: tag.name,
      window: window === 'sinceTarget' ? window : asDuration(window, clock),
      ...(lag ? { lag: asDuration(lag, clock) } : {}),
    });
    return name;
  }
}

/** Decides, from a survey of the columns, how each is cleaned and which signals it gives. */
export function planSignals(
  settings: Settings,
  outline: Outline,
  columns: InputColumn[],
  shared: Shared,
): Plan {
  const uses = new Map([outline.target.column, STEADY].map((name) => [nameKey(name), 1]));
  for (const { plan } of columns) {
    uses.set(nameKey(plan.column.name), (uses.get(nameKey(plan.column.name)) ?? 0) + 1);
  }
  const nameOf = ({ plan: { column }, source }: InputColumn): string =>
    uses.get(nameKey(column.name)) === 1 ? column.name : `${source.name}/${column.name}`;

  const planner = new Planner(settings, outline, new Set(columns.map(nameOf)), shared);
  for (const source of outline.sources) {
    const own = columns.filter((column) => column.source === source);
    const isRich = settings.features.derived && own.length <= MAX_RICH_TAGS;
    for (const column of own) planner.addTag(column, nameOf(column), isRich);
    planner.addSourceSignals(source.name, isRich);
  }
  const operating = planner.operatingRules();
  return { ...outline, tags: planner.tags, signals: [...planner.signals.values()], operating };
}
