import { correlationMatrix } from '@hm/pipeline';
import { shareChart } from '../../charts/bars.js';
import { dependenceChart, shapSummaryChart } from '../../charts/contributions.js';
import { lagChart } from '../../charts/lags.js';
import { clipped, counted, formatNumber, withUnit } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { folded, note, prose, topic } from '../blocks.js';
import { figure, wide } from '../figures.js';
import type { Section } from '../page.js';
import { barsFor, table } from '../tables.js';
import { inputNamer } from './columns.js';
import { equationBlocks } from './equation.js';
import type { Results } from './results.js';
import { about, capitalised, lagUnitOf } from './words.js';

/** A driver, under the name that the reader is shown. */
type Driver = Results['drivers'][number] & { column: string };

const SHOWN = 12;
const PANELS = 6;

/** An input with less than this share of the strongest one's effect gets no chart. */
const VISIBLE = 0.02;

/** Under this correlation of an input with its effect, a cloud of points shows no slope to the eye. */
const CLEAR_SLOPE = 0.3;

function directionOf({ values = [], contributions = [] }: Driver): string {
  const known = [...values.keys()].filter((i) => !Number.isNaN(values[i] + contributions[i]));
  if (known.length < 3) return '';
  const [x, y] = [values, contributions].map((list) => known.map((i) => list[i]));
  const slope = correlationMatrix({ x, y }).values[0][1] ?? 0;
  if (Math.abs(slope) < CLEAR_SLOPE) return 'No one way';
  return slope > 0 ? '↑ Higher' : '↓ Lower';
}

/** The lag search in the plant's time. A lag is counted from the event, so it includes the horizon and a column's delay. */
function lagsOf({ target, data }: Results) {
  const { noun, length } = lagUnitOf(target);
  const step = target.step / length;
  const byName = new Map(data.columns.map((column) => [column.name, column]));
  const columns = data.lags.columns.map((column) => {
    const { late, planned } = byName.get(column.name) ?? {};
    const ahead = planned ? 0 : target.horizon;
    const wait = Math.max(ahead + (late?.delay ?? 0), late?.withTarget ? target.step : 0);
    return { ...column, lag: column.lag * step, offset: wait / length };
  });
  return { noun, step, lags: data.lags.lags.map((lag) => lag * step), columns };
}

function driverTable(results: Results, drivers: Driver[]): Content {
  const { noun, step, columns } = lagsOf(results);
  const roughly = (length: number): string => counted(Number(length.toPrecision(2)), noun);
  const delayOf = ({ column }: Driver): string => {
    const found = columns.find(({ name }) => name === column);
    if (!found) return '';
    if (!found.significant) return 'No clear delay';
    if (found.lag + found.offset > 0) return `About ${roughly(found.lag + found.offset)}`;
    return results.target.clock === 'row' ? 'At once' : `Within ${roughly(step)}`;
  };
  // An evaluation without misses took the earlier results' effect on the change, not on the forecast.
  const isOnChange = ({ column }: Driver): boolean =>
    !results.misses && column === results.target.name;
  const bar = barsFor(
    drivers.map(({ impact }) => impact),
    formatNumber,
  );
  return [
    topic(
      'Which input, which way and how late',
      prose(
        'This is what the model leans on, which need not be what causes a change in the plant.',
        drivers.length > SHOWN && `These are the ${SHOWN} strongest.`,
      ),
    ),
    table(drivers.slice(0, SHOWN), [
      ['Input', ({ name }) => name],
      [withUnit('Mean effect', results.target.unit), ({ impact }) => bar(impact), 'figure'],
      [
        'When it is high, the forecast is',
        (driver) => (isOnChange(driver) ? '' : directionOf(driver)),
      ],
      ['How late it shows', delayOf],
    ]),
  ];
}

function lagFigure(results: Results, drivers: Driver[]): Content {
  const { noun, lags, columns } = lagsOf(results);
  const curves = drivers
    .flatMap(({ column, name }) =>
      columns
        .filter((each) => each.name === column && each.significant)
        .map((each) => ({ ...each, name })),
    )
    .slice(0, PANELS);
  const search = { lags, lagUnit: capitalised(`${noun}s`), columns: curves };
  return (
    curves.length > 0 &&
    lags.length > 1 &&
    figure(
      'How the delays were found',
      `How well a change in the input matches a later change in ${clipped(results.target.name)}. A peak, up or down, marks the delay. That is no proof of cause: operators also move inputs in answer to a result.`,
      wide((width) => lagChart(search, about(results.target, width))),
    )
  );
}

function effectBlocks({ target, learners }: Results, drivers: Driver[]): Content {
  const sampled = drivers
    .slice(0, SHOWN)
    .filter(
      ({ impact, contributions }) => contributions?.length && impact >= VISIBLE * drivers[0].impact,
    );
  const numeric = sampled.filter(({ values }) => values?.some(Number.isFinite)).slice(0, PANELS);
  const hasTrees = learners.some(({ learner, weight }) => learner === 'trees' && weight >= 0.005);
  const gains = drivers
    .flatMap(({ name, gain }) => (hasTrees && gain > 0 ? { name, value: gain } : []))
    .sort((a, b) => b.value - a.value)
    .slice(0, SHOWN);
  const more = [
    sampled.length > 0 &&
      figure(
        'Each input’s effect on each forecast',
        'A dot is one recent event (as in a SHAP summary). Yellow dots on the right mean that a high value goes with a higher forecast; on the left, with a lower one.',
        wide((width) => shapSummaryChart(sampled, about(target, width))),
      ),
    gains.length > 0 &&
      figure(
        'What the trees learnt from',
        'Each input’s share of the error that the decision trees in the blend removed (gain).',
        wide((width) => shareChart(gains, { name: 'Share of the gain', width })),
      ),
  ];
  return [
    numeric.length > 0 &&
      figure(
        'The effect at each value',
        'A dot is one recent event, and each panel has its own scale. A wide cloud means that the effect also depends on the input’s earlier values, or on other inputs.',
        wide((width) => dependenceChart(numeric, about(target, width))),
      ),
    more.some(Boolean) && folded('More on the effects', more),
  ];
}

/** What the model leans on. */
export function driversSection(results: Results): Section {
  const nameOf = inputNamer(results);
  const drivers = results.drivers
    .filter(({ impact }) => impact > 0)
    .map((driver) => ({
      ...driver,
      column: driver.name,
      name: [nameOf(driver.name), driver.sum ?? []].flat().join(', '),
    }));
  const body = [
    drivers.length === 0
      ? note('No column moves the model’s forecasts.')
      : [
          driverTable(results, drivers),
          lagFigure(results, drivers),
          effectBlocks(results, drivers),
        ],
    equationBlocks(results),
  ];
  return { id: 'drivers', title: 'What drives it', link: 'Drivers', body };
}
