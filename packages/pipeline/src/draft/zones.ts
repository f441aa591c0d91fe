import { describeValue, HmError } from '@hm/core';
import type { TableSchema } from '@hm/table';
import { nameKey } from '@hm/table/internal';
import type { SensorConfig, SourceConfig } from '../config/types.js';

/** The time columns that a config dates a source's values by. */
function timesUsed(source: SourceConfig, targetArrival: string | undefined): string[] {
  const timings = [{ ...source, between: [] }, ...Object.values(source.columns ?? {})];
  return timings
    .flatMap(({ time, availableAt, between = [] }) => [time, availableAt, ...between])
    .concat(targetArrival)
    .filter((name) => name !== undefined);
}

/**
 * Refuses times without a zone beside times that carry one. Read as UTC, they could be hours
 * ahead of the others, and a forecast would see that much of the future.
 *
 * @param remedy - Says how to give a source its zone.
 */
export function requireZones(
  { target, sources = {} }: SensorConfig,
  data: Readonly<Record<string, { schema: TableSchema }>>,
  remedy: (source: string) => string,
): void {
  const own = target.source ?? Object.keys(sources)[0];
  const times = Object.entries(sources).flatMap(([source, config]) => {
    const { settings, columns } = data[source].schema;
    const used = timesUsed(config, source === own ? target.availableAt : undefined).map(nameKey);
    const set = Object.entries(settings.columns ?? {}).flatMap(([name, { timeZone }]) =>
      timeZone === undefined ? [] : nameKey(name),
    );
    return columns
      .filter(({ name, type }) => type === 'time' && used.includes(nameKey(name)))
      .map(({ name, isZoned, timeZone }) => ({
        source,
        place: `${describeValue(name)} of ${describeValue(source)}`,
        carries: isZoned === true || timeZone !== undefined,
        isSet: settings.timeZone !== undefined || set.includes(nameKey(name)),
      }));
  });
  const zoned = times.find(({ carries }) => carries);
  const open = times.find(({ carries, isSet }) => !carries && !isSet);
  if (!zoned || !open) return;
  throw new HmError(
    'ambiguous',
    `The times in ${zoned.place} carry a zone, and those in ${open.place} do not. In which zone are they? ${remedy(open.source)}, such as Europe/Berlin or UTC.`,
  );
}
