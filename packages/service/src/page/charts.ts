import { ticks } from 'd3-array';
import { html } from 'hono/html';
import type { Stored } from '../store/forecasts.js';
import type { View } from './view.js';

/** Text in it has been escaped. */
export type Html = ReturnType<typeof html>;

/** Places values from 0 to 100. Charts are drawn in per cent, so that they fill any screen with text of one size. */
function scaleOf(values: readonly (number | null | undefined)[], margin: number) {
  const present = values.filter((value) => typeof value === 'number');
  const [least, most] = [Math.min(...present), Math.max(...present)];
  const room = (most - least || 1) * margin;
  const [from, to] = [least - room, most + room];
  const place = (value: number): number =>
    Number(((100 * (value - from)) / (to - from)).toFixed(2));
  return { from, to, place };
}

type Band = Pick<Stored, 'time'> & Record<'predicted' | 'lower' | 'upper', number>;

function bandOf({ time, forecast: { predicted, lower, upper } }: Stored): Band[] {
  if (predicted === null) return [];
  return [{ time, predicted, lower: lower ?? predicted, upper: upper ?? predicted }];
}

/** One forecast's band against the spec, on one scale for all horizons and the recent results. */
export function gauge(latest: Stored, { spec, results, outlooks, words }: View): Html | undefined {
  const band = bandOf(latest).at(0);
  if (!band) return undefined;
  const limits = [spec?.min, spec?.max].filter((limit) => limit !== undefined);
  const recent = results.map(({ value }) => value);
  const ends = outlooks.flatMap(({ latest }) => [latest?.forecast.lower, latest?.forecast.upper]);
  const { place } = scaleOf([band.predicted, ...ends, ...limits, ...recent], 0.12);
  const [left, right] = [place(band.lower), place(band.upper)];
  const [from, to] = [
    spec?.min === undefined ? 0 : place(spec.min),
    spec?.max === undefined ? 100 : place(spec.max),
  ];
  return html`<svg class="gauge" aria-hidden="true">
    <rect class="${spec ? 'outside' : 'inside'}" y="14%" width="100%" height="42%" />
    <rect class="inside" x="${from}%" y="14%" width="${to - from}%" height="42%" />
    <rect class="range" x="${left}%" y="25%" width="${right - left}%" height="20%" />
    <line class="mark" x1="${place(band.predicted)}%" x2="${place(band.predicted)}%" y2="70%" />
    ${limits.map(
      (limit) =>
        html`<text x="${place(limit)}%" y="97%" text-anchor="middle">${words.value(limit)}</text>`,
    )}
  </svg>`;
}

/** The recent forecasts with their band, the results, the spec, and the latest forecast at each longer horizon. */
export function trend({ trend, results, outlooks, spec, words }: View): Html {
  const bands = trend.flatMap(bandOf);
  const ahead = outlooks.slice(1).flatMap(({ latest }) => (latest ? bandOf(latest) : []));
  const all = [...bands, ...ahead];
  if (all.length + results.length === 0) return html`<p class="quiet">Nothing has come in yet.</p>`;
  const limits = [spec?.min, spec?.max].filter((limit) => limit !== undefined);
  const values = [
    ...all.flatMap(({ lower, upper }) => [lower, upper]),
    ...results.map((r) => r.value),
  ];
  const across = scaleOf(
    [...all, ...results].map(({ time }) => time),
    0.02,
  );
  const up = scaleOf([...values, ...limits], 0.06);
  const x = across.place;
  const y = (value: number): number => Number((100 - up.place(value)).toFixed(2));
  const points = (side: keyof Band): string[] => bands.map((b) => `${x(b.time)},${y(b[side])}`);
  const level = (kind: string, value: number): Html =>
    html`<line class="${kind}" x2="100%" y1="${y(value)}%" y2="${y(value)}%" />`;
  const isOff = (value: number): boolean =>
    value < (spec?.min ?? -Infinity) || value > (spec?.max ?? Infinity);
  const times = [...new Set([...all, ...results].map(({ time }) => time))].sort((a, b) => a - b);
  const ends = { start: times[0], end: times[times.length - 1] };
  return html`<div class="chart">
      <svg role="img" aria-label="Recent forecasts and results">
        ${ticks(up.from, up.to, 5).map(
          (value) =>
            html`${level('grid', value)}<text
                dx="-0.5em"
                dy="0.35em"
                y="${y(value)}%"
                text-anchor="end"
                >${value}</text
              >`,
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon
            class="band"
            points="${[...points('upper'), ...points('lower').reverse()].join(' ')}"
          />
          <polyline class="line" points="${points('predicted').join(' ')}" />
        </svg>
        ${limits.map((limit) => level('limit', limit))}
        ${[...bands.slice(-1), ...ahead].map(
          ({ time, predicted, lower, upper }) =>
            html`<line
                class="whisker"
                x1="${x(time)}%"
                x2="${x(time)}%"
                y1="${y(lower)}%"
                y2="${y(upper)}%"
              />
              <circle class="ahead" cx="${x(time)}%" cy="${y(predicted)}%" />`,
        )}
        ${results.map(
          ({ time, value }) =>
            html`<circle
              class="result ${isOff(value) ? 'off' : ''}"
              cx="${x(time)}%"
              cy="${y(value)}%"
              ><title>${words.time(time)}: ${value}</title></circle
            >`,
        )}
        ${Object.entries(ends).map(
          ([anchor, time]) =>
            html`<text x="${x(time)}%" y="100%" dy="1.4em" text-anchor="${anchor}"
              >${words.time(time)}</text
            >`,
        )}
      </svg>
    </div>
    <p class="legend">
      <span class="key-line">Forecast and band</span> <span class="key-result">Lab result</span>
      ${spec && html`<span class="key-limit">Spec</span>`}
    </p>`;
}
