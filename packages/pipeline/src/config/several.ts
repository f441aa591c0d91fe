import { describeValue, HmError, suggestName } from '@hm/core';
import { nameKey } from '@hm/table/internal';
import { columnConfigOf } from './lookup.js';
import { checked, readConfig } from './read.js';
import { setSchema } from './schema.js';
import type { SensorConfig, SensorSetConfig } from './types.js';

type Target = SensorConfig['target'];

function requireDistinct(kind: string, names: readonly string[]): void {
  const repeated = names.find((name, k) => names.indexOf(name) < k);
  if (repeated === undefined) return;
  throw new HmError('invalid-option', `The ${kind} ${describeValue(repeated)} is named twice.`);
}

/** A sign under a name that is no target's would be lost without a word. */
function requireSignsFor(targets: readonly Target[], { sources = {} }: SensorSetConfig): void {
  const known = targets.map(({ column }) => column);
  const stray = Object.values(sources)
    .flatMap(({ columns = {} }) => Object.values(columns))
    .flatMap(({ control }) => (typeof control?.sign === 'object' ? Object.keys(control.sign) : []))
    .find((name) => !known.map(nameKey).includes(nameKey(name)));
  if (stray === undefined) return;
  throw new HmError(
    'invalid-option',
    `A control has a sign for ${describeValue(stray)}, which is no target. ${suggestName(stray, known)}`,
  );
}

/** The targets, each with its source and arrival. One that states none arrives with the others of its source. */
function withArrivals(config: SensorSetConfig, targets: Target[], first: string): Target[] {
  const stated = targets.map(({ source = first, ...target }) => {
    const named = columnConfigOf(config, source, target.column);
    const { delay = named.delay, availableAt = named.availableAt } = target;
    return { ...target, source, delay, availableAt };
  });
  const states = ({ delay, availableAt }: Target): boolean => (delay ?? availableAt) !== undefined;
  return stated.map((target) => {
    const { delay, availableAt } =
      [target, ...stated].find((each) => each.source === target.source && states(each)) ?? target;
    return { ...target, delay, availableAt };
  });
}

/** A config in which another target is an input only once its lab has reported. */
function withInput(config: SensorConfig, other: Target): SensorConfig {
  const { source = '', column, delay, availableAt, min, max } = other;
  const own = config.sources?.[source] ?? {};
  const named = { min, max, ...columnConfigOf(config, source, column) };
  const rest = Object.entries(own.columns ?? {}).filter(([n]) => nameKey(n) !== nameKey(column));
  const late = { ...named, delay, availableAt, arrives: 'withTarget' as const };
  const columns = { ...Object.fromEntries(rest), [column]: late };
  return { ...config, sources: { ...config.sources, [source]: { ...own, columns } } };
}

/**
 * Checks a config whose `target` and `horizon` may be lists, and gives one for each target at each horizon.
 *
 * @param names - The names of the sources, for a config that lists none.
 */
export function readConfigs(given: unknown, names: readonly string[] = ['data']): SensorConfig[] {
  const config = checked(setSchema, given);
  const [targets, horizons] = [[config.target].flat(), [config.horizon].flat()];
  requireDistinct(
    'target',
    targets.map(({ column }) => nameKey(column)),
  );
  requireDistinct('horizon', horizons.map(String));
  const at = (own: Omit<SensorConfig, 'horizon'>): SensorConfig[] =>
    horizons.map((horizon) => readConfig({ ...own, horizon }));
  if (targets.length === 1) return at({ ...config, target: targets[0] });
  requireSignsFor(targets, config);
  const sources = config.sources ?? Object.fromEntries(names.map((name) => [name, {}]));
  const all = withArrivals(config, targets, Object.keys(sources)[0] ?? names[0]);
  return all.flatMap((target) => {
    const alone: SensorConfig = { ...config, sources, target, horizon: undefined };
    return at(all.filter((other) => other !== target).reduce(withInput, alone));
  });
}
