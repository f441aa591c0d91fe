import type { Remedy } from '@hm/core';

/** An error or a note. */
interface Advice {
  message: string;
  remedy?: Remedy;
}

/** The message, with the last mention of its remedy's option in another spelling. */
function respelt({ message, remedy }: Advice, spell: (option: string) => string): string {
  if (!remedy) return message;
  const mention = new RegExp(`^(.*)\\b${remedy.option.replace(/\W/g, '\\$&')}\\b`, 's');
  return message.replace(mention, (_, before: string) => before + spell(remedy.option));
}

/** The flags that are not spelt as their options are. */
const FLAGS: Partial<Record<string, string>> = { vouched: '--vouch' };

/** Words a remedy as a flag: `dateOrder` becomes `--date-order`. */
export const withFlag = (advice: Advice): string =>
  respelt(
    advice,
    (option) => FLAGS[option] ?? `--${option.replace(/\.|(?=[A-Z])/g, '-').toLowerCase()}`,
  );

/** Words it as it stands in a config: `"vouched": true`. */
export const withSetting = (advice: Advice): string =>
  respelt(advice, (option) => `"${option}": ${JSON.stringify(advice.remedy?.value)}`);

/** Words it as a field of a config: under `sources.casts.read`, `sources.casts.read.dateOrder`. */
export const withField = (advice: Advice, parent: string): string =>
  respelt(advice, (option) => `${parent}.${option}`);
