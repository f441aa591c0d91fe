export { loadEncoder, type Encoder, type InputShare, type SavedEncoder } from './encoder.js';
export {
  fitEncoder,
  fitMca,
  fitMinMaxScaler,
  fitOneHotEncoder,
  fitOrdinalEncoder,
  fitPca,
  fitPolynomial,
  fitRobustScaler,
  fitStandardScaler,
  type EncoderFitter,
  type EncoderOptions,
  type EncoderStep,
} from './fit/fit.js';
export type { EncoderKind, EncoderSettings, EncoderState } from './kinds/kinds.js';
