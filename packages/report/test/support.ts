import { createRandom } from '@hm/core';
import { fitMars } from '@hm/mars';
import {
  analyseErrors,
  compareForecasts,
  correlationMatrix,
  findLags,
  histogram,
  scoreForecasts,
} from '@hm/pipeline';
import { DOMParser, parseHTML } from 'linkedom';

export const HOUR = 36e5;
export const START = Date.UTC(2024, 0, 1);

export const range = (length, value = (i) => i) => Array.from({ length }, (_, i) => value(i));

export const parseSvg = (svg) =>
  new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
/** A page as it is read where scripts do not run. */
export const withoutScript = (html) => html.replace(/<script.*?<\/script>/s, '');
export const parsePage = (html) => parseHTML(html).document;
export const textsOf = (root, selector = 'text') =>
  [...root.querySelectorAll(selector)].map((node) => node.textContent);

function columnReport(name, values, time, unit) {
  const days = range(Math.floor(values.length / 24), (day) =>
    values.slice(24 * day, 24 * day + 24),
  );
  return {
    name,
    source: 'plant',
    unit,
    matchRate: 0.98,
    flags: { sentinel: 1, spike: 1 },
    histogram: histogram(values),
    trend: {
      time: days.map((_, day) => time[24 * day]),
      min: days.map((day) => Math.min(...day)),
      mean: days.map((day) => day.reduce((a, b) => a + b) / 24),
      max: days.map((day) => Math.max(...day)),
    },
    flagged: [
      { time: time[30], value: -9999, reason: 'sentinel' },
      { time: time[90], value: values[90] + 3, reason: 'spike' },
      { time: null, value: 0, reason: 'frozen' },
    ],
  };
}

const alarm = (caught, falseAlarms) => ({ caught, missed: 20 - caught, falseAlarms });

const CHANCES = {
  rate: 0.08,
  brier: 0.021,
  baseRateBrier: 0.04,
  lastValueBrier: 0.055,
  calibration: [
    { chance: 0.02, observed: 0.01, count: 450 },
    { chance: 0.85, observed: 0.8, count: 30 },
  ],
  alarms: [
    { threshold: 0.1, ...alarm(19, 30) },
    { threshold: 0.5, ...alarm(15, 4) },
  ],
  lastValueAlarm: alarm(3, 17),
};

/** A small evaluation of a made-up plant, put together from the pipeline's stages, with every part filled. */
export function smallEvaluation({
  names = ['wind', 'coke', 'moisture'],
  target = 'Si',
  unit = '%',
  rows = 480,
} = {}) {
  const random = createRandom(1);
  const columns = names.map(() => range(rows, () => random.normal()));
  const [a, b] = columns;
  const y = range(
    rows,
    (i) =>
      5 +
      Math.max(0, a[i]) * (1 + b[i] / 2) +
      columns.reduce((sum, c) => sum + c[i] / 4, 0) +
      random.normal() / 4,
  );
  const time = range(rows, (i) => START + i * HOUR);
  const x = Object.fromEntries(names.map((name, j) => [name, columns[j]]));
  const model = fitMars(x, y, { maxDegree: 2 });
  const tested = (list) => [...list].slice(rows / 2);
  const [actual, predicted, last] = [y, model.predict(x), [NaN, ...y.slice(0, -1)]].map(tested);
  const score = scoreForecasts(actual, predicted, { last, band: 0.3 });
  const baseline = {
    name: 'the last value',
    ...compareForecasts(actual, predicted, last, { resamples: 100 }),
  };
  const sizeAt = (index) => Math.abs(predicted[index] - actual[index]);
  const misses = range(actual.length)
    .sort((i, j) => sizeAt(j) - sizeAt(i))
    .slice(0, 3)
    .map((index) => ({
      index,
      reasons: [],
      base: predicted[index] - 0.1 * names.length,
      contributions: names.map((column) => ({ column, effect: 0.1 })),
    }));
  const steps = [0, 0, 0.2, 0.3].map((effect, after) => ({
    after,
    effect,
    lower: effect / 2,
    upper: effect * 2,
  }));
  const dropped = { reason: 'correlated', standIn: names[0], correlation: 0.99 };
  return {
    format: 'hm-evaluation',
    version: 1,
    target: {
      name: target,
      unit,
      clock: 'time',
      horizon: '1h',
      delay: '90m',
      step: HOUR,
      tolerance: 0.3,
      spec: { min: 4, max: 7 },
    },
    verdict: [baseline.sentence],
    warnings: [{ code: 'own-row', message: 'Check that these are known in time.', columns: names }],
    test: {
      score,
      baselines: [baseline],
      level: 0.9,
      coverage: 0.875,
      meanWidth: 0.8,
      degraded: 1,
      abstained: 1,
      refitEvery: 24,
      chances: structuredClone(CHANCES),
      predictions: {
        row: tested(range(rows, (i) => i + 1)),
        time: tested(time),
        actual,
        predicted,
        lower: predicted.map((value) => value - 0.4),
        upper: predicted.map((value) => value + 0.4),
        last,
        status: actual.map((_, i) => ({ 20: 'degraded', 40: 'abstained' })[i] ?? 'ok'),
      },
    },
    learners: [
      {
        label: 'MARS',
        learner: 'mars',
        on: 'level',
        options: {},
        weight: 0.75,
        validationMae: null,
        test: score,
      },
      {
        label: 'trees',
        learner: 'trees',
        on: 'level',
        weight: 0.25,
        validationMae: 0.3,
        test: score,
      },
    ],
    misses,
    responses: [
      { column: names[0], unit, sentence: 'More of it raises the target.', steps },
      { column: names[1], sentence: 'Only a step test would tell.', steps: [] },
    ],
    drivers: names.map((name, j) => ({
      name,
      unit,
      impact: 1 / (j + 1),
      gain: 1 / names.length,
      values: columns[j].slice(0, 100),
      contributions: columns[j].slice(0, 100).map((value) => value / (j + 1)),
    })),
    mars: {
      model: model.toJSON(),
      on: 'level',
      inputs: Object.fromEntries(names.map((name) => [name, { centre: 0, min: -2, max: 2 }])),
    },
    errors: analyseErrors(actual, predicted, {
      inputs: Object.fromEntries(names.map((name) => [name, tested(x[name])])),
    }),
    data: {
      rows,
      measured: rows,
      stopped: 3,
      sources: [{ name: 'plant', columns: names.length + 1, matchRate: 1 }],
      target: columnReport(target, y, time, unit),
      columns: [
        ...names.map((name) => columnReport(name, x[name], time, unit)),
        { name: 'twin', source: 'plant', matchRate: 1, flags: {}, dropped },
      ],
      ignored: [{ name: 'remark', source: 'plant', reason: 'text' }],
      funnel: [
        { stage: 'all columns', columns: names.length + 1 },
        { stage: 'inputs', columns: names.length },
      ],
      correlation: correlationMatrix({ [target]: y, ...x }),
      lags: findLags(x, y, { maxLag: 6 }),
    },
    tuning: [
      { label: 'trees', history: [0.4, 0.5, null, 0.3].map((loss, index) => ({ index, loss })) },
    ],
  };
}

