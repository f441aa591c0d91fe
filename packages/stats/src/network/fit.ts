import {
  createRandom,
  throwIfAborted,
  type Features,
  type NamesOf,
  type OptionalOf,
  type Target,
} from '@hm/core';
import { centered, total } from '../numeric/moments.js';
import { readUsableRows } from '../numeric/usable-rows.js';
import { Descent } from './descent.js';
import { Ensemble } from './ensemble.js';
import { LOSSES, type Examples, type Loss } from './gradient.js';
import type { Layers } from './layers.js';
import { NetworkModel } from './model.js';
import {
  DECAY_BY_ROWS,
  readSettings,
  type NetworkOptions,
  type NetworkSettings,
} from './options.js';
import { drawRows, takeRows } from './sample.js';
import { encodeColumns } from './scaling.js';
import { startOf } from './start.js';

/** Progress is told, and the signal seen, after this many steps. */
const ROUND = 10;

/** The held-out loss is measured each time that the steps have grown by this factor. */
const GROWTH = 1.5;

/** The search ends at `PATIENCE` times the best number of steps, but not before `MIN_SEARCH`. */
const PATIENCE = 2;
const MIN_SEARCH = 200;

/** The most rows on which the held-out loss, and importance, are measured. */
const SAMPLE = 1000;

/** Networks that train side by side. */
interface Run {
  networks: Layers[];
  advanceTo(steps: number): void;
}

/** Starts on as many of the first rows as there are `weights`. `report` is told the steps taken. */
function startRun(
  starts: Layers[],
  examples: Examples,
  weights: Float64Array,
  settings: NetworkSettings,
  report: (steps: number) => void,
): Run {
  const { learningRate, decay = DECAY_BY_ROWS / weights.length, loss, seed, signal } = settings;
  const shared = { loss: LOSSES[loss], learningRate, decay, random: createRandom(seed) };
  const descents = starts.map((start) => new Descent(start, examples, weights, shared));
  let taken = 0;
  return {
    networks: descents.map(({ average }) => average),
    advanceTo(steps) {
      while (taken < steps) {
        throwIfAborted(signal);
        taken = Math.min(steps, taken + ROUND);
        for (const descent of descents) descent.advanceTo(taken);
        report(taken);
      }
    },
  };
}

/** A sample, by weight, of the rows that begin at `from`. */
function sampleOf(examples: Examples, weights: Float64Array, from: number): Examples {
  const rows = drawRows(weights.subarray(from), Math.min(SAMPLE, weights.length - from));
  return takeRows(
    examples,
    rows.map((row) => from + row),
  );
}

/** The number of steps at which the run's ensemble has the least loss on rows that it never sees. */
function chooseSteps(run: Run, { x, y }: Examples, loss: Loss, maxSteps: number): number {
  const ensemble = new Ensemble(run.networks);
  let best = { steps: 0, loss: Infinity };
  for (let steps = 0; steps < Math.min(maxSteps, Math.max(MIN_SEARCH, PATIENCE * best.steps));) {
    steps = Math.min(maxSteps, Math.max(ROUND, Math.ceil(GROWTH * steps)));
    run.advanceTo(steps);
    const sum = total(ensemble.predict(x).map((value, i) => loss.value(value - y[i])));
    if (sum < best.loss) best = { steps, loss: sum };
  }
  return best.steps;
}

function importanceOf(networks: Layers[], { x }: Examples, spread: number): number[] {
  const sizes = new Array<number>(x.columns).fill(0);
  new Ensemble(networks).shares(x).forEach((share, at) => {
    sizes[at % x.columns] += Math.abs(share) / x.rows;
  });
  return sizes.map((size) => spread * size);
}

/**
 * An ensemble of small neural networks, each with two hidden layers and a linear path. A missing
 * input counts as its mean, and a row without a target is left out.
 *
 * The units are smooth ReLUs (squareplus), trained by AdamW. Beyond three standard deviations an
 * input is bent to stay within six. Time grows with networks × steps × units × (2 × inputs + 3 ×
 * units). Contributions follow DeepLIFT's rescale rule from the inputs' means, and importance is
 * their mean size on up to 1,000 training rows.
 *
 * @example
 * const network = fitNetwork({ wind, coke }, silicon, { loss: 'absolute' });
 * network.predictOne({ wind: 4100, coke: null });
 */
export function fitNetwork<X extends Features>(
  x: X,
  y: Target,
  options: NetworkOptions = {},
): NetworkModel<NamesOf<X>, OptionalOf<X>> {
  const settings = readSettings(options);
  const { loss, maxSteps, onProgress } = settings;
  const data = readUsableRows('fitNetwork', x, y, settings.weights);
  const { inputs, weights } = data;
  const { scaling, networks } = startOf(data, settings);
  const { centre, spread } = scaling.target;
  const examples = {
    x: encodeColumns(scaling, data.columns, weights.length),
    y: centered(data.target, centre, spread && 1 / spread),
  };
  const work = settings.steps ?? 2 * maxSteps;
  const start = (rows: number, done: number): Run =>
    startRun(networks, examples, weights.subarray(0, rows), settings, (taken) =>
      onProgress?.({ done: done + taken, total: work }),
    );

  // A single row leaves none to learn from while it is held out, and takes no steps.
  const early = Math.floor(0.8 * weights.length);
  const steps =
    settings.steps ??
    (early &&
      chooseSteps(start(early, 0), sampleOf(examples, weights, early), LOSSES[loss], maxSteps));
  const run = start(weights.length, work - steps);
  run.advanceTo(steps);
  return new NetworkModel({
    inputs,
    ...scaling,
    units: networks[0].output.length,
    steps,
    importance: importanceOf(run.networks, sampleOf(examples, weights, 0), spread),
    // Six decimals are far finer than the noise of training, and halve the file.
    networks: run.networks.map(({ all }) =>
      Array.from(all, (weight) => Math.round(1e6 * weight) / 1e6),
    ),
  });
}
