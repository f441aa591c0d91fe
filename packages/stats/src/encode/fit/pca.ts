import { addColumns, project } from '../../numeric/algebra.js';
import { gram } from '../../numeric/gram.js';
import { centered, columnSquares, total } from '../../numeric/moments.js';
import type { FittedKind } from '../encoder.js';
import type { PcaSettings } from '../kinds/pca.js';
import { fromEntries, leadingPairs, type Symmetric } from './eigen.js';
import { namesOnly, type TrainingColumn } from './inputs.js';

const DEFAULTS: PcaSettings = {
  components: null,
  variance: 1,
  scale: false,
  whiten: false,
  prefix: 'PC',
};

/** A component with less than this share of the variance is rounding, and is not whitened into noise. */
const MIN_VARIANCE = 1e-14;

/** Forming XᵀX costs about as much as one product with X and Xᵀ for this many columns. */
const COLUMNS_PER_PRODUCT = 5;

/** Lanczos seldom needs fewer products than this. */
const USUAL_PRODUCTS = 48;

/** XᵀX. A wide one is formed only once products through X itself have cost as much. */
function crossProduct(columns: readonly Float64Array[]): Symmetric {
  const width = columns.length;
  let formed: Symmetric | undefined;
  const form = (): Symmetric => (formed ??= fromEntries(gram(columns), width));
  let budget = width < USUAL_PRODUCTS * COLUMNS_PER_PRODUCT ? 0 : width / COLUMNS_PER_PRODUCT;
  return {
    width,
    entries: () => form().entries(),
    times: (vector) =>
      budget-- > 0
        ? project(columns, addColumns(new Float64Array(columns[0].length), columns, vector))
        : form().times(vector),
  };
}

/** The eigenvectors of the covariance matrix, with missing values at their column's mean. */
export function learnPca(
  columns: readonly TrainingColumn[],
  options: Partial<PcaSettings>,
): FittedKind<'pca'> {
  const settings = { ...DEFAULTS, ...options };
  const [width, rows] = [columns.length, columns[0].values.length];
  const moments = columns.map(columnSquares);
  const mean = moments.map((column) => column.mean + 0);
  const scale = moments.map(({ count, squares }) =>
    settings.scale && squares > 0 ? Math.sqrt(squares / (count - 1)) : 1,
  );
  const root = Math.sqrt(Math.max(1, rows - 1));
  const scaled = columns.map(({ values }, j) => centered(values, mean[j], 1 / (scale[j] * root)));
  const totalVariance = total(moments.map(({ squares }, j) => squares / (scale[j] * root) ** 2));

  const most = Math.min(settings.components ?? width, width, rows);
  const sum = settings.variance < 1 ? settings.variance * totalVariance : undefined;
  const pairs = leadingPairs(crossProduct(scaled), { most, sum });
  const learned = {
    mean,
    scale,
    components: pairs.map(({ vector }) => Array.from(vector)),
    variances: pairs.map(({ value }) => (value > MIN_VARIANCE * totalVariance ? value : 0)),
    totalVariance,
  };
  return { settings, inputs: namesOnly(columns), learned };
}
