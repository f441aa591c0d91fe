import type { Random } from '@hm/core';
import type { GrowSettings } from './settings.js';

/** A random `share` of `features`, at least one, in their order. */
function sampleFeatures(
  features: readonly number[],
  share: number,
  random: Random,
): readonly number[] {
  if (share === 1) return features;
  let wanted = Math.max(1, Math.floor(share * features.length + 1e-9));
  return features.filter((_, i) => random.below(features.length - i) < wanted && wanted-- > 0);
}

/** The features that may follow those on `path`: its own, and those of each group that holds them all. */
function allowedAfter(
  path: readonly number[],
  groups: readonly (readonly number[])[],
): Set<number> {
  const open = groups.filter((group) => path.every((feature) => group.includes(feature)));
  return new Set([...path, ...open.flat()]);
}

/** Decides which features a node may split on, by column sampling and interaction constraints. */
export class FeaturePicker {
  readonly #all: readonly number[];
  readonly #marks: Uint8Array;
  #marked: readonly number[] = [];
  #ofTree: readonly number[] = [];
  #ofLevel: (readonly number[] | undefined)[] = [];
  #random!: Random;

  constructor(
    features: number,
    private readonly settings: GrowSettings,
  ) {
    this.#all = Array.from({ length: features }, (_, feature) => feature);
    this.#marks = new Uint8Array(features);
  }

  /** Draws the features of a new tree. The result has a 1 for each, until the next call. */
  begin(random: Random): Uint8Array {
    this.#random = random;
    this.#ofTree = sampleFeatures(this.#all, this.settings.colsampleBytree, random);
    this.#ofLevel = [];
    return this.#mark(this.#ofTree);
  }

  /** Draws the features of a node below splits on `path`. */
  forNode(depth: number, path: readonly number[]): Uint8Array {
    const { colsampleBylevel, colsampleBynode, interactions } = this.settings;
    this.#ofLevel[depth] ??= sampleFeatures(this.#ofTree, colsampleBylevel, this.#random);
    const drawn = sampleFeatures(this.#ofLevel[depth], colsampleBynode, this.#random);
    if (!interactions || path.length === 0) return this.#mark(drawn);
    const allowed = allowedAfter(path, interactions);
    return this.#mark(drawn.filter((feature) => allowed.has(feature)));
  }

  #mark(features: readonly number[]): Uint8Array {
    if (features !== this.#marked) {
      this.#marked = features;
      this.#marks.fill(0);
      for (const feature of features) this.#marks[feature] = 1;
    }
    return this.#marks;
  }
}
