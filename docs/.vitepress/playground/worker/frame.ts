import { quantiles, regressionMetrics } from '@hm/core';
import { curvesChart, forecastChart, importanceChart, mosaicChart, type Mosaic } from '@hm/report';
import type { Frame } from '../protocol.js';
import { fitWindow, type Fitted } from './learners.js';
import { splitAt, type Problem, type Split } from './problem.js';
import { curveOf, surfaceOf, sweepOf, type Sweep } from './responses.js';

const MOST_CURVES = 6;
const MOST_IN_MOSAIC = 4;

/** What stays the same as the window moves, so that only the model changes on the page. */
export interface Stage {
  problem: Problem;
  sweeps: Sweep[];
  /** The inputs that the latest window's model leans on most. */
  shown: Sweep[];
  range: number[];
}

export function setStage(problem: Problem): Stage {
  const sweeps = problem.x.columns.map(sweepOf);
  const { importance } = fitWindow(problem, splitAt(problem, 1));
  const shown = importance
    .slice(0, MOST_CURVES)
    .flatMap(({ name }) => sweeps.filter(({ column }) => column.name === name));
  return { problem, sweeps, shown, range: [...quantiles(problem.target.values, [0.02, 0.98])] };
}

function drawResponses(
  stage: Stage,
  model: Fitted,
  width: number,
): Pick<Frame, 'curves' | 'mosaic'> {
  const { problem, sweeps, shown, range } = stage;
  if (shown.length === 0) return {};
  const options = { name: problem.target.name, unit: problem.target.unit, width };
  const curves = shown.map((sweep) => curveOf(model, sweeps, sweep));
  const paired = shown.slice(0, MOST_IN_MOSAIC);
  const surfaces = paired.flatMap((up, i) =>
    paired.slice(0, i).map((across) => surfaceOf(model, sweeps, across, up)),
  );
  const diagonal = curves.slice(0, MOST_IN_MOSAIC);
  const heights = [...range, ...diagonal.flatMap(({ predicted }) => Array.from(predicted, Number))];
  const mosaic: Mosaic = {
    curves: diagonal,
    surfaces,
    range: [Math.min(...heights), Math.max(...heights)],
  };
  return {
    curves: curvesChart(curves, { ...options, height: 170 }),
    mosaic: surfaces.length > 0 ? mosaicChart(mosaic, options) : undefined,
  };
}

function spanOf({ events, settings }: Problem, { training }: Split): string {
  const label = (row: number): string =>
    settings.time === null
      ? `row ${(events.times[row] + 1).toLocaleString('en')}`
      : new Date(events.times[row]).toISOString().slice(0, 16).replace('T', ' ');
  const [first, last] = [training[0], training[training.length - 1]].map(label);
  return `Fitted on ${training.length.toLocaleString('en')} results, from ${first} to ${last}.`;
}

const rounded = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function drawFrame(stage: Stage, position: number, width: number): Frame {
  const { problem } = stage;
  const split = splitAt(problem, position);
  const model = fitWindow(problem, split);
  const { from, to } = split;
  const { name, unit, values } = problem.target;
  const actual = values.subarray(from, to);
  const predicted = model.predict(problem.x.slice(from, to));
  const [ours, lastValue] = [predicted, problem.last.subarray(from, to)].map((forecasts) =>
    rounded(regressionMetrics(actual, forecasts).mae),
  );
  const clock = problem.settings.time === null ? 'row' : 'time';
  return {
    span: spanOf(problem, split),
    verdict: `On the next ${to - from} results, which it has not seen, the model is off by ${ours} on average. Repeating the last known result is off by ${lastValue}.`,
    equation: model.equation,
    ...drawResponses(stage, model, width),
    importance:
      model.importance.length > 0
        ? importanceChart(model.importance.slice(0, 12), {
            name: 'Importance, with the largest at 100',
            width,
          })
        : undefined,
    forecast: forecastChart(
      { actual, predicted, time: problem.events.times.subarray(from, to) },
      { name, unit, clock, width, height: 240 },
    ),
  };
}
