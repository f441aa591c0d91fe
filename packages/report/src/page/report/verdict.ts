import { counted, formatNumber, formatPercent } from '../../text/format.js';
import { markup, type Content } from '../../text/markup.js';
import { folded, listed, note, sentence, tiles, type Section, type Tile } from '../blocks.js';
import type { Results } from './results.js';
import { inUnits } from './words.js';

type Baseline = Results['test']['baselines'][number];

const HEADLINES = {
  better: 'The forecast is more accurate than',
  worse: 'The forecast is less accurate than',
  unclear: 'The forecast is not clearly more accurate than',
};

function gainTile(
  { gain, relativeGain, lower, upper, level }: Baseline,
  target: Results['target'],
): Tile {
  const interval = `between ${formatNumber(lower)} and ${formatNumber(upper)}, with ${formatPercent(level)} confidence`;
  if (Number.isNaN(relativeGain))
    return { name: 'Gain', value: inUnits(gain, target), remark: interval };
  return {
    name: 'Gain',
    value: `${formatPercent(Math.abs(relativeGain))} ${gain < 0 ? 'more' : 'less'} error`,
    remark: `a gain of ${inUnits(gain, target)}: ${interval}`,
  };
}

function warningBoxes(warnings: Results['warnings']): Content {
  const boxes = warnings.slice(0, 20).map(({ message, columns = [] }) => {
    const isNamed = columns.every((name) => message.includes(name));
    return markup`<div class="warning"><p>${sentence(message)}</p>${
      !isNamed &&
      folded(`The ${counted(columns.length, 'column')} concerned`, note(listed(columns, 100)))
    }</div>`;
  });
  return boxes.length > 0 && markup`<h3>What needs attention</h3>${boxes}`;
}

/** The result in plain words, and the warnings. */
export function verdictSection({
  target,
  verdict,
  warnings,
  test,
  skill,
  reliance,
}: Results): Section {
  // An evaluation without a skill compared with the last value alone.
  const best = test.baselines.find(({ name }) => name === skill?.baseline) ?? test.baselines.at(0);
  const body = [
    best && markup`<p class="headline">${HEADLINES[(skill ?? best).verdict]} ${best.name}.</p>`,
    tiles([
      {
        name: 'Mean error',
        value: inUnits(test.score.mae, target),
        remark: 'how far the forecast was off, on average',
      },
      !!reliance && {
        name: 'Without same-row columns',
        value: inUnits(reliance.mae, target),
        remark: `if ${listed(reliance.columns, 4)} come late`,
      },
      !!best && {
        name: 'Without a model',
        value: inUnits(best.baselineMae, target),
        remark: `the mean error of ${best.name}`,
      },
      !!best && gainTile(best, target),
      {
        name: 'Within the forecast’s range',
        value: formatPercent(test.coverage),
        remark: `the aim is ${formatPercent(test.level)}; the range is ${inUnits(test.meanWidth, target)} wide, on average`,
      },
    ]),
    note(sentence(verdict.join(' '))),
    warningBoxes(warnings),
  ];
  return { id: 'verdict', title: 'The verdict', body };
}
