import {
  loadMars,
  responseCurves,
  responseSurfaces,
  type Axis,
  type ResponseCurve,
  type ResponseSurface,
} from '@hm/mars';
import { curvesChart, mosaicChart } from '../../charts/mosaic.js';
import { extentOf } from '../../svg/scales.js';
import { clipped, counted, formatPercent, withUnit } from '../../text/format.js';
import { markup, type Content } from '../../text/markup.js';
import { figure, folded, topic } from '../blocks.js';
import { FULL } from '../style.js';
import type { Results } from './results.js';
import { unitsOf } from './words.js';

type Ranges = Partial<NonNullable<Results['mars']>['inputs']>;

const IN_MOSAIC = 4;
const FURTHER_CURVES = 8;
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

/** The MARS equation, and its curves and surfaces. */
export function equationBlocks({ mars, target, data, learners }: Results): Content {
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
  const further = curves.slice(IN_MOSAIC, IN_MOSAIC + FURTHER_CURVES).map(titled);
  const options = { name, unit: target.unit, width: FULL };
  const share = learners.find(({ learner }) => learner === 'mars')?.weight ?? NaN;
  const [equation, ...conditions] = clipped(model.equation(clipped(name)), 20_000).split(
    /\n(?=where )/,
  );
  const gives = mars.on === 'change' ? 'the change from the last known value' : 'the forecast';
  return [
    topic(
      'A forecast as an equation',
      `MARS, which has ${share > 0 ? formatPercent(share) : 'no share'} of the blend, gives ${gives} as a sum that can be worked out by hand. max(0, x − 5) is zero until x passes 5, and then grows with it.`,
    ),
    markup`<pre>${equation}</pre>`,
    conditions.length > 0 &&
      folded(
        'How it treats missing and extreme values',
        markup`<pre>${conditions.join('\n')}</pre>`,
      ),
    curves.length > 0 &&
      figure(
        'The equation in pictures',
        `Each curve varies one input${curves.length > 1 ? ' and each map varies two,' : ''} while the others stay at their typical values, which dashed lines and circles mark.${further.length > 0 ? ` These are the strongest ${IN_MOSAIC} of its ${counted(curves.length, 'input')}.` : ''}`,
        mosaicChart(mosaic, options),
      ),
    further.length > 0 &&
      figure(
        'The equation’s next inputs',
        'These have smaller effects, and a scale of their own.',
        curvesChart(further, options),
      ),
  ];
}