/** Data for every chart, made of one name and some values. */
export function chartSamples(name, values) {
  const rising = [...values.keys()];
  const some = (item) => (values.length > 0 ? [item] : []);
  const forecasts = {
    time: values,
    actual: values,
    predicted: values.toReversed(),
    lower: values,
    upper: values,
    last: values,
  };
  const bars = values.map((value) => ({ name, value }));
  const bins = { edges: [0, ...values], counts: values };
  const inputs = [{ name, values, contributions: values }];
  const [first, last] = [values[0], values.at(-1)];
  const spread = {
    ...{
      lowerWhisker: first,
      lowerQuartile: first,
      median: first,
      upperQuartile: last,
      upperWhisker: last,
    },
    outliers: values,
    density: { x: values, y: values },
  };
  const axes = [name, 'other'].map((variable) => ({ variable, values, at: first }));
  const curves = axes.flatMap((axis) => some({ ...axis, predicted: values }));
  const flagged = values.map((value) => ({ time: value, value, reason: name }));
  return {
    forecastChart: forecasts,
    predictedChart: forecasts,
    rollingErrorChart: forecasts,
    clusteringChart: { ...forecasts, threshold: first ?? 1 },
    importanceChart: bars,
    shareChart: bars,
    countChart: bars,
    learnersChart: bars,
    histogramChart: bins,
    residualChart: bins,
    shapSummaryChart: inputs,
    dependenceChart: inputs,
    contrastChart: some({ name, large: spread, small: spread }),
    variabilityChart: values.map((value) => ({ variability: value, mae: value })),
    curvesChart: curves,
    mosaicChart: {
      curves,
      surfaces: [{ x: axes[0], y: axes[1], predicted: values.map(() => values) }],
    },
    trendChart: { time: rising, min: values, mean: values, max: values, flagged },
    correlationChart: { names: values.map(() => name), values: values.map(() => values) },
    lagChart: { lags: rising, columns: some({ name, lag: 0, curve: values, significant: true }) },
    calibrationChart: values.map((value) => ({ chance: value, observed: value, count: value })),
    alarmChart: {
      alarms: values.map((value) => ({ threshold: value, caught: value, falseAlarms: value })),
      lastValueAlarm: { caught: 1, falseAlarms: 2 },
    },
    responseChart: {
      steps: values.map((value) => ({ after: value, effect: value, lower: value, upper: value })),
    },
    tuningChart: values.map((loss) => ({ loss })),
    studyChart: {
      xLabel: name,
      xScale: 'log',
      series: [{ label: name, points: values.map((x) => ({ x, mae: x })) }],
    },
  };
}
