import type { Sensor, WhatIf } from '@hm/pipeline';
import { html } from 'hono/html';
import type { Station } from '../loop/station.js';
import type { Html } from './charts.js';
import { lengthOf, Wording } from './wording.js';

/** How many steps of a response are listed. */
const STEPS = 3;

/** The form stays as it is while the rest of the page changes, so that typing is not lost. */
export function whatIfForm(target: string, { controls }: Sensor): Html {
  const options = controls.map(
    ({ column, unit }) => html`<option value="${column}">${column}${unit && ` (${unit})`}</option>`,
  );
  const form = html`<form>
      <input type="hidden" name="target" value="${target}" />
      <select name="column" aria-label="Control">
        ${options}
      </select>
      <input
        name="change"
        type="number"
        step="any"
        required
        aria-label="Change"
        placeholder="± change"
      />
      <button>Show</button>
    </form>
    <div id="answer" aria-live="polite"></div>`;
  return html`<section id="what-if">
    <h2>What if <span class="quiet">sends nothing to the plant</span></h2>
    ${controls.length > 0 ? form : html`<p class="quiet">No column is marked as a control.</p>`}
  </section>`;
}

/** From the first step that moves to the last, evenly. */
export function whatIfAnswer({ steps, reasons }: WhatIf, { current, plan }: Station): Html {
  const words = new Wording(current.sensor);
  const moving = steps.slice(steps.findIndex(({ effect }) => effect !== 0));
  const places = Array.from({ length: STEPS }, (_, k) => (k * (moving.length - 1)) / (STEPS - 1));
  const shown = moving.filter((_, i) => places.map(Math.round).includes(i));
  const when = (after: number): string => {
    if (after === 0) return 'At once';
    const isTimed = plan.clock === 'time' && !plan.keysRepeat;
    return isTimed ? `In ${lengthOf((after * plan.step) / 1000)}` : `${after} events on`;
  };
  return html`<dl>
      ${shown.map(
        ({ after, effect, lower, upper }) =>
          html`<dt>${when(after)}</dt>
            <dd>
              ${words.change(effect)}
              <span class="quiet">${words.change(lower)} to ${words.change(upper)}</span>
            </dd>`,
      )}
    </dl>
    <p class="doubt">${reasons.join(' ')}</p>`;
}
