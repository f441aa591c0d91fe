const view = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The threshold that every finite value is below: its split only tells present from missing. */
export const ABOVE_ALL = 1.7976931348623157e308;

export const FLOAT32_MAX = 3.4028234663852886e38;

/** The smallest float64 above a finite `value`. */
export function nextUp(value: number): number {
  if (value === 0) return Number.MIN_VALUE;
  view.setFloat64(0, value);
  view.setBigInt64(0, view.getBigInt64(0) + (value > 0 ? 1n : -1n));
  return view.getFloat64(0);
}

/**
 * The smallest float64 that rounds to the same float32 as `value`. For every `x`,
 * `x < float32Edge(t)` exactly when `fround(x) < fround(t)`, which is XGBoost's test.
 */
export function float32Edge(value: number): number {
  const rounded = Math.fround(value);
  if (rounded >= FLOAT32_MAX) return ABOVE_ALL;
  if (rounded <= -FLOAT32_MAX) return -ABOVE_ALL;
  view.setFloat32(0, rounded === 0 ? -0 : rounded);
  view.setInt32(0, view.getInt32(0) + (rounded > 0 ? -1 : 1));
  const halfway = (view.getFloat32(0) + rounded) / 2;
  return Math.fround(halfway) === rounded ? halfway : nextUp(halfway);
}

/** The shortest decimal that rounds to the same float32 as `value`. */
export function shortFloat32(value: number): number {
  const rounded = Math.fround(value);
  for (let digits = 6; ; digits++) {
    const short = Number(rounded.toPrecision(digits));
    if (digits === 9 || Math.fround(short) === rounded) return short;
  }
}
