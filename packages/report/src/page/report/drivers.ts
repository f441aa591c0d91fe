import { importanceChart, shareChart } from '../../charts/bars.js';
import { dependenceChart, shapSummaryChart } from '../../charts/contributions.js';
import { clipped, counted } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { figure, note, pair, type Section } from '../blocks.js';
import { FULL, HALF } from '../style.js';
import { equationBlocks } from './equation.js';
import type { Results } from './results.js';
import { about } from './words.js';

const SHOWN = 12;
const DEPENDENCES = 8;

/** On a shared scale, an input with less than this share of the strongest one's effect is a flat line. */
const VISIBLE = 0.02;

function driverBlocks({ target, drivers: all, learners }: Results): Content {
  const drivers = all
    .filter(({ impact }) => impact > 0)
    .map((driver) =>
      driver.name === target.name ? { ...driver, name: `Earlier ${driver.name}` } : driver,
    );
  if (drivers.length === 0) return note('No column moves the model’s forecasts.');
  const strongest = drivers.slice(0, SHOWN);
  const gains = drivers
    .flatMap(({ name, gain }) => (gain > 0 ? { name, value: gain } : []))
    .sort((a, b) => b.value - a.value);
  const sampled = strongest.filter(
    ({ impact, contributions }) => contributions?.length && impact >= VISIBLE * drivers[0].impact,
  );
  const start = learners.some(({ on, weight }) => on === 'change' && weight > 0)
    ? ` The model starts from the last known ${clipped(target.name)}, and these effects are what it adds to that.`
    : '';
  const numeric = sampled.filter(({ values }) => values?.some(Number.isFinite));
  const impacts = figure(
    'The strongest inputs',
    `How far each moves the forecast, on average.${drivers.length > SHOWN ? ` The first ${SHOWN} of ${counted(drivers.length, 'input')}.` : ''}`,
    importanceChart(
      strongest.map(({ name, impact }) => ({ name, value: impact })),
      { name: 'Mean effect', unit: target.unit, width: gains.length > 0 ? HALF : FULL },
    ),
  );
  return [
    note(
      `These charts show what the model relies on, which need not be what causes a change in the plant.${start}`,
    ),
    gains.length === 0
      ? impacts
      : pair(
          impacts,
          figure(
            'What the trees learnt from',
            'Each input’s share of the error that the trees removed (gain).',
            shareChart(gains.slice(0, SHOWN), { name: 'Share of the gain', width: HALF }),
          ),
        ),
    sampled.length > 0 &&
      figure(
        'Which way each input pushes',
        'A dot is one recent event (the SHAP summary). Yellow dots on the right mean that a high value raises the forecast; on the left, that it lowers it.',
        shapSummaryChart(sampled, about(target, FULL)),
      ),
    numeric.length > 0 &&
      figure(
        'The effect at each value',
        'The same events, against the input’s value (SHAP dependence). A wide cloud means that the effect depends on the input’s earlier values, or on other inputs.',
        dependenceChart(numeric.slice(0, DEPENDENCES), about(target, FULL)),
      ),
  ];
}

/** What the model relies on. */
export function driversSection(results: Results): Section {
  return {
    id: 'drivers',
    title: 'What drives it',
    body: [driverBlocks(results), equationBlocks(results)],
  };
}
