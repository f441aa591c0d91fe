import { regressionMetrics, toDigits } from '@hm/core';
import { measureDuration, type Predictions, type Table, type Trained } from '@hm/pipeline';
import { forecastChart, importanceChart, type Bar } from '@hm/report';
import type { Frame } from '../protocol.js';

/** A window holds this share of the test, and at least so many results. */
const WINDOW_SHARE = 0.2;
const LEAST_IN_WINDOW = 10;

/** About how many of a window's forecasts are explained, which keeps a move of the slider quick. */
const EXPLAINED = 20;
const MOST_INPUTS = 8;

/** From this width, the window's two charts stand side by side. */
const PAIRED_WIDTH = 760;
const GAP = 24;

function between(predictions: Predictions, from: number, to: number): Predictions {
  const fields = Object.entries(predictions) as [string, unknown[] | undefined][];
  const cut = fields.map(([name, values]) => [name, values?.slice(from, to)]);
  return Object.fromEntries(cut) as Predictions;
}

/** Draws a sensor's test, and any window of it. */
export class TestView {
  readonly #effects = new Map<number, { column: string; effect: number }[]>();

  constructor(
    private readonly trained: Trained,
    private readonly sources: Record<string, Table>,
  ) {}

  draw(position: number, width: number): Frame {
    const { target, test } = this.trained.evaluation;
    const { name, unit, clock, timeZone } = target;
    const { predictions, level } = test;
    const count = predictions.actual.length;
    const size = Math.min(count, Math.max(LEAST_IN_WINDOW, Math.ceil(WINDOW_SHARE * count)));
    const from = Math.round(position * (count - size));
    const window = between(predictions, from, from + size);
    const [ours, last] = [window.predicted, window.last].map((forecasts) =>
      toDigits(regressionMetrics(window.actual, forecasts).mae, 3),
    );
    const half = width < PAIRED_WIDTH ? width : Math.floor((width - GAP) / 2);
    const options = { name, unit, clock, timeZone };
    return {
      test: forecastChart({ ...predictions, level }, { ...options, width, height: 280 }),
      window: forecastChart({ ...window, level }, { ...options, width: half, height: 230 }),
      inputs: importanceChart(this.#strongest(from, size), {
        name: 'Mean effect on the forecast',
        unit,
        width: half,
      }),
      span: `Results ${from + 1} to ${from + size} of ${count}.`,
      errors: `The sensor is off by ${ours} on average, and the last known result by ${last}.`,
    };
  }

  /** Windows share the forecasts that are explained, so each is worked out once. */
  #strongest(from: number, size: number): Bar[] {
    const stride = Math.ceil(size / EXPLAINED);
    const sums = new Map<string, number>();
    let count = 0;
    for (let i = stride * Math.ceil(from / stride); i < from + size; i += stride, count++) {
      for (const { column, effect } of this.#effectsAt(i)) {
        sums.set(column, (sums.get(column) ?? 0) + Math.abs(effect));
      }
    }
    const { name: target } = this.trained.evaluation.target;
    return Array.from(sums, ([column, sum]) => ({
      name: column === target ? `Earlier ${target}` : column,
      value: sum / count,
    }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, MOST_INPUTS);
  }

  #effectsAt(index: number): { column: string; effect: number }[] {
    const { sensor, evaluation } = this.trained;
    const { horizon, clock } = sensor.target;
    const at = evaluation.test.predictions.time[index] - measureDuration(horizon, clock);
    const effects = this.#effects.get(index) ?? sensor.explain(this.sources, { at }).contributions;
    this.#effects.set(index, effects);
    return effects;
  }
}
