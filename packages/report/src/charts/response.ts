import { check } from '@hm/core';
import { areaY, dot, line, ruleY } from '@observablehq/plot';
import { amount, fields } from '../checks.js';
import { BLUE, INK, SKY } from '../svg/colours.js';
import { stack } from '../svg/layout.js';
import { legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, padded } from '../svg/scales.js';
import { formatNumber, formatSigned, withUnit } from '../text/format.js';
import { chart, type ChartOptions } from './chart.js';

/** The effect of a move some time after it, with its interval. */
export interface ResponseStep {
  after: number;
  effect: number;
  lower: number;
  upper: number;
}

/** What a move does over time. Each of an evaluation's `responses` fits, and so does a what-if. */
export interface StepResponse {
  steps: readonly ResponseStep[];
  /** What `after` counts. @defaultValue 'Events' */
  lagUnit?: string;
}

export const stepsCheck = check.array(
  fields({ after: amount, effect: amount, lower: amount, upper: amount }),
);

const responseCheck = fields({ steps: stepsCheck, lagUnit: check.optional(check.string) });

const BAND_OPACITY = 0.35;

/** The step response of the target to a move that is held. */
export function responseChart(response: StepResponse, options: ChartOptions = {}): string {
  return chart(response, options, {
    owner: 'responseChart',
    shows: 'Response to a move',
    check: responseCheck,
    draw({ steps, lagUnit = 'Events' }, { width, height = 220, name, unit }) {
      if (steps.length === 0) return undefined;
      const afters = steps.map(({ after }) => after);
      const effects = steps.flatMap(({ effect, lower, upper }) => [effect, lower, upper]);
      const at = { x: 'after', y: 'effect' };
      return stack(
        legend(
          [
            { text: 'Effect', colour: BLUE, shape: 'line' },
            { text: '90% interval', colour: SKY, shape: 'area', opacity: BAND_OPACITY },
          ],
          width,
        ),
        panel({
          width,
          height,
          x: {
            title: `${lagUnit} after the move`,
            extent: padded(extentOf([0], afters), 0.02),
            kind: afters.every(Number.isInteger) ? 'whole' : 'linear',
          },
          y: { title: withUnit(`Change in ${name}`, unit), extent: padded(extentOf([0], effects)) },
          marks: [
            areaY(steps, {
              x: 'after',
              y1: 'lower',
              y2: 'upper',
              fill: SKY,
              fillOpacity: BAND_OPACITY,
            }),
            ruleY([0], { stroke: INK, strokeOpacity: 0.5 }),
            line(steps, { ...at, stroke: BLUE, strokeWidth: 2 }),
            dot(steps, { ...at, fill: BLUE, r: 2.5 }),
          ],
          tips: steps.map(({ after, effect, lower, upper }) => [
            after,
            effect,
            `After ${formatNumber(after)} ${lagUnit.toLowerCase()}: ${formatSigned(effect)} (${formatSigned(lower)} to ${formatSigned(upper)})`,
          ]),
        }),
      );
    },
  });
}
