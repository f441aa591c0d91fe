import {
  loadMars,
  responseCurves,
  responseSurfaces,
  type Axis,
  type ResponseCurve,
  type ResponseSurface,
} from '@hm/mars';
import { curvesChart, MOSAIC_CELL, mosaicChart } from '../../charts/mosaic.js';
import { extentOf } from '../../svg/scales.js';
import { clipped, formatPercent, withUnit } from '../../text/format.js';
import { markup, type Content } from '../../text/markup.js';
import { definitions, folded, note, type Term } from '../blocks.js';
import { figure, wide } from '../figures.js';
import { lateNames } from './columns.js';
import type { Results } from './results.js';
import { termsIn } from './terms.js';
import { unitsOf } from './words.js';

type Ranges = Partial<NonNullable<Results['mars']>['inputs']>;

const IN_MOSAIC = 4;
const CURVES = 10;
const MAX_LEVELS = 24;

/** The grid spans all that training saw, of which the usual range may be a small part. */
const POINTS = 120;
const MIN_POINTS = 4;

/** Keeps the part of a list that lies along an input's usual range, so that outliers do not set the scale. */
function usualPart({ variable, values }: Axis, ranges: Ranges): <T>(list: T[]) => T[] {
  const { min, max } = ranges[variable] ?? { min: NaN, max: NaN };
  const isUsual = values.map((value) => typeof value === 'number' && value >= min && value <= max);
  const isEnough = isUsual.filter(Boolean).length >= MIN_POINTS;
  return (list) => (isEnough ? list.filter((_, i) => isUsual[i]) : list);
}

function usualAxis(axis: Axis, ranges: Ranges): Axis {
  return { ...axis, values: usualPart(axis, ranges)<unknown>(axis.values) as Axis['values'] };
}

const usualCurve = (curve: ResponseCurve, ranges: Ranges): ResponseCurve => ({
  ...usualAxis(curve, ranges),
  predicted: usualPart(curve, ranges)(curve.predicted),
});

const usualSurface = ({ x, y, predicted }: ResponseSurface, ranges: Ranges) => ({
  x: usualAxis(x, ranges),
  y: usualAxis(y, ranges),
  predicted: usualPart(y, ranges)(predicted).map(usualPart(x, ranges)),
});

function reachOf({ predicted }: ResponseCurve): number {
  const [min, max] = extentOf(predicted);
  return predicted.every((value) => value === predicted[0]) ? 0 : max - min;
}

/** What the names in an equation mean. */
function termsOf(results: Results, features: string[]): Term[] {
  const late = [...lateNames(results)].filter((name) =>
    features.some((feature) => feature === name || feature.startsWith(`${name}: `)),
  );
  return [
    ['max(0, x − 5)', 'Zero until x passes 5, and from there it grows with x.'],
    ...late.map((name): Term => [
      clipped(name),
      'An earlier value: the latest that was known when the forecast was made.',
    ]),
    ...termsIn(features),
  ];
}

/** The MARS equation, and its curves and surfaces. */
export function equationBlocks(results: Results): Content {
  const { mars, target, data, learners } = results;
  if (!mars) return false;
  const model = loadMars(mars.model);
  const name = mars.on === 'change' ? `Change in ${target.name}` : target.name;
  const curves = responseCurves(model, { points: POINTS })
    .filter(({ values }) => typeof values[0] === 'number' || values.length <= MAX_LEVELS)
    .map((curve) => usualCurve(curve, mars.inputs))
    .sort((a, b) => reachOf(b) - reachOf(a));
  const variables = curves.slice(0, IN_MOSAIC).map(({ variable }) => variable);
  const surfaces = responseSurfaces(model, { variables, points: POINTS }).map((surface) =>
    usualSurface(surface, mars.inputs),
  );
  const units = unitsOf(data);
  const titled = <T extends Axis>(axis: T): T => ({
    ...axis,
    variable: withUnit(
      axis.variable,
      (mars.inputs as Ranges)[axis.variable]?.unit ?? units.get(axis.variable),
    ),
  });
  const mosaic = {
    curves: curves.slice(0, IN_MOSAIC).map(titled),
    surfaces: surfaces.map(({ x, y, predicted }) => ({ x: titled(x), y: titled(y), predicted })),
  };
  const optionsAt = (width: number) => ({ name, unit: target.unit, width });
  const further = (width: number): string => {
    const shown = Math.min(IN_MOSAIC, Math.floor(width / MOSAIC_CELL));
    return curvesChart(curves.slice(shown, CURVES).map(titled), optionsAt(width));
  };
  const share = learners.find(({ learner }) => learner === 'mars')?.weight ?? NaN;
  const [equation, ...conditions] = clipped(model.equation(clipped(name)), 20_000).split(
    /\n(?=where )/,
  );
  const gives = mars.on === 'change' ? 'the change from the last known value' : 'the forecast';
  return folded('A forecast as an equation', [
    note(
      `One of the methods, MARS, gives ${gives} as a sum that can be worked out by hand. It has ${share >= 0.005 ? formatPercent(share) : 'no share'} of the blend.`,
    ),
    markup`<pre>${equation}</pre>`,
    definitions(termsOf(results, Object.keys(mars.inputs))),
    conditions.length > 0 &&
      folded(
        'How it treats missing and extreme values',
        markup`<pre>${conditions.join('\n')}</pre>`,
      ),
    curves.length > 0 &&
      figure(
        'Its strongest inputs in pictures',
        `Each curve varies one input${curves.length > 1 ? ' and each map varies two,' : ''} while the others stay at their typical values, which dashed lines and circles mark.`,
        curves.length > 1
          ? wide((width) => mosaicChart(mosaic, optionsAt(width)))
          : wide((width) => curvesChart(mosaic.curves, optionsAt(width))),
      ),
    curves.length > IN_MOSAIC &&
      figure(
        'Its next inputs',
        'These have smaller effects, and a scale of their own.',
        wide(further),
      ),
  ]);
}
