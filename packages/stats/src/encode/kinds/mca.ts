import { check } from '@hm/core';
import { total } from '../../numeric/moments.js';
import { levelSettings, type LevelSettings, type LevelState } from './codes.js';
import { levelCounts, type Kind } from './kind.js';

export interface McaSettings extends LevelSettings {
  /** The most dimensions to keep. Default: 2. */
  components: number;
  /** Outputs are named with this and their number. Default: `'MC'`. */
  prefix: string;
}

export interface McaState extends LevelState {
  /** For each dimension, each level's coordinate: `cs` of R's `MASS::mca`. A row gets their mean. */
  coordinates: readonly (readonly number[])[];
  singularValues: readonly number[];
}

export const mca: Kind<McaSettings, McaState> = {
  categorical: true,
  settings: { ...levelSettings, components: check.integer({ min: 1 }), prefix: check.string },
  learned(inputs) {
    const levels = total(levelCounts(inputs));
    return check.object<McaState>({
      counts: check.array(check.integer({ min: 0 }), levels),
      coordinates: check.array(check.array(check.number(), levels)),
      singularValues: check.array(check.number({ min: 0 })),
    });
  },
  outputs: ({ settings, learned }) =>
    learned.coordinates.map((_, k) => `${settings.prefix}${k + 1}`),
  weights({ inputs, learned }, k) {
    const inertias = learned.coordinates[k].map((place, at) => learned.counts[at] * place ** 2);
    return levelCounts(inputs)
      .map((count) => total(inertias.splice(0, count)))
      .entries();
  },
  kernel({ inputs: schema, learned }) {
    const counts = levelCounts(schema);
    const steps = learned.coordinates.map((places) =>
      Float64Array.from(places, (place) => place / schema.length),
    );
    return (inputs, outputs) => {
      outputs.forEach((output, k) => {
        const step = steps[k];
        for (let j = 0, first = 0; j < inputs.length; first += counts[j++]) {
          const codes = inputs[j];
          for (let i = 0; i < codes.length; i++) {
            if (codes[i] >= 0) output[i] += step[first + codes[i]];
          }
        }
      });
    };
  },
};
