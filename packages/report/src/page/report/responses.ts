import { responseChart } from '../../charts/response.js';
import { clipped, formatPeriod } from '../../text/format.js';
import { note, prose, sentence } from '../blocks.js';
import { figure, wide } from '../figures.js';
import type { Section } from '../page.js';
import type { Results } from './results.js';
import { about, capitalised, lagUnitOf } from './words.js';

const MAX_CONTROLS = 24;

/** The step response to each control: the only part of the report that speaks of action. */
export function responsesSection({ target, responses = [] }: Results): Section | undefined {
  if (responses.length === 0) return undefined;
  const { noun, length } = lagUnitOf(target);
  const figures = responses
    .slice(0, MAX_CONTROLS)
    .map(({ column, unit, sentence: finding, steps }) => {
      const timed = {
        steps: steps.map((step) => ({ ...step, after: (step.after * target.step) / length })),
        lagUnit: capitalised(`${noun}s`),
      };
      const isKnown = steps.length > 0;
      return figure(
        `${clipped(column)}: ${isKnown ? `1 ${clipped(unit ?? 'unit', 20)} more, and held` : 'the data cannot tell'}`,
        sentence(finding),
        isKnown && wide((width) => responseChart(timed, about(target, width))),
      );
    });
  const body = [
    note(
      prose(
        'These come from a model of their own, which allows for the way that operators answer each result. Go by them, and not by the inputs’ effects above, to judge a move.',
        target.clock === 'time' && `Events are about ${formatPeriod(target.step, 2)} apart.`,
      ),
    ),
    figures,
  ];
  return { id: 'responses', title: 'What a move would do', link: 'Moves', body };
}
