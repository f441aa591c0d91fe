import { sum } from 'd3-array';
import { FORECAST, timesOf } from '../../charts/forecast.js';
import { VERMILION } from '../../svg/colours.js';
import type { Layer } from '../../svg/timeline.js';
import { formatMoment, formatSigned } from '../../text/format.js';
import { markup, type Content, type Markup } from '../../text/markup.js';
import { note, pair, paragraph, prose, sentence, topic } from '../blocks.js';
import { zoomable } from '../figures.js';
import { barsFor, table } from '../tables.js';
import { inputNamer } from './columns.js';
import type { Results } from './results.js';
import { about, asLevel, inUnits } from './words.js';

type Miss = Partial<NonNullable<Results['misses']>[number]> & { index: number };

const MISSES = 10;
/** A miss is drawn with this many events on each side, and told by this many inputs. */
const AROUND = 12;
const INPUTS = 5;

/** The worst first. An evaluation that lists none does not say why either. */
export function worstMisses({ misses, test }: Results): Miss[] {
  const { actual, predicted } = test.predictions;
  if (misses) return misses.filter(({ index }) => index < actual.length).slice(0, MISSES);
  const sizes = actual.map((value, i) => Math.abs(predicted[i] - value));
  return [...sizes.keys()]
    .filter((index) => sizes[index] > 0)
    .sort((a, b) => sizes[b] - sizes[a])
    .slice(0, MISSES)
    .map((index) => ({ index }));
}

/** Where on the time axis some misses lie. */
function momentsOf({ target, test: { predictions } }: Results, misses: Miss[]) {
  const time = misses.map(({ index }) => predictions.time?.[index] ?? index);
  return timesOf({ time, actual: time }, predictions.time ? target : { clock: 'row' });
}

export function missLayer(results: Results, misses: Miss[]): Layer {
  const { times } = momentsOf(results, misses);
  return {
    kind: 'flags',
    text: misses.length === 1 ? 'The miss' : 'Worst misses',
    colour: VERMILION,
    shape: 'diamond',
    points: misses.map(({ index }, k) => [times[k], results.test.predictions.actual[index]]),
  };
}

function storyOf(
  { target, test: { predictions } }: Results,
  { index, reasons = [] }: Miss,
): string {
  const { actual, predicted, last, lower, upper, status } = predictions;
  const from = last?.[index] ?? NaN;
  const move = (to: number): string =>
    `a ${to < from ? 'fall' : 'rise'} of ${inUnits(Math.abs(to - from), target)}`;
  const [low, high] = [lower?.[index] ?? NaN, upper?.[index] ?? NaN];
  const side = actual[index] < low ? 'below' : actual[index] > high ? 'above' : 'within';
  return prose(
    !Number.isNaN(from) &&
      `From the last known result, ${asLevel(from, target)}, the model expected ${move(predicted[index])}, and there was ${move(actual[index])}.`,
    !Number.isNaN(low + high) &&
      `That is ${side} its range of ${asLevel(low, target)} to ${asLevel(high, target)}.`,
    status?.[index] === 'ok' && 'Nothing in its inputs gave it cause for doubt.',
    status?.[index] === 'degraded' && 'It had doubts about this forecast.',
    status?.[index] === 'abstained' && 'It gave no forecast, so the last value stood in.',
    ...reasons.slice(0, INPUTS),
  );
}

function contributionBlocks(results: Results, { base = NaN, contributions = [] }: Miss): Content {
  if (contributions.length === 0) return false;
  const nameOf = inputNamer(results);
  const rows = contributions
    .slice(0, INPUTS)
    .map(({ column, effect }) => ({ name: nameOf(column), effect }));
  const rest = contributions.slice(INPUTS).map(({ effect }) => effect);
  if (rest.length > 0) rows.push({ name: 'All other inputs', effect: sum(rest) });
  const bar = barsFor(
    rows.map(({ effect }) => effect),
    formatSigned,
  );
  return markup`<div>${table(rows, [
    ['What the forecast leaned on', ({ name }) => name],
    ['Effect', ({ effect }) => bar(effect), 'figure'],
  ])}${note(`Added to ${asLevel(base, results.target)}, these give the forecast.`)}</div>`;
}

function drawMiss(results: Results, miss: Miss, rank: number): Markup {
  const { target, test } = results;
  const { actual, predicted, time, lower, upper, status } = test.predictions;
  const { index } = miss;
  const [from, to] = [Math.max(0, index - AROUND), index + AROUND + 1];
  const lists = Object.entries({ actual, predicted, lower, upper, status });
  const { times, clock } = momentsOf(results, [miss]);
  const near = {
    ...Object.fromEntries(lists.map(([name, list]) => [name, list?.slice(from, to)])),
    time: time?.slice(from, to) ?? actual.slice(from, to).map((_, k) => from + k),
    level: test.level,
    spec: target.spec,
  };
  const options = { ...about(target), clock, height: 210, isWide: false };
  const error = predicted[index] - actual[index];
  return markup`<details class="miss"${rank === 0 && markup` open`}><summary><b>${formatMoment(times[0], clock)}</b>: actual ${asLevel(actual[index], target)}, forecast ${asLevel(predicted[index], target)}, which is ${inUnits(Math.abs(error), target)} too ${error < 0 ? 'low' : 'high'}</summary>${paragraph(sentence(storyOf(results, miss)))}${pair(
    zoomable(FORECAST, near, { ...options, layers: [missLayer(results, [miss])] }),
    contributionBlocks(results, miss),
  )}</details>\n`;
}

/** The test's largest errors, each with the events around it and what its forecast leaned on. */
export function missBlocks(results: Results): Content {
  const misses = worstMisses(results);
  return (
    misses.length > 0 && [
      topic('The worst misses', 'The worst comes first. Open one to see the events around it.'),
      misses.map((miss, rank) => drawMiss(results, miss, rank)),
    ]
  );
}
