/** HTML or SVG that is safe to write out. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

/** What a template takes. `false` and `undefined` write nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Without what XML forbids, or what would turn the text after it round. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return printable(String(content)).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
}

/** A template whose values stay text, in an element or in a quoted attribute. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, i) => source + sourceOf(values[i - 1]) + part));
}
