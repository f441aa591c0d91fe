import { countChart, shareChart } from '../../charts/bars.js';
import { correlationChart } from '../../charts/correlation.js';
import { lagChart } from '../../charts/lags.js';
import { FLAG_WORDS } from '../../charts/trend.js';
import { tuningChart } from '../../charts/tuning.js';
import { clipped, counted, formatNumber, formatPercent } from '../../text/format.js';
import type { Content } from '../../text/markup.js';
import { figure, folded, listed, pair, table, tiles, topic, type Section } from '../blocks.js';
import { columnCards, type Card } from '../column-cards.js';
import { FULL, HALF } from '../style.js';
import type { Results } from './results.js';
import { about, capitalised, methodName } from './words.js';

type Data = Results['data'];
type Column = Data['target'];

const LAG_CURVES = 12;
const ABREAST = 4;

const DROP_WORDS = new Map([
  ['empty', 'Too few values'],
  ['constant', 'Never changes'],
  ['correlated', 'Nearly repeats another column'],
  ['collinear', 'Nearly follows from other columns'],
  ['dependent', 'Follows exactly from other columns'],
  ['weak', 'Says too little about the target'],
]);

const dropWords = (reason: string): string => DROP_WORDS.get(reason) ?? reason;

function fateOf({ dropped, suspect }: Column): string {
  const late = suspect
    ? '. Suspected of giving the answer away, so only its earlier values count'
    : '';
  if (!dropped) return `Used${late}`;
  const { reason, standIn, correlation } = dropped;
  const likeness = correlation === undefined ? '' : ` (correlation ${formatNumber(correlation)})`;
  return `${dropWords(reason)}${standIn === undefined ? '' : `: ${clipped(standIn, 60)}${likeness}`}${late}`;
}

const flagsOf = ({ flags }: Column): string =>
  Object.entries(flags)
    .filter(([, count]) => count > 0)
    .map(
      ([reason, count]) =>
        `${formatNumber(count)} × ${(FLAG_WORDS.get(reason) ?? reason).toLowerCase()}`,
    )
    .join(', ');

function sourceBlocks({ rows, measured, stopped, sources, columns }: Data): Content {
  const flagged = columns
    .flatMap(({ flags }) => Object.values(flags))
    .reduce((sum, count) => sum + count, 0);
  return [
    tiles([
      {
        name: 'Events',
        value: formatNumber(rows),
        remark: `${formatNumber(measured)} with a usable measurement`,
      },
      stopped > 0 && {
        name: 'Plant at a standstill',
        value: formatNumber(stopped),
        remark: 'of those events',
      },
      {
        name: 'Columns',
        value: formatNumber(columns.length),
        remark: `${formatNumber(columns.filter(({ dropped }) => !dropped).length)} used by the model`,
      },
      {
        name: 'Readings set aside',
        value: formatNumber(flagged),
        remark: 'codes, spikes, frozen or out of limits',
      },
    ]),
    sources.length > 0 &&
      figure(
        'Sources',
        'The share of the events that found a value in each source. A low share can mean that clocks or keys do not agree.',
        shareChart(
          sources.map(({ name, columns, matchRate }) => ({
            name: `${name} (${columns > 0 ? counted(columns, 'column') : 'target only'})`,
            value: matchRate,
          })),
          { name: 'Events matched', width: FULL },
        ),
      ),
  ];
}

function cardOf(column: Column, role: string): Card {
  const { name, unit, description, source, trend, histogram, flagged, matchRate } = column;
  const flags = flagsOf(column);
  const remark = `${role}. From ${clipped(source)}, with a value for ${formatPercent(matchRate)} of the events.${flags && ` Set aside: ${flags}.`}`;
  return { name, unit, description, remark, histogram, trend: trend && { ...trend, flagged } };
}

