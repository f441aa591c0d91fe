import { kernelDensity, momentsOf, quantileSorted } from '@hm/core';

/** What a box plot and a density curve of some values need. */
export interface Distribution {
  count: number;
  mean: number;
  /** 0 for a single value. */
  sd: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  /** The furthest values within 1.5 interquartile ranges of the box. */
  lowerWhisker: number;
  upperWhisker: number;
  /** The distinct values beyond the whiskers: the 25 furthest on each side. */
  outliers: number[];
  /** `null` where all the values are equal. */
  density: { x: number[]; y: number[] } | null;
}

const MAX_OUTLIERS = 25;
const POINTS = 80;

function densityOf(sorted: Float64Array, from: number, to: number): Distribution['density'] {
  const x = Array.from({ length: POINTS }, (_, i) => from + ((to - from) * i) / (POINTS - 1));
  return { x, y: [...kernelDensity(sorted, { at: x }).density] };
}

/** The distribution of values that hold no NaN, or `null` for none. */
export function distributionOf(values: readonly number[]): Distribution | null {
  if (values.length === 0) return null;
  const sorted = new Float64Array(values).sort();
  const { min, max, mean, sd } = momentsOf(sorted);
  const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((q) =>
    quantileSorted(sorted, q),
  );
  const reach = 1.5 * (upperQuartile - lowerQuartile);
  const inside = sorted.filter((v) => v >= lowerQuartile - reach && v <= upperQuartile + reach);
  const lowerWhisker = Math.min(inside[0], lowerQuartile);
  const upperWhisker = Math.max(inside[inside.length - 1], upperQuartile);
  const distinct = [...new Set(sorted.filter((v) => v < lowerWhisker || v > upperWhisker))];
  return {
    count: sorted.length,
    mean,
    sd: sd || 0,
    lowerQuartile,
    median,
    upperQuartile,
    lowerWhisker,
    upperWhisker,
    outliers: [
      ...distinct.filter((value) => value < lowerWhisker).slice(0, MAX_OUTLIERS),
      ...distinct.filter((value) => value > upperWhisker).slice(-MAX_OUTLIERS),
    ],
    density: sd > 0 ? densityOf(sorted, min - sd, max + sd) : null,
  };
}
