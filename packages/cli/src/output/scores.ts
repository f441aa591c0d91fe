import type { ForecastRun } from '@hm/pipeline';
import { counted, formatNumber, formatTable } from './format.js';

/** Four significant digits, and nothing for a figure that is not there. */
export const formatFigure = (value: number | null): string =>
  value === null ? '' : formatNumber(value, 4);

export const formatShare = (share: number | null): string =>
  share === null ? '' : `${Math.round(100 * share)}%`;

/** A sensor's error beside the baselines'. */
export function scoreTable({ score, baselines }: ForecastRun): string {
  const rows = [
    ['the sensor', formatFigure(score.mae), ''],
    ...baselines.map(({ name, baselineMae, relativeGain }) => [
      name,
      formatFigure(baselineMae),
      formatShare(relativeGain),
    ]),
  ];
  return formatTable(['forecast by', 'mean error', "sensor's gain"], rows, 1);
}

/** What a score leaves out, if anything. */
export const setAsideLines = ({ setAside }: ForecastRun): string[] =>
  setAside > 0
    ? [
        `${counted(setAside, 'value')} of the target were impossible or misdated, and are not scored.`,
      ]
    : [];

/** How the chances of going off spec did, if there is a spec. */
export function chanceLines({ chances }: ForecastRun): string[] {
  if (!chances) return [];
  const { rate, brier, baseRateBrier, lastValueBrier } = chances;
  return [
    `${formatShare(rate)} of the results were off spec. The Brier score of the chances, of which lower is better, is ${formatFigure(brier)}, against ${formatFigure(baseRateBrier)} for the base rate and ${formatFigure(lastValueBrier)} for the last value.`,
  ];
}
