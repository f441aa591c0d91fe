import { describeValue, HmError, suggestName } from '@hm/core';
import { nameKey } from '@hm/table/internal';
import { keyNames } from '../link/keys.js';
import { columnTimingChecks, type ColumnTiming } from '../link/timing.js';
import type { SourcePlan, Tag } from '../plan/plan.js';
import type { ColumnConfig, SensorConfig, SourceConfig } from './types.js';

export function timingOf(config: ColumnConfig | SourceConfig): ColumnTiming {
  const known = columnTimingChecks();
  return Object.fromEntries(Object.entries(config).filter(([key]) => key in known));
}

export function sourcePlanOf(name: string, config: SourceConfig = {}): SourcePlan {
  return { name, timing: timingOf(config), key: keyNames(config.key) };
}

/** What a config says of one column. */
export function columnConfigOf(
  config: Pick<SensorConfig, 'sources'>,
  source: string,
  column: string,
): ColumnConfig {
  const columns = Object.entries(config.sources?.[source]?.columns ?? {});
  return columns.find(([name]) => nameKey(name) === nameKey(column))?.[1] ?? {};
}

/** How far ahead a config says that a column is known. A delay of its own takes it out of its source's plan. */
export function plannedOf(
  config: Pick<SensorConfig, 'sources'>,
  source: string,
  column: string,
): ColumnConfig['planned'] {
  const { planned, delay } =
    [columnConfigOf(config, source, column), config.sources?.[source]].find(
      (each) => (each?.planned ?? each?.delay) !== undefined,
    ) ?? {};
  if (!planned || !parseFloat(String(delay))) return planned;
  throw new HmError(
    'invalid-option',
    `${describeValue(column)} of ${describeValue(source)} is planned, so known before its time, but also has a delay. Give only one of the two.`,
  );
}

/** Whether a config says that a column is known in time, which a planned one is. */
export function isVouched(
  config: Pick<SensorConfig, 'sources'>,
  source: string,
  column: string,
): boolean {
  const { vouched } = columnConfigOf(config, source, column);
  return vouched === true || Boolean(plannedOf(config, source, column));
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
