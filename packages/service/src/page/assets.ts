/** Fetches the panels every second, says so when they stop coming, and asks the what-if. */
export const SCRIPT = `
const lost = document.getElementById('lost');
const shown = new Map();
let heard = Date.now();

async function fetched(path) {
  const url = new URL(path, location.origin + location.pathname);
  const response = await fetch(url, { signal: AbortSignal.timeout(10000) });
  if (!response.ok) throw new Error((await response.json()).error);
  const template = document.createElement('template');
  template.innerHTML = await response.text();
  return template.content;
}

async function refresh() {
  try {
    for (const panel of [...(await fetched('panels' + location.search)).children]) {
      if (shown.get(panel.id) === panel.outerHTML) continue;
      shown.set(panel.id, panel.outerHTML);
      document.getElementById(panel.id).replaceWith(panel);
    }
    heard = Date.now();
  } finally {
    setTimeout(() => refresh().catch(() => {}), 1000);
  }
}

setInterval(() => {
  lost.hidden = Date.now() - heard < 5000;
  const text = 'Stale: no contact with the service since ' + new Date(heard).toLocaleString() + '.';
  if (!lost.hidden && lost.textContent !== text) lost.textContent = text;
}, 500);

document.querySelector('form')?.addEventListener('submit', async (event) => {
  event.preventDefault();
  const query = new URLSearchParams(new FormData(event.target));
  const answer = await fetched('what-if?' + query).catch((error) => error.message);
  document.getElementById('answer').replaceChildren(answer);
});
document.querySelector('form')?.addEventListener('input', () => {
  document.getElementById('answer').replaceChildren();
});

refresh().catch(() => {});
`;

/** Sizes are in rem, and a rem grows with the screen. Colour marks only what needs a look. */
export const STYLE = `
:root {
  color-scheme: light dark;
  font: clamp(15px, 1.15vw, 44px) / 1.35 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  --page: #eceff2; --panel: #fff; --ink: #15191e; --quiet: #59636e; --rule: #d9dee4;
  --forecast: #1560bd; --good: #17692f; --doubt: #8a5500; --bad: #c01c1c; --outside: #f6d5d2;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1014; --panel: #191e25; --ink: #eef1f5; --quiet: #9ba6b2; --rule: #303842;
    --forecast: #62aeff; --good: #63cf84; --doubt: #f2b94b; --bad: #ff7d74; --outside: #5a2a2a;
  }
}
* { box-sizing: border-box; margin: 0; min-width: 0; }
body { background: var(--page); color: var(--ink); overflow-wrap: anywhere; }
main {
  display: grid; gap: 0.7rem; min-height: 100vh; padding: 0.8rem;
  grid-template-columns: repeat(3, 1fr); grid-template-rows: auto auto 1fr auto;
}
#header, #outlook { grid-column: 1 / -1; }
#trend { grid-column: span 2; }
#header { display: flex; flex-wrap: wrap; gap: 0.4rem 1rem; align-items: baseline; }
#header > p:not(.alert) { margin-left: auto; font-size: 1.2rem; }
#header > .alert { flex-basis: 100%; border-radius: 0.5rem; }
#outlook { display: grid; gap: 0.7rem; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); }
h1 { font-size: 1.8rem; line-height: 1.1; }
h1 small { color: var(--quiet); font-size: 1.1rem; font-weight: 400; }
h2 { display: flex; flex-wrap: wrap; gap: 0.2rem 0.6rem; align-items: baseline; font-size: 1.05rem; }
h2 .pill { margin-left: auto; }
h2 .quiet { font-weight: 400; }
nav { display: flex; flex-wrap: wrap; gap: 0.3rem; }
nav a { padding: 0.25rem 0.8rem; border-radius: 0.4rem; background: var(--panel); color: inherit; text-decoration: none; }
nav a[aria-current='true'] { background: var(--ink); color: var(--panel); }
section, .tile { display: flex; flex-direction: column; gap: 0.45rem; padding: 0.8rem 1rem; border-radius: 0.5rem; background: var(--panel); }
.tile { flex-flow: row wrap; align-items: center; align-content: start; column-gap: 2rem; }
.tile h2, .reasons { flex-basis: 100%; }
.tile > div { flex: 1 1 15rem; }
.value { font-size: 5.5rem; font-weight: 700; line-height: 1; letter-spacing: -0.02em; }
.value small { color: var(--quiet); font-size: 1.6rem; font-weight: 400; letter-spacing: 0; }
.ends, .chance { font-size: 1.3rem; }
.ends span { font-size: 1rem; }
.reasons, .doubt { color: var(--doubt); }
.quiet { color: var(--quiet); }
.good { color: var(--good); }
.bad { color: var(--bad); }
.pill { padding: 0.05rem 0.6rem; border: 0.1rem solid; border-radius: 1rem; font-size: 0.9rem; }
.alert { padding: 0.7rem 1rem; background: #b3140f; color: #fff; font-size: 1.5rem; font-weight: 700; }
#lost { position: sticky; top: 0; z-index: 1; }
.faded .value, .faded > div, #lost:not([hidden]) + main { opacity: 0.4; filter: grayscale(1); }
dl { display: grid; grid-template-columns: 1fr auto; gap: 0.15rem 1rem; }
dd { font-weight: 600; text-align: right; }
dd span { font-weight: 400; }
form { display: flex; gap: 0.4rem; }
select, input, button { padding: 0.3rem 0.5rem; font: inherit; }
select { flex: 1; }
input { width: 7rem; }
button { flex: none; }
table { border-spacing: 0 0.25rem; }
th { font-weight: 400; text-align: left; }
td { padding-left: 0.6rem; text-align: right; white-space: nowrap; }
td svg { display: block; width: 4.5rem; height: 0.8rem; }
svg { overflow: visible; }
text { fill: var(--quiet); font-size: 0.9rem; }
.gauge { display: block; width: 100%; height: 3rem; margin-bottom: 0.3rem; }
.inside { fill: var(--rule); }
.outside { fill: var(--outside); }
.range, .ahead { fill: var(--forecast); }
.mark { stroke: var(--ink); stroke-width: 0.22rem; }
.chart { position: relative; flex: 1; min-height: 11rem; margin: 0.3rem 0.3rem 1.6rem 3rem; }
.chart > svg { position: absolute; width: 100%; height: 100%; }
.grid { stroke: var(--rule); }
.band { fill: var(--forecast); opacity: 0.18; }
.line, .whisker { fill: none; stroke: var(--forecast); stroke-width: 0.15rem; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.limit { stroke: var(--bad); stroke-width: 0.1rem; stroke-dasharray: 0.5rem 0.35rem; }
.ahead { r: 0.38rem; }
.result { r: 0.24rem; fill: var(--ink); }
.result.off { fill: var(--bad); }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; color: var(--quiet); font-size: 0.9rem; }
.legend span::before { content: ''; display: inline-block; width: 1.2rem; margin-right: 0.4rem; vertical-align: middle; }
.key-line::before { border-top: 0.18rem solid var(--forecast); }
.key-limit::before { border-top: 0.12rem dashed var(--bad); }
.legend .key-result::before { width: 0.5rem; height: 0.5rem; border-radius: 50%; background: var(--ink); }
@media (max-width: 800px) {
  main { display: flex; flex-direction: column; padding: 0.6rem; }
  .value { font-size: 4.2rem; }
  .alert { font-size: 1.15rem; }
}
`;
