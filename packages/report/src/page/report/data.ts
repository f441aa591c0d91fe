import { countChart } from '../../charts/bars.js';
import { tuningChart } from '../../charts/tuning.js';
import { clipped, counted, formatNumber, formatPercent, withUnit } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { badge, folded, pair, prose, tiles, topic, type Tone } from '../blocks.js';
import { columnCards, type Card } from '../column-cards.js';
import { correlationBlocks } from '../correlations.js';
import { figure, narrow, wide } from '../figures.js';
import type { Section } from '../page.js';
import { columnTable, named, table } from '../tables.js';
import { fatesOf, flagsOf, OUTCOMES, type Fate } from './columns.js';
import type { Results } from './results.js';
import { about, capitalised, methodName } from './words.js';

const TONES: Partial<Record<Fate['outcome'], Tone>> = { Used: 'good', 'Used late': 'doubtful' };

function countTiles({ rows, measured, stopped }: Results['data'], fates: Fate[]): Content {
  const outcomes = OUTCOMES.flatMap((wanted) => {
    const { length } = fates.filter(({ outcome }) => outcome === wanted);
    return length > 0 ? `${formatNumber(length)} ${wanted.toLowerCase()}` : [];
  });
  const flagged = fates
    .flatMap(({ flags = {} }) => Object.values(flags))
    .reduce((sum, each) => sum + each, 0);
  return tiles([
    {
      name: 'Events with a result',
      value: formatNumber(measured),
      remark: `of ${counted(rows, 'row')}${stopped > 0 ? `; in ${formatNumber(stopped)} the plant stood still` : ''}`,
    },
    {
      name: 'Columns',
      value: formatNumber(fates.length),
      remark: ['the target', ...outcomes].join(', '),
    },
    {
      name: 'Readings set aside',
      value: formatNumber(flagged),
      remark: 'codes, spikes, frozen or out of limits',
    },
  ]);
}

function sourceBlocks({ sources }: Results['data'], fates: Fate[]): Content {
  const columnsIn = (name: string): number => fates.filter(({ source }) => source === name).length;
  return (
    sources.length > 1 && [
      topic('The sources', 'Where few events found a value, clocks or keys may not agree.'),
      table(sources, [
        ['Source', ({ name }) => name],
        ['Columns', ({ name }) => formatNumber(columnsIn(name)), 'figure'],
        ['Events with a value', ({ matchRate }) => formatPercent(matchRate), 'figure'],
      ]),
    ]
  );
}

const fateBlocks = (fates: Fate[]): Content => [
  topic(
    'What became of each column',
    'A column that is used late is not known in time for its own event, so the model reads older values of it.',
  ),
  columnTable(fates, [
    ['Column', ({ name, unit, source }) => named(withUnit(name, unit), `source: ${source}`)],
    ['Outcome', ({ outcome }) => badge(outcome, TONES[outcome] ?? 'plain')],
    ['Why', ({ why }) => why],
    ['Events with a value', ({ matchRate = NaN }) => formatPercent(matchRate), 'figure'],
    ['Set aside', flagsOf],
  ]),
];

function cardOf(fate: Fate): Card {
  const { name, unit, description, source, outcome, why, trend, histogram, flagged } = fate;
  const flags = flagsOf(fate);
  const remark = prose(
    `${outcome}.`,
    outcome !== 'Target' && why,
    `Source: ${clipped(source)}.`,
    flags && `Set aside: ${flags}.`,
  );
  return { name, unit, description, remark, histogram, trend: trend && { ...trend, flagged } };
}

const placeOf = ({ source, name }: Pick<Fate, 'source' | 'name'>): string => `${source}\n${name}`;

function cardBlocks({ target }: Results, fates: Fate[], earlier: Results[]): Content {
  const drawn = new Set(
    earlier
      .flatMap(({ data }) => [data.target, ...data.columns].filter(({ trend }) => trend))
      .map(placeOf),
  );
  const drawable = fates.filter(({ trend, histogram }) => trend ?? histogram);
  const cards = drawable.filter((fate) => !drawn.has(placeOf(fate))).map(cardOf);
  const period = target.clock === 'time' ? 'day or other period' : 'run of events';
  return (
    cards.length > 0 && [
      topic(
        'The columns over time',
        prose(
          `The lowest, mean and highest value of each ${period}, and how often each value came up. A reading that was set aside is marked, at the edge if it is off the scale.`,
          cards.length < drawable.length && 'Other columns are drawn under an earlier forecast.',
        ),
      ),
      columnCards(cards, target),
    ]
  );
}

function choiceBlocks({ target, data, tuning }: Results): Content {
  const stages = data.funnel.map(({ stage, columns }) => ({
    name: capitalised(stage),
    value: columns,
  }));
  const searches = tuning
    .filter(({ history }) => history.length > 0)
    .slice(0, 6)
    .map(({ label, history }) =>
      figure(
        `Tuning: ${methodName(label)}`,
        'Each trial is one choice of settings, scored on data before the test.',
        narrow((width) => tuningChart(history, about(target, width))),
      ),
    );
  return folded(`How the inputs ${searches.length > 0 ? 'and settings ' : ''}were chosen`, [
    figure(
      'From the possible inputs to those used',
      'How many columns were left after each step, apart from the target, times, keys and those ignored. Correlation pruning drops those that nearly repeat another; VIF elimination, those that nearly follow from several others.',
      wide((width) => countChart(stages, { name: 'Columns', width })),
    ),
    searches.length > 0 && pair(searches),
  ]);
}

/** From the sources to the inputs. What the page shows for the `earlier` forecasts is not drawn again. */
export function dataSection(results: Results, earlier: Results[]): Section {
  const { data } = results;
  const fates = fatesOf(results);
  const isMapped = earlier.some(({ target }) => target.name === results.target.name);
  const correlations = !isMapped && correlationBlocks(data.correlation);
  const body = [
    countTiles(data, fates),
    sourceBlocks(data, fates),
    fateBlocks(fates),
    cardBlocks(results, fates, earlier),
    correlations && folded('Which columns move together', correlations),
    choiceBlocks(results),
  ];
  return { id: 'data', title: 'What happened to the data', link: 'Data', body };
}