function columnBlocks({ target, drivers, data }: Results): Content {
  const impacts = new Map(drivers.map(({ name, impact }) => [name, impact]));
  const impactOf = ({ name }: Column): number => impacts.get(name) ?? -1;
  const cards = [
    cardOf(data.target, 'What is forecast'),
    ...data.columns
      .filter((column) => column.trend ?? column.histogram)
      .sort((a, b) => impactOf(b) - impactOf(a))
      .map((column) =>
        cardOf(column, column.dropped ? `Not used. ${fateOf(column)}` : fateOf(column)),
      ),
  ];
  const period =
    target.clock === 'time'
      ? 'each day (or other period, in a very long or short record)'
      : 'each run of events';
  return [
    topic(
      'The columns',
      `The lowest, mean and highest value of ${period}, and how often each value came up. A reading that was set aside is marked, at the edge if it is off the scale.`,
    ),
    columnCards(cards, target),
  ];
}

function funnelBlocks({ funnel, columns }: Data): Content {
  const dropped = new Map<string, string[]>();
  for (const column of columns) {
    if (!column.dropped) continue;
    const names = dropped.get(column.dropped.reason) ?? [];
    dropped.set(column.dropped.reason, names);
    names.push(column.name);
  }
  return [
    figure(
      'From all columns to the inputs',
      'How many columns were left after each step. Correlation pruning drops those that nearly repeat another; VIF elimination, those that nearly follow from several others.',
      countChart(
        funnel.map(({ stage, columns }) => ({ name: capitalised(stage), value: columns })),
        { name: 'Columns', width: FULL },
      ),
    ),
    table(
      [...dropped],
      [
        ['Why a column was dropped', ([reason]) => dropWords(reason)],
        ['Columns', ([, names]) => formatNumber(names.length), 'figure'],
        ['Which', ([, names]) => listed(names, 4)],
      ],
    ),
    columns.length > 0 &&
      folded(
        `What happened to each of the ${counted(columns.length, 'column')}`,
        table(
          columns.toSorted((a, b) => Number(!!a.dropped) - Number(!!b.dropped)),
          [
            ['Column', ({ name }) => name],
            ['Source', ({ source }) => source],
            ['Events with a value', ({ matchRate }) => formatPercent(matchRate), 'figure'],
            ['Readings set aside', flagsOf],
            ['Outcome', fateOf],
          ],
        ),
      ),
  ];
}

function tuningBlocks({ target, tuning }: Results): Content {
  const figures = tuning
    .filter(({ history }) => history.length > 0)
    .slice(0, 6)
    .map(({ label, history }) =>
      figure(
        `Tuning: ${methodName(label)}`,
        'Each trial is one choice of settings, scored on data before the test.',
        tuningChart(history, about(target, HALF)),
      ),
    );
  return figures.length > 0 && pair(figures);
}

/** From the sources to the inputs. */
export function dataSection(results: Results): Section {
  const { data, target } = results;
  const { correlation, lags } = data;
  const clear = lags.columns.filter(({ significant }) => significant).length;
  const lagCount = Math.min(LAG_CURVES, ABREAST * Math.ceil(Math.max(1, clear) / ABREAST));
  const body = [
    sourceBlocks(data),
    columnBlocks(results),
    correlation.names.length > 1 &&
      figure(
        'Which columns move together',
        'Red pairs rise and fall together; blue pairs move opposite ways.',
        correlationChart(correlation, { width: FULL }),
      ),
    lags.columns.length > 0 &&
      lags.lags.length > 1 &&
      figure(
        'How far each input runs ahead',
        `How well a change in the input matches a change in ${clipped(target.name)} some events later. A peak, up or down, marks the lead. That is no proof of cause: operators also move inputs in answer to a result.`,
        lagChart({ ...lags, columns: lags.columns.slice(0, lagCount) }, about(target, FULL)),
      ),
    funnelBlocks(data),
    tuningBlocks(results),
  ];
  return { id: 'data', title: 'What happened to the data', body };
}
