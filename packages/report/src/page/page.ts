import { Markup, markup, type Content } from '../text/markup.js';
import { note } from './blocks.js';
import { SCRIPT, SCRIPT_HASH } from './script.generated.js';
import { STYLE } from './style.js';

export interface Section {
  id: string;
  title: string;
  /** Its name in the bar of links, which must fit a phone. */
  link: string;
  body: Content;
}

/** Sections under a title, and under a bar of links that stays in view. */
export interface Chapter {
  /** Needed by every chapter but the first. It goes before the ids of its sections. */
  id?: string;
  title: string;
  subtitle: string;
  sections: Section[];
}

function drawChapter({ id, title, subtitle, sections }: Chapter): Markup {
  const idOf = (section: Section): string => (id ? `${id}-${section.id}` : section.id);
  const links = sections.map((section) => markup`<a href="#${idOf(section)}">${section.link}</a>`);
  const place = id && markup`<p><a href="#top">All forecasts</a><b>${title}</b></p>`;
  return markup`<article id="${id ?? 'top'}">
<header><h1>${title}</h1>${note(subtitle)}</header>
${links.length > 1 && markup`<nav>${place}${links}</nav>`}
${sections.map(
  (section) =>
    markup`<section id="${idOf(section)}"><h2>${section.title}</h2>\n${section.body}</section>\n`,
)}</article>\n`;
}

/** A whole page. Its policy lets it load nothing, and run no script but its own. */
export function page(...chapters: Chapter[]): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '${SCRIPT_HASH}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${chapters[0].title}</title>
<style>${new Markup(STYLE)}</style>
<script type="module">${new Markup(SCRIPT)}</script>
</head>
<body>
<main>
${chapters.map(drawChapter)}</main>
</body>
</html>
`.source;
}
