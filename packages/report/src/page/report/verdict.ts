import { presentValues, quantiles } from '@hm/core';
import { clipped, formatNumber, formatPercent } from '../../text/format.js';
import { markup } from '../../text/markup.js';
import { definitions, folded, prose, tiles, type Tile, type Tone } from '../blocks.js';
import type { Section } from '../page.js';
import { questionBlocks } from './questions.js';
import type { Results } from './results.js';
import { REPORT_TERMS } from './terms.js';
import { asLevel, inUnits } from './words.js';

type Baseline = Results['test']['baselines'][number];

/** The best forecast without a model. An evaluation without a skill compared with the last value alone. */
export const baselineOf = ({ test, skill }: Results): Baseline | undefined =>
  test.baselines.find(({ name }) => name === skill?.baseline) ?? test.baselines.at(0);

/** Whether to use the model, and why. */
export function decisionOf(results: Results): { answer: string; reason: string; tone: Tone } {
  const best = baselineOf(results);
  const verdict = (results.skill ?? best)?.verdict;
  const rival = `the best forecast that needs no model${best ? `, ${clipped(best.name)}` : ''}.`;
  if (verdict === 'worse') {
    return { answer: 'Do not use it', reason: `It was less accurate than ${rival}`, tone: 'bad' };
  }
  if (verdict !== 'better') {
    const reason = `It was not clearly more accurate than ${rival}`;
    return { answer: 'Not worth using yet', reason, tone: 'doubtful' };
  }
  const reason = prose(
    `It was more accurate than ${rival}`,
    best?.verdict !== verdict &&
      'The test alone is too short to be sure, but the events before it bear it out.',
    results.reliance && 'But that gain rests on columns that may not be known in time.',
  );
  return results.reliance
    ? { answer: 'Ask the plant first', reason, tone: 'doubtful' }
    : { answer: 'Worth using', reason, tone: 'good' };
}

/** "53% less error" */
export function gainOf({ gain, relativeGain }: Baseline, target: Results['target']): string {
  const size = Number.isNaN(relativeGain)
    ? inUnits(Math.abs(gain), target)
    : formatPercent(Math.abs(relativeGain));
  return `${size} ${gain < 0 ? 'more' : 'less'} error`;
}

function errorTile({ target, test }: Results): Tile {
  const results = presentValues(Float64Array.from(test.predictions.actual));
  const [low, usual, high] = [...quantiles(results, [0.1, 0.5, 0.9])];
  const bare = { ...target, unit: undefined };
  return {
    name: target.unit ? 'Mean error' : 'Mean error, in the target’s units',
    value: inUnits(test.score.mae, target),
    remark: `on a usual level of ${asLevel(usual, target)}; most results lie from ${asLevel(low, bare)} to ${asLevel(high, bare)}`,
  };
}

/** The result in plain words, and what to ask the plant. */
export function verdictSection(results: Results): Section {
  const { target, test, reliance } = results;
  const best = baselineOf(results);
  const { answer, reason, tone } = decisionOf(results);
  const body = [
    markup`<p class="verdict ${tone}"><strong>${answer}.</strong> ${reason}</p>`,
    tiles([
      errorTile(results),
      !!best && {
        name: 'Against no model',
        value: gainOf(best, target),
        remark: `without a model, the mean error is ${inUnits(best.baselineMae, target)}`,
      },
      !!reliance && {
        name: 'If those columns come late',
        value: inUnits(reliance.mae, target),
        remark: 'is the mean error to expect',
      },
      {
        name: 'Results within the forecast’s range',
        value: formatPercent(test.coverage),
        remark: `the aim is ${formatPercent(test.level)}; the range is about ±${formatNumber(test.meanWidth / 2, 2)}`,
      },
    ]),
    questionBlocks(results),
    folded('Words used in this report', definitions(REPORT_TERMS)),
  ];
  return { id: 'verdict', title: 'The verdict', link: 'Verdict', body };
}
