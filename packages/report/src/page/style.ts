import { AT_NIGHT, BLUE, VERMILION } from '../svg/colours.js';
import { FONT, FONT_SIZE } from '../svg/labels.js';

/** The widths at which charts are drawn. A wide one shrinks to a sheet of A4, and a narrow one to a phone. */
export const WIDE = 820;
export const NARROW = 380;

/** A chart shrinks only until its labels are 10 px high. */
const least = (width: number): number => Math.ceil((10 * width) / FONT_SIZE);

const THEMES = `
:root { color-scheme: light dark; --page: #fff; --ink: #1b2026; --muted: #56606b; --rule: #dde1e6; --tint: #f3f5f8;
  --link: #00629b; --up: ${VERMILION}; --down: ${BLUE}; --good: #0a7550; --doubtful: #8f5c00; --bad: #b3261e; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14181d; --ink: #e4e8ed; --muted: #a2acb8; --rule: #313943; --tint: #1e242c; --link: #7cc4f7;
    --up: ${AT_NIGHT[VERMILION]}; --down: ${AT_NIGHT[BLUE]}; --good: #5bd3a4; --doubtful: #f0bd57; --bad: #ff9088; }
  ${Object.entries(AT_NIGHT)
    .map(
      ([day, night]) =>
        `[fill="${day}"] { fill: ${night}; } [stroke="${day}"] { stroke: ${night}; }`,
    )
    .join('\n  ')}
}
.good { --tone: var(--good); } .doubtful { --tone: var(--doubtful); } .bad { --tone: var(--bad); } .plain { --tone: var(--muted); }`;

