import type { Schema } from '@hm/core';
import { positionOf } from '../model/names.js';
import type { StoredFactor } from '../model/types.js';
import type { ResolvedSettings, SearchSettings } from '../options.js';

/** Refuses rules that name a column which is not there. */
export function checkRuleNames(settings: SearchSettings, schema: Schema): void {
  const { linear = false, additive = [], interactions = [] } = settings;
  const names = schema.map(({ name }) => name);
  const rules = {
    linear: typeof linear === 'boolean' ? [] : linear,
    additive,
    interactions: interactions.flat(),
  };
  for (const [option, named] of Object.entries(rules)) {
    for (const name of named) positionOf(name, names, `The option ${option}`);
  }
}

/** Whether a term with these factors may take one more of an input. Only hinges can repeat an input. */
export function mayJoin(
  factors: readonly StoredFactor[],
  index: number,
  canRepeat: boolean,
  schema: Schema,
  settings: ResolvedSettings,
): boolean {
  const same = factors.filter((factor) => factor.index === index);
  if (same.length > 0) {
    return canRepeat && same.length < settings.maxSelfInteraction && same.every((f) => 'knot' in f);
  }
  const inputs = [...new Set(factors.map((factor) => factor.index)), index];
  if (inputs.length > settings.maxDegree) return false;
  const { additive, interactions, allowed } = settings;
  const names = inputs.map((input) => schema[input].name);
  if (names.length > 1) {
    if (additive?.some((name) => names.includes(name))) return false;
    if (interactions?.every((group) => names.some((name) => !group.includes(name)))) return false;
  }
  return !allowed || allowed(names);
}
