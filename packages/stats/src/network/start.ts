import { createRandom, quantiles, type Random } from '@hm/core';
import { refuseTooLarge } from '../numeric/limits.js';
import { scaleOf } from '../numeric/moments.js';
import type { UsableRows } from '../numeric/usable-rows.js';
import { createLayers, type Layers } from './layers.js';
import type { NetworkState } from './model.js';
import type { NetworkSettings } from './options.js';
import type { Scaling, Standard } from './scaling.js';

/** All but 0.3% of normal inputs lie within this many standard deviations. */
const LIMIT = 3;

/** The 5% and 95% quantiles of a normal variable lie this many standard deviations apart. */
const NORMAL_RANGE = 3.29;

/** Where training begins. */
export interface Start {
  scaling: Scaling;
  networks: Layers[];
}

/** With `robust`, the target's scale ignores its tails, so that a few wild values do not set it. */
function fitScaling({ columns, target, weights }: UsableRows, robust: boolean): Scaling {
  const standardOf = (values: Float64Array): Standard => {
    refuseTooLarge(values);
    const { centre, spread } = scaleOf(values, weights);
    return { centre, spread };
  };
  const scaling = { scales: columns.map(standardOf), limit: LIMIT, target: standardOf(target) };
  if (!robust) return scaling;
  const [low, centre, high] = quantiles(target, [0.05, 0.5, 0.95]);
  const spread = (high - low) / NORMAL_RANGE || scaling.target.spread;
  return { ...scaling, target: { centre, spread } };
}

/** Hidden layers at random, and nothing on the output, so that a network starts at the target's centre. */
function randomLayers({ scales }: Scaling, units: number, random: Random): Layers {
  const layers = createLayers(scales.length, units);
  const fill = (values: Float64Array, fanIn: number): void => {
    const reach = Math.sqrt(3 / fanIn);
    for (let k = 0; k < values.length; k++) values[k] = reach * (2 * random.uniform() - 1);
  };
  fill(layers.first, scales.length);
  fill(layers.second, units);
  fill(layers.firstBias, 1);
  return layers;
}

/** An earlier model over these inputs. Those that it learned from keep their scales and weights, and others start at 0. */
function warmStart(earlier: NetworkState, { inputs }: UsableRows, fresh: Scaling): Start {
  const { units, limit, target } = earlier;
  const places = inputs.map(({ name }) =>
    earlier.inputs.findIndex((input, j) => input.name === name && earlier.scales[j].spread > 0),
  );
  const networks = earlier.networks.map((values) => {
    const from = createLayers(earlier.inputs.length, units, values);
    const layers = createLayers(inputs.length, units);
    places.forEach((place, j) => {
      if (place < 0) return;
      layers.first.set(from.first.subarray(place * units, (place + 1) * units), j * units);
      layers.linear[j] = from.linear[place];
    });
    for (const part of ['second', 'output', 'firstBias', 'secondBias', 'outputBias'] as const) {
      layers[part].set(from[part]);
    }
    return layers;
  });
  const scales = places.map((place, j) => (place < 0 ? fresh.scales[j] : earlier.scales[place]));
  return {
    scaling: { scales, limit, target: target.spread > 0 ? target : fresh.target },
    networks,
  };
}

export function startOf(data: UsableRows, settings: NetworkSettings): Start {
  const { loss, networks: length, units, initialModel, seed } = settings;
  const scaling = fitScaling(data, loss === 'absolute');
  if (initialModel) return warmStart(initialModel.toJSON(), data, scaling);
  const random = createRandom(seed);
  return { scaling, networks: Array.from({ length }, () => randomLayers(scaling, units, random)) };
}