const TEXT = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { background: var(--page); color: var(--ink); font: 15px/1.5 ${FONT}; text-size-adjust: 100%; print-color-adjust: exact; }
body { max-width: 912px; margin: 0 auto; padding: 0 16px 64px; overflow-wrap: anywhere; }
header { padding: 32px 0 8px; }
article + article { margin-top: 56px; border-top: 4px solid var(--ink); }
section { scroll-margin-top: 100px; }
h1 { margin: 0; font-size: clamp(22px, 5vw, 30px); line-height: 1.25; }
h2 { margin: 56px 0 10px; font-size: 22px; line-height: 1.25; }
section:first-of-type h2 { margin-top: 22px; }
h3 { margin: 30px 0 0; font-size: 16px; }
h2 + h3, h2 + figure h3, summary + h3, summary + figure h3 { margin-top: 10px; }
h4 { margin: 0; font-size: 15px; }
p, ul, ol { margin: 6px 0; }
ul, ol { padding-left: 24px; }
li { margin: 4px 0; }
a, summary { color: var(--link); }
small { display: block; }
.note, small, .tile span, dd { color: var(--muted); font-size: 14px; }
dl { display: grid; grid-template-columns: fit-content(32%) 1fr; gap: 4px 16px; margin: 10px 0; font-size: 14px; }
dt { font-weight: bold; }
dd { margin: 0; }
pre { padding: 12px 14px; border-radius: 8px; background: var(--tint); font-size: 13px; white-space: pre-wrap; }
details { margin: 12px 0; }
summary { padding: 2px 0; cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
nav { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 0 22px; border-bottom: 1px solid var(--rule); background: var(--page); }
nav a { padding: 9px 0 7px; border-bottom: 2px solid transparent; text-decoration: none; }
nav a[aria-current] { border-color: var(--link); color: var(--ink); }
nav p { display: flex; gap: 14px; width: 100%; margin: 6px 0 0; font-size: 13px; }
nav p a { flex: none; padding: 0; }`;

const BLOCKS = `
.verdict { margin: 12px 0; padding: 12px 18px; border-left: 6px solid var(--tone); border-radius: 8px; background: color-mix(in srgb, var(--tone) 10%, var(--page)); }
.verdict strong { display: block; color: var(--tone); font-size: 21px; line-height: 1.35; }
.badge { display: inline-block; padding: 1px 9px; border-radius: 11px; background: color-mix(in srgb, var(--tone) 13%, var(--page)); color: var(--tone); font-size: 13px; font-weight: bold; overflow-wrap: normal; }
.tiles { display: flex; flex-wrap: wrap; gap: 12px; margin: 12px 0; }
.tile { flex: 1 1 150px; max-width: 100%; padding: 12px 16px; border-radius: 8px; background: var(--tint); line-height: 1.35; }
.tile > * { display: block; }
.tile strong { margin: 3px 0; font-size: 24px; overflow-wrap: break-word; }
li details { margin: 0; font-size: 14px; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, ${least(NARROW) + 8}px), 1fr)); gap: 0 24px; }
.pair > * { min-width: 0; }
.pair > figure { display: grid; grid-row: span 2; grid-template-rows: subgrid; }
.column, .miss { margin: 0; padding: 8px 0; border-top: 1px solid var(--rule); }
.column { margin-top: 12px; }
.column p { margin: 0; }
.column .pair { align-items: start; }
.miss summary { color: inherit; }
.miss summary b { color: var(--link); }`;

const CHARTS = `
figure { margin: 0; }
.chart { container-type: inline-size; margin-top: 6px; }
.chart svg { display: block; width: 100%; }
.wide { display: none; }
.narrow { max-width: ${NARROW + 60}px; }
@container (min-width: ${least(WIDE)}px) { .wide { display: block; } .wide + .narrow { display: none; } }
.canvas { position: relative; cursor: crosshair; touch-action: pan-y pinch-zoom; user-select: none; }
.span { position: absolute; border-left: 1px solid var(--muted); background: color-mix(in srgb, var(--link) 18%, transparent); pointer-events: none; }
.tip, .ring { position: absolute; z-index: 3; pointer-events: none; }
.tip { width: max-content; max-width: 260px; padding: 6px 10px; border-radius: 6px; background: var(--ink); color: var(--page); font-size: 13px; line-height: 1.4; }
.tip :first-child:not(:last-child) { font-weight: bold; }
.ring { width: 12px; height: 12px; margin: -6px; border: 2px solid var(--ink); border-radius: 50%; }
.tools { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; color: var(--muted); font-size: 13px; }
.tools span { margin-left: auto; }
.pair .chart:not(:hover, :focus-within) .tools { visibility: hidden; }
.pair .tools span { display: none; }
button, input { border: 1px solid var(--rule); border-radius: 6px; background: var(--tint); color: var(--ink); font: inherit; }
button { padding: 5px 9px; cursor: pointer; }
button[aria-disabled=true] { background: none; color: var(--muted); cursor: default; }
@media screen { .live > .wide, .live > .narrow { display: none; } }`;

/** Each row of a table becomes a card, with the headings in it. */
const cards = (size: string): string => `
  .${size} thead { display: none; }
  .${size} tr { display: grid; grid-auto-flow: dense; align-items: end; grid-template-columns: repeat(auto-fill, minmax(104px, 1fr)); gap: 4px 12px; padding: 10px 0; border-top: 1px solid var(--rule); }
  .${size} tr > td { min-width: 0; padding: 0; border: 0; text-align: left; white-space: normal; }
  .${size} td:first-child { grid-column: 1 / -1; font-weight: bold; }
  .${size} td.long { grid-column: 1 / -1; }
  .${size} td:empty { display: none; }
  .${size} td[data-heading]::before { content: attr(data-heading); display: block; color: var(--muted); font-size: 12px; }`;

const TABLES = `
.table { overflow-x: auto; }
table { width: 100%; margin: 8px 0; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 8px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: 13px; vertical-align: bottom; overflow-wrap: normal; }
td { min-width: 6.5em; }
td:has(.badge) { min-width: 7.5em; }
th:not(.figure), td:not(.figure) { padding-left: 16px; }
tr > :first-child:is(th, td) { padding-left: 0; }
td small { font-size: 13px; font-weight: normal; }
td.figure { min-width: 0; white-space: nowrap; }
.figure { text-align: right; }
.bar { display: inline-grid; grid-template-columns: auto clamp(48px, 12vw, 110px); gap: 8px; align-items: center; }
.bar i { display: block; min-width: 1px; height: 10px; border-radius: 2px; background: var(--muted); }
.bar .up { background: var(--up); } .bar .down { background: var(--down); }
.search { display: flex; align-items: center; gap: 12px; margin-top: 10px; }
.search input { width: min(70%, 320px); padding: 7px 12px; font-size: 16px; }
.searched summary, .searched .table:not(:has(tbody tr:not([hidden]))) { display: none; }
@media screen and (max-width: 900px) {${cards('large')} }
@media screen and (max-width: 680px) {${cards('medium')}
  nav { gap: 0 2.4vw; font-size: 13px; }
  .tile strong { font-size: 20px; }
}`;

const PRINT = `
@page { margin: 14mm; }
@media print {
  html { color-scheme: light; font-size: 12px; }
  body { max-width: none; padding: 0; }
  header { padding-top: 0; }
  article + article { margin: 0; border: 0; break-before: page; }
  h2 { margin-top: 24px; font-size: 18px; }
  h3, h4 { margin-top: 14px; font-size: 13px; }
  .note, .tile span, table, th, td small, pre, dl, dd, .badge { font-size: 10.5px; }
  .tile strong, .verdict strong { font-size: 17px; }
  .tile { flex-basis: 110px; }
  th, td { padding: 3px 5px; }
  .badge { white-space: nowrap; }
  nav, .canvas, .tools, .tip, .ring, .search { display: none; }
  details:not([open], .miss) > summary::after { content: ' (not printed)'; color: var(--muted); }
  figure, .pair, .column, .miss, .tiles, .verdict, tr { break-inside: avoid; }
  h2, h3, h2 + p, h3 + p { break-after: avoid; }
}
`;

export const STYLE = /* @__PURE__ */ [THEMES, TEXT, BLOCKS, CHARTS, TABLES, PRINT].join('');
