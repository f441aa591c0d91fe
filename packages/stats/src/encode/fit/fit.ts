import { check, readOptions, type Features, type NamesOf, type OptionShape } from '@hm/core';
import { Encoder, type FittedKind } from '../encoder.js';
import { kindNames, kinds, type EncoderKind, type EncoderSettings } from '../kinds/kinds.js';
import { learnOneHot, learnOrdinal } from './codes.js';
import { chooseColumns, type TrainingColumn } from './inputs.js';
import { learnMca } from './mca.js';
import { learnPca } from './pca.js';
import { learnPolynomial } from './polynomial.js';
import { learnMinMax, learnRobust, learnStandard } from './scale.js';

export type EncoderOptions<K extends EncoderKind, Name extends string = string> = Partial<
  EncoderSettings<K>
> & {
  /** The columns to read. Default: those of numbers, or for codes and MCA those of text if any. */
  columns?: readonly Name[];
};

/** An encoder to fit, as plain data. */
export type EncoderStep = { [K in EncoderKind]: { kind: K } & EncoderOptions<K> }[EncoderKind];

const learners: {
  [K in EncoderKind]: (
    columns: readonly TrainingColumn[],
    options: Partial<EncoderSettings<K>>,
  ) => FittedKind<K>;
} = {
  robust: learnRobust,
  standard: learnStandard,
  minMax: learnMinMax,
  ordinal: learnOrdinal,
  oneHot: learnOneHot,
  pca: learnPca,
  mca: learnMca,
  polynomial: learnPolynomial,
};

function fitKind<K extends EncoderKind, Name extends string>(
  kind: K,
  x: Features,
  options: unknown,
): Encoder<K, Name> {
  const { settings, categorical } = kinds[kind];
  const shape: OptionShape<{ columns: string[] }> = {
    ...settings,
    columns: check.array(check.string),
  };
  const { columns, ...chosen } = readOptions(`the ${kind} encoder`, options, shape);
  return new Encoder(kind, learners[kind](chooseColumns(x, columns, categorical), chosen));
}

/**
 * Fits the encoder that a step of a config describes.
 *
 * @example
 * fitEncoder({ kind: 'pca', columns: ['TC1', 'TC2', 'TC3'], components: 1 }, x).transform(x).PC1;
 */
export function fitEncoder(step: EncoderStep, x: Features): Encoder {
  const { kind, ...options } = check.validate('invalid-option', 'Step of fitEncoder', () => {
    const given = check.record((value) => value)(step, 'the step');
    return { ...given, kind: check.oneOf(...kindNames)(given.kind, 'kind') };
  });
  return fitKind(kind, x, options);
}

/** Fits one kind of encoder. The names of the columns that it reads flow into its type. */
export type EncoderFitter<K extends EncoderKind> = <
  X extends Features,
  Name extends NamesOf<X> & string = NamesOf<X> & string,
>(
  x: X,
  options?: EncoderOptions<K, Name>,
) => Encoder<K, Name>;

/** Centres each column on its median and divides by its interquartile range. */
export const fitRobustScaler: EncoderFitter<'robust'> = (x, options) =>
  fitKind('robust', x, options);

/** Centres each column on its mean and divides by its standard deviation (over n, not n − 1). */
export const fitStandardScaler: EncoderFitter<'standard'> = (x, options) =>
  fitKind('standard', x, options);

/** Maps each column's training range onto 0 to 1. */
export const fitMinMaxScaler: EncoderFitter<'minMax'> = (x, options) =>
  fitKind('minMax', x, options);

/** Numbers each column's levels from 0. A missing or unseen level is NaN. */
export const fitOrdinalEncoder: EncoderFitter<'ordinal'> = (x, options) =>
  fitKind('ordinal', x, options);

/** Gives each level a column, `name=level`, of ones and zeros. A missing or unseen level is all zeros. */
export const fitOneHotEncoder: EncoderFitter<'oneHot'> = (x, options) =>
  fitKind('oneHot', x, options);

/** Principal components. A missing value counts as its column's mean. */
export const fitPca: EncoderFitter<'pca'> = (x, options) => fitKind('pca', x, options);

/** Multiple correspondence analysis of categories. A missing or unseen level lies at the centre. */
export const fitMca: EncoderFitter<'mca'> = (x, options) => fitKind('mca', x, options);

/** The columns, their powers (`a^2`) and their products (`a*b`). */
export const fitPolynomial: EncoderFitter<'polynomial'> = (x, options) =>
  fitKind('polynomial', x, options);
