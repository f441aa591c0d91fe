export const code = (text: string): string => `\`${text}\``;

/** A description as a sentence in Markdown. One that starts with a value, such as `false`, keeps its case. */
export function sentence(text: string, values: readonly string[] = []): string {
  const [first] = text.split(/[\s:,]/);
  const isName = /[A-Z.]|^(true|false|hm)$/.test(first) || values.includes(first);
  const cased = isName ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return cased
    .replace(/[<*]/g, '\\$&')
    .replace(/(?<=\s)--[a-z-]+|\$\{\w+\}|\b[a-z]+[A-Z]\w+/g, code)
    .replace(/[^.]$/, '$&.');
}
