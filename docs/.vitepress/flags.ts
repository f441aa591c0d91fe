import type { MarkdownRenderer } from 'vitepress';

/** Marks each flag in inline code, so that the theme can keep a line from breaking after its `--`. */
export function markFlags({ renderer: { rules } }: MarkdownRenderer): void {
  const { code_inline: render } = rules;
  rules.code_inline = (...args) =>
    (render?.(...args) ?? '').replace(
      /(?<=[>\s[])--?[a-z][\w-]*/gi,
      '<span class="flag">$&</span>',
    );
}
