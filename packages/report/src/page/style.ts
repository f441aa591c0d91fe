import { FONT } from '../svg/labels.js';

/** Charts are drawn this wide, or half as wide in pairs, and shrink together with the page. */
export const FULL = 940;
export const HALF = 460;

export const STYLE = `
:root { color-scheme: light; --muted: #555; --rule: #d8dadd; --tint: #f4f6f8; }
* { box-sizing: border-box; }
body { max-width: ${FULL + 48}px; margin: 0 auto; padding: 32px 24px 64px; background: #fff; color: #1b1b1b;
  font: 15px/1.5 ${FONT}; overflow-wrap: anywhere; print-color-adjust: exact; }
h1 { margin: 0; font-size: 28px; line-height: 1.2; }
h2 { margin: 44px 0 12px; padding-bottom: 4px; border-bottom: 2px solid; font-size: 21px; }
h3 { margin: 24px 0 2px; font-size: 16px; }
p, ul { margin: 6px 0; }
ul { padding-left: 22px; }
a { color: #005a8e; }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 12px; }
figure { margin: 0; }
figure > svg { display: block; margin-top: 8px; }
.note, .tile span { color: var(--muted); font-size: 14px; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 20px; }
.pair > * { min-width: 0; }
.pair > figure { display: grid; grid-row: span 2; grid-template-rows: subgrid; }
.headline { font-size: 19px; font-weight: bold; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 14px 0; }
.tile { padding: 12px 14px; border-radius: 6px; background: var(--tint); line-height: 1.35; }
.tile > * { display: block; }
.tile strong { margin: 2px 0; font-size: 24px; }
.warning { margin: 8px 0; padding: 8px 14px; border-left: 4px solid #e69f00; background: #fdf6e6; }
.column { margin-top: 14px; border-top: 1px solid var(--rule); }
.column h4 { margin: 8px 0 0; font-size: 15px; }
.column p { margin: 0; }
.column div { display: flex; align-items: flex-end; justify-content: space-between; }
.column svg { min-width: 0; }
.scroll { overflow-x: auto; }
table { width: 100%; margin: 10px 0; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; overflow-wrap: normal; }
th { vertical-align: bottom; }
td:first-child, td:last-child { overflow-wrap: anywhere; }
td:first-child { min-width: 9em; }
.figure { text-align: right; }
th.figure { width: 6em; }
td.figure { white-space: nowrap; }
pre { padding: 12px 14px; border-radius: 6px; background: var(--tint); font-size: 13px; white-space: pre-wrap; }
details { margin: 10px 0; }
summary { color: #005a8e; cursor: pointer; }
@media screen and (max-width: 640px) { .pair, .column div { display: block; } }
@page { margin: 14mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 12px; }
  h2 { margin-top: 24px; font-size: 18px; }
  h3, .column h4, .headline { font-size: 14px; }
  .note, .tile span, table, pre { font-size: 11px; }
  .tile strong { font-size: 17px; }
  nav, details:not([open]) { display: none; }
  figure, .pair, .column, .tiles, .warning, .scroll, tr, pre { break-inside: avoid; }
  h2, h3, h2 + p, h3 + p { break-after: avoid; }
}
`;
