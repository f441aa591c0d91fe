import type { DefaultTheme } from 'vitepress';

// VitePress sends these functions to the browser as text, so they may use nothing around them.
export const miniSearch: DefaultTheme.LocalSearchOptions['miniSearch'] = {
  options: {
    // A flag counts as a word, beside the words that it is made of.
    tokenize: (text) => [
      ...(text.match(/[\p{L}\p{N}]+/gu) ?? []),
      ...(text.match(/(?<![\w-])--[a-z][\w-]*/g) ?? []),
    ],
  },
  searchOptions: {
    // Only the last word may be unfinished.
    prefix: (_, index, terms) => index === terms.length - 1,
    // The guide comes before the benchmarks, and both before the API reference, but for a name such as fitMars.
    boostDocument(id: string, term, stored) {
      if (!id.includes('/api/')) return id.includes('/benchmarks') ? 0.3 : 1;
      const name = String(stored?.title).replace('()', '');
      return /[a-z][A-Z]/.test(name) && name.toLowerCase() === term ? 1 : 0.02;
    },
  },
};
