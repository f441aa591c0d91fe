import { clusteringChart, contrastChart, variabilityChart } from '../../charts/errors.js';
import { bullets, figure, type Section } from '../blocks.js';
import { FULL } from '../style.js';
import type { Results } from './results.js';
import { about, unitsOf } from './words.js';

const CONTRASTS = 12;

/** When the errors are large. */
export function failuresSection({ target, test, errors, data }: Results): Section {
  const units = unitsOf(data);
  const columns = [
    { ...errors.target, name: target.name, unit: target.unit },
    ...errors.inputs.map((input) => ({ ...input, unit: units.get(input.name) })),
  ].filter(({ large, small }) => large && small);
  const { groups } = errors.variability;
  const body = [
    bullets(errors.sentences),
    columns.length > 0 &&
      figure(
        'Conditions at large and at small errors',
        'Where the two curves differ, large errors go with particular values. A box holds the middle half of the events.',
        contrastChart(columns.slice(0, CONTRASTS), about(target, FULL)),
      ),
    figure(
      'When the large errors came',
      'Large errors that bunch together point to upsets, or to something that no input measures.',
      clusteringChart({ ...test.predictions, threshold: errors.threshold }, about(target, FULL)),
    ),
    groups.length > 1 &&
      figure(
        'Error in calm and in restless times',
        'The events in equal groups, from those after the calmest stretches to those after the most restless.',
        variabilityChart(groups, about(target, FULL)),
      ),
  ];
  return { id: 'failures', title: 'Where it fails', body };
}
