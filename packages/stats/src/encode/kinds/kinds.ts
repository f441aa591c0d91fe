import { oneHot, ordinal } from './codes.js';
import type { Kind } from './kind.js';
import { mca } from './mca.js';
import { pca } from './pca.js';
import { polynomial } from './polynomial.js';
import { minMax, robust, standard } from './scale.js';

const byName = { robust, standard, minMax, ordinal, oneHot, pca, mca, polynomial };

export type EncoderKind = keyof typeof byName;

type Parts<K extends EncoderKind> = Parameters<(typeof byName)[K]['kernel']>[0];

/** What the user chooses for one kind of encoder. */
export type EncoderSettings<K extends EncoderKind> = Parts<K>['settings'];

/** What one kind of encoder takes from the data. */
export type EncoderState<K extends EncoderKind> = Parts<K>['learned'];

export const kinds: { [K in EncoderKind]: Kind<EncoderSettings<K>, EncoderState<K>> } = byName;

export const kindNames = Object.keys(byName) as EncoderKind[];
