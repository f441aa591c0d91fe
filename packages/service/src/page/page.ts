import { html } from 'hono/html';
import type { Health } from '../types.js';
import { gauge, trend, type Html } from './charts.js';
import type { Outlook, View } from './view.js';
import { whatIfForm } from './what-if.js';
import { lengthOf, percent } from './wording.js';

const STATUS = {
  ok: 'Inputs OK',
  degraded: 'Degraded',
  abstained: 'No forecast: last result shown',
};

const VERDICT = { better: 'Better', unclear: 'No clear gain', worse: 'Worse' };

/** How many columns the explanation names. */
const REASONS = 6;

function header(view: View): Html {
  const { targets, outlooks, now, replay, words } = view;
  const { target, plan } = outlooks[0].station;
  const links = targets.map(
    (each) =>
      html`<a
        href="?target=${encodeURIComponent(each.target)}"
        aria-current="${String(each.target === target)}"
        >${each.plan.target.column}</a
      >`,
  );
  return html`<header id="header">
    <h1>${plan.target.column} <small>${plan.target.description}</small></h1>
    ${targets.length > 1 ? html`<nav>${links}</nav>` : ''}
    <p>
      ${replay && html`<b class="pill">${replay === 'ended' ? 'Replay ended' : 'Replay'}</b>`}
      ${words.moment(now)} <span class="quiet">${words.zone}</span>
    </p>
    ${alerts(view)}
  </header>`;
}

function alerts({ health, outlooks }: View): Html {
  const ages = outlooks.flatMap(({ facts: { isStale, age } }) => (isStale ? (age ?? []) : []));
  const lines = [
    ...(health.status === 'failing' ? ['Nothing can be stored, so no forecast is issued.'] : []),
    ...(ages.length === outlooks.length
      ? [`Stale: the latest forecast is ${lengthOf(Math.min(...ages))} old.`]
      : []),
  ];
  return html`${lines.map((line) => html`<p class="alert">${line}</p>`)}`;
}

function chanceOf({ below, above }: { below: number; above: number }): Html {
  const off = below + above;
  const level = off >= 0.5 ? 'bad' : off >= 0.2 ? 'doubt' : '';
  const side = off < 0.05 ? '' : ` (${below > above ? 'low' : 'high'})`;
  return html`<p class="chance ${level}"><b>${percent(off)}</b> chance off spec${side}</p>`;
}

function tile({ station, latest, facts }: Outlook, view: View): Html {
  const { words } = view;
  const { horizon, level } = station.given.target;
  const title = station.horizon === 0 ? 'Latest' : `${horizon} ahead`;
  if (!latest) {
    return html`<article class="tile">
      <h2>${title}</h2>
      <p class="quiet">Waiting for the first event.</p>
    </article>`;
  }
  const { predicted, lower, upper, status, reasons, chance, key } = latest.forecast;
  const [label, kind] = facts.isStale
    ? [`Stale: ${lengthOf(facts.age ?? 0)} old`, 'bad']
    : [STATUS[status], { ok: 'quiet', degraded: 'doubt', abstained: 'bad' }[status]];
  return html`<article class="tile ${facts.isStale || status === 'abstained' ? 'faded' : ''}">
    <h2>
      ${title} <span class="quiet">${key && `${key} · `}${words.time(latest.time)}</span>
      <b class="pill ${kind}">${label}</b>
    </h2>
    <p class="value"><output>${words.value(predicted)}</output> <small>${words.unit}</small></p>
    <div>
      <p class="ends">
        ${words.value(lower)} to ${words.value(upper)}
        <span class="quiet">${percent(level)} band</span>
      </p>
      ${gauge(latest, view)} ${chance && chanceOf(chance)}
    </div>
    ${reasons.length > 0 ? html`<p class="reasons">${reasons.join(' ')}</p>` : ''}
  </article>`;
}

