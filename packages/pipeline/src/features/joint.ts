import { loadGaussianMixture, loadIsolationForest, type JointDetector } from '@hm/anomaly';

/** A fitted detector for a group of signals, as plain data. Its columns are named `x0`, `x1`, … */
export interface JointRule {
  readonly signals: readonly string[];
  readonly method: 'mixture' | 'forest';
  readonly detector: object;
}

export function loadJoint({ method, detector }: JointRule): JointDetector<string> {
  return method === 'forest' ? loadIsolationForest(detector) : loadGaussianMixture(detector);
}

export const jointInput = (columns: readonly Float64Array[]): Record<string, Float64Array> =>
  Object.fromEntries(columns.map((values, j) => [`x${j}`, values]));

/** Copies of a group's columns in which the cells responsible for each flagged row are blank. */
export function withoutStrangeCells(
  detector: JointDetector<string>,
  columns: readonly Float64Array[],
): Float64Array[] {
  const cleaned = columns.map((values) => values.slice());
  for (const { row, columns: names } of detector.explain(jointInput(columns))) {
    for (const name of names) cleaned[Number(name.slice(1))][row] = NaN;
  }
  return cleaned;
}
