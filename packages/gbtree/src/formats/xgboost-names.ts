import { describeValue, HmError } from '@hm/core';

/** The attribute in which an exported model keeps the names that had to be changed. */
export const NAMES_ATTRIBUTE = 'hm_feature_names';

/** `DMatrix` refuses `[`, `]` and `<`, and XGBoost's parser the escapes of most control characters. */
const xgboostName = (name: string): string => name.replace(/[[\]<\p{Cs}]|[^\P{Cc}\t\n\r]/gu, '_');

/** Our names as XGBoost can take them. */
export function exportedNames(names: readonly string[]): string[] {
  const originals = new Map<string, string>();
  for (const name of names) {
    const twin = originals.get(xgboostName(name));
    if (twin !== undefined) {
      throw new HmError(
        'unsupported',
        `XGBoost takes no [, ] or < in a name, and with "_" in their place ${describeValue(twin)} and ${describeValue(name)} are alike. Rename one and fit again.`,
      );
    }
    originals.set(xgboostName(name), name);
  }
  return [...originals.keys()];
}

/** The names of a model that we exported, unless they have since been changed. */
export function restoredNames(names: string[], originals: readonly string[] = []): string[] {
  const byExported = new Map(originals.map((name) => [xgboostName(name), name]));
  return names.map((name) => byExported.get(name) ?? name);
}