function why({ why, words, outlooks }: View): Html {
  const { column: target } = outlooks[0].station.plan.target;
  const strongest = why?.contributions.filter(({ effect }) => effect !== 0).slice(0, REASONS) ?? [];
  const rows = strongest.map(({ column, effect, change }) => {
    const width = (50 * Math.abs(effect / strongest[0].effect)).toFixed(1);
    return html`<tr>
      <th>${column === target ? `Earlier ${column}` : column}</th>
      <td>
        <svg aria-hidden="true">
          <rect
            class="range"
            x="${effect < 0 ? 50 - Number(width) : 50}%"
            width="${width}%"
            height="100%"
          />
          <line class="grid" x1="50%" x2="50%" y1="-30%" y2="130%" />
        </svg>
      </td>
      <td>${words.change(effect)}</td>
      <td class="quiet">${change === undefined ? '' : words.change(change)}</td>
    </tr>`;
  });
  return html`<section id="why">
    <h2>Why ${why && html`<span class="quiet">against a usual ${words.value(why.base)}</span>`}</h2>
    ${
      why
        ? html`<table>
              <tr class="quiet">
                <td></td>
                <td></td>
                <td>effect</td>
                <td>change</td>
              </tr>
              ${rows}
            </table>
            <p class="quiet">What the forecast leans on, not what a move would do.</p>`
        : html`<p class="quiet">There is no forecast to explain.</p>`
    }
  </section>`;
}

function score({ score, coverage, outlooks, words, model }: View): Html {
  const { station, facts } = outlooks[0];
  const kind = score && { better: 'good', unclear: 'doubt', worse: 'bad' }[score.verdict];
  const doing = facts.isRefitting
    ? 'A refit is running.'
    : facts.shadow && `Model ${facts.shadow} is on trial in the shadow.`;
  return html`<section id="score">
    <h2>Score ${score && html`<b class="pill ${kind}">${VERDICT[score.verdict]}</b>`}</h2>
    ${
      score
        ? html`<dl>
            <dt>Mean error, last ${score.count}</dt>
            <dd>${words.change(score.mae).slice(1)}</dd>
            <dt>That of ${score.name}</dt>
            <dd>${words.change(score.baselineMae).slice(1)}</dd>
            <dt>Results within the band</dt>
            <dd>${Math.round(100 * coverage)}%</dd>
          </dl>`
        : html`<p class="quiet">Too few results yet.</p>`
    }
    ${facts.monitor === 'retrain' || facts.monitor === 'watch' ? html`<p class="doubt">${station.report?.findings[0].sentence}</p>` : ''}
    <p class="quiet">
      Model ${model.number}${model.origin === 'refit' ? ', a refit' : ''}. ${doing}
    </p>
  </section>`;
}

function sources({ sources, outputs }: Health): Html {
  return html`<section id="sources">
    <h2>Sources</h2>
    <dl>
      ${sources.map(({ name, age, isStale, isDown }) => {
        const state = isDown ? 'down, ' : isStale && age !== null ? 'stale, ' : '';
        return html`<dt>${name}</dt>
          <dd class="${isDown || isStale ? 'bad' : ''}">
            ${state}${age === null ? 'no rows' : `${lengthOf(age)} old`}
          </dd>`;
      })}
      ${outputs.map(
        ({ name, isDown, unsent }) =>
          html`<dt>To ${name}</dt>
            <dd class="${isDown ? 'bad' : ''}">${isDown ? `down, ${unsent} unsent` : 'up'}</dd>`,
      )}
    </dl>
  </section>`;
}

/** The parts of the page that change. The script swaps each for the one with its id. */
export function panelsOf(view: View): Html {
  return html`${header(view)}
    <div id="outlook">${view.outlooks.map((each) => tile(each, view))}</div>
    <section id="trend">
      <h2>Trend</h2>
      ${trend(view)}
    </section>
    ${why(view)} ${score(view)} ${sources(view.health)}`;
}

export function pageOf(view: View): Html {
  const { target, plan, current } = view.outlooks[0].station;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${plan.target.column} forecast</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="page.css" />
        <script type="module" src="page.js"></script>
      </head>
      <body>
        <p id="lost" class="alert" role="alert" hidden></p>
        <main>${panelsOf(view)} ${whatIfForm(target, current.sensor)}</main>
      </body>
    </html>`;
}
