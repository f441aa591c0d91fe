// Curves and surfaces for any model. Their axes come from the whole table, so they stay still as the window moves.
import { presentValues, quantiles } from '@hm/core';
import { Table, type Column } from '@hm/pipeline';
import type { Curve, InputAxis, Surface } from '@hm/report';
import type { Fitted } from './learners.js';

const MOST_LEVELS = 12;

/** An input's usual range, and the median or commonest level at which it is otherwise held. */
export interface Sweep {
  column: Column;
  centre: number;
  /** As a column holds them: numbers, or positions among its levels. */
  points(count: number): number[];
}

export function sweepOf(column: Column): Sweep {
  const present = presentValues(column.values);
  if (column.levels) {
    const counts = column.levels.map(() => 0);
    for (const code of present) counts[code]++;
    const codes = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_LEVELS);
    return { column, centre: codes[0], points: () => codes };
  }
  if (present.length === 0) return { column, centre: NaN, points: () => [] };
  const [min, low, centre, high, max] = quantiles(present, [0, 0.01, 0.5, 0.99, 1]);
  const [from, to] = low < high ? [low, high] : [min, max];
  return {
    column,
    centre,
    points: (count) =>
      Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1)),
  };
}

function axisOf({ column: { name, levels }, centre }: Sweep, points: number[]): InputAxis {
  return levels
    ? { variable: name, values: points.map((code) => levels[code]), at: levels[centre] }
    : { variable: name, values: points, at: centre };
}

/** Predicts with some inputs moved, and all others held. */
function predictMoving(model: Fitted, all: Sweep[], moved: Map<Sweep, number[]>): Float64Array {
  const [{ length }] = moved.values();
  const columns = all.map((sweep) => {
    const { name, type, levels } = sweep.column;
    const points = moved.get(sweep);
    const values = points ? Float64Array.from(points) : new Float64Array(length).fill(sweep.centre);
    return { name, type, levels, values };
  });
  return model.predict(new Table(columns));
}

export function curveOf(model: Fitted, all: Sweep[], sweep: Sweep): Curve {
  const points = sweep.points(101);
  const predicted = predictMoving(model, all, new Map([[sweep, points]]));
  return { ...axisOf(sweep, points), predicted };
}

export function surfaceOf(model: Fitted, all: Sweep[], across: Sweep, up: Sweep): Surface {
  const [xs, ys] = [across.points(25), up.points(25)];
  const grid = new Map([
    [across, ys.flatMap(() => xs)],
    [up, ys.flatMap((y) => xs.map(() => y))],
  ]);
  const flat = predictMoving(model, all, grid);
  const predicted = ys.map((_, i) => flat.subarray(i * xs.length, (i + 1) * xs.length));
  return { x: axisOf(across, xs), y: axisOf(up, ys), predicted };
}
