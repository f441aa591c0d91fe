import { columnConfigOf, findTag } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { JointRule } from '../features/joint.js';
import { LAG_LADDER } from '../features/movement.js';
import type { LookBack } from '../history/recall.js';
import type { Plan } from '../plan/plan.js';
import type { SelectionSettings } from './select-tags.js';

/** The settings of the stages that every fit learns anew, with tags by their own names. Plain data. */
export interface FitSettings {
  readonly joint: readonly Omit<JointRule, 'detector'>[];
  readonly selection: SelectionSettings | false;
  readonly derived: boolean;
  readonly targetLags: number;
  readonly encode: readonly object[];
  /** What the intervals should cover. */
  readonly level: number;
  /** The stages learn from this many of the latest events at most. */
  readonly maxRows: number;
  readonly seed: number;
}

/** No fit learns from more events than this, which bounds its memory. */
const MAX_ROWS = 50_000;

export function fitSettingsOf(settings: Settings, { tags }: Plan): FitSettings {
  const { cleaning, selection, features, encode, learners, combine, level, seed } = settings;
  const own = (names: readonly string[]): string[] =>
    names.map((name) => tags[findTag(tags, name)].name);
  const steps = encode.map((step) =>
    step.columns ? { ...step, columns: own(step.columns) } : step,
  );
  const pinned = [
    ...tags
      .filter(({ source, column }) => columnConfigOf(settings, source, column).pinned)
      .map(({ name }) => name),
    ...steps.flatMap(({ columns = [] }) => columns),
  ];
  const groups = selection && selection.groups && Object.entries(selection.groups);
  // The last value, which every choice has among its candidates, has no window.
  const windows =
    combine === 'first' ? learners.map(({ window }) => window ?? Infinity) : [Infinity];
  return {
    joint: (cleaning ? cleaning.joint : []).map(({ columns, method }) => ({
      signals: own(columns),
      method,
    })),
    selection: selection && {
      ...selection,
      groups: groups
        ? Object.fromEntries(groups.map(([name, each]) => [name, own(each)]))
        : undefined,
      pinned: [...new Set(pinned)],
    },
    ...features,
    encode: steps,
    level,
    maxRows: Math.min(MAX_ROWS, Math.max(...windows)),
    seed,
  };
}

/** As far back as any model with these settings can look: the ladder of lags, or two past the longest tested. */
export const longestLookBack = ({ selection }: FitSettings): LookBack => ({
  events: Math.max(...LAG_LADDER, selection ? selection.maxLag + 2 : 0),
});
