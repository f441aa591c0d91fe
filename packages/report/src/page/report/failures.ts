import { CLUSTERING, contrastChart, variabilityChart } from '../../charts/errors.js';
import { bullets, folded } from '../blocks.js';
import { figure, wide, zoomable } from '../figures.js';
import type { Section } from '../page.js';
import { missBlocks } from './misses.js';
import type { Results } from './results.js';
import { about, unitsOf } from './words.js';

const CONTRASTS = 12;

/** The worst misses, and when the errors are large. */
export function failuresSection(results: Results): Section {
  const { target, test, errors, data } = results;
  const units = unitsOf(data);
  const columns = [
    { ...errors.target, name: target.name, unit: target.unit },
    ...errors.inputs.map((input) => ({ ...input, unit: units.get(input.name) })),
  ].filter(({ large, small }) => large && small);
  const { groups } = errors.variability;
  const conditions = [
    columns.length > 0 &&
      figure(
        'Conditions at large and at small errors',
        'Where the two curves differ, large errors go with particular values. A box holds the middle half of the events.',
        wide((width) => contrastChart(columns.slice(0, CONTRASTS), about(target, width))),
      ),
    groups.length > 1 &&
      figure(
        'Error in calm and in restless times',
        'The events in equal groups, from those after the calmest stretches to those after the most restless.',
        wide((width) => variabilityChart(groups, about(target, width))),
      ),
  ];
  const body = [
    missBlocks(results),
    figure(
      'When the large errors came',
      'Large errors that bunch together point to upsets, or to something that no input measures.',
      zoomable(CLUSTERING, { ...test.predictions, threshold: errors.threshold }, about(target)),
    ),
    bullets(errors.sentences),
    conditions.some(Boolean) && folded('In what conditions they came', conditions),
  ];
  return { id: 'failures', title: 'Where it fails', link: 'Misses', body };
}
