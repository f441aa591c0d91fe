import { readingsOf } from '../features/spec.js';
import { forgottenAfter } from '../model/fallback.js';
import type { SensorState } from '../saved.js';
import type { SignalPlan, SourcePlan } from '../signals/plan.js';

/** These learners never ask for the inputs of earlier events. */
const MEMORYLESS = ['last-value', 'moving-average', 'ridge', 'huber', 'mars', 'trees'];

/** Some tags of one source, which a live forecast links together. */
export interface Part {
  readonly source: SourcePlan;
  /** The plan of these tags alone. */
  readonly plan: SignalPlan;
  /** Whether they are read at earlier events too, and not only at the one to forecast. */
  readonly looksBack: boolean;
}

/** How far back a forecast looks. */
export interface Reach {
  /** The longest lag, in events. */
  readonly events: number;
  /** The age at which a last target stops counting. */
  readonly age: number;
  readonly parts: readonly Part[];
}

/** The tags that a forecast reads at earlier events. */
function rememberedTags({ plan, design, members }: SensorState): Set<string> {
  if (!members.every(({ learner }) => MEMORYLESS.includes(learner))) {
    return new Set(plan.tags.map(({ name }) => name));
  }
  const signals = new Set([
    ...design.features
      .flatMap(readingsOf)
      .flatMap(({ signal, at = 'now' }) => (at === 'now' ? [] : (signal ?? []))),
    ...design.joint.flatMap(({ signals }) => signals),
    ...Object.keys({ ...design.scales, ...design.steady?.inputs }),
  ]);
  return new Set(
    plan.signals
      .filter(({ name, role }) => signals.has(name) || role === 'operating')
      .map(({ tag }) => tag),
  );
}

export function reachOf(state: SensorState): Reach {
  const { plan, design } = state;
  const lags = design.features.flatMap(readingsOf).map(({ at, n = 1 }) => (at === 'lag' ? n : 0));
  const remembered = rememberedTags(state);
  const parts = plan.sources.flatMap((source) => {
    // Only in a source that is linked by time alone do a tag's rows not depend on other events'.
    const isSeries =
      source.name !== plan.target.source &&
      source.key.length === 0 &&
      source.timing.time !== undefined;
    return [true, false].flatMap((looksBack) => {
      const tags = plan.tags.filter(
        (tag) =>
          tag.source === source.name && (!isSeries || remembered.has(tag.name)) === looksBack,
      );
      const signals = plan.signals.filter(({ tag }) => tags.some(({ name }) => name === tag));
      return tags.length > 0 ? { source, plan: { ...plan, tags, signals }, looksBack } : [];
    });
  });
  return { events: Math.max(0, ...lags), age: forgottenAfter(design), parts };
}
