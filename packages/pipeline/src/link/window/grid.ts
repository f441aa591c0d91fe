import { firstAbove, firstFrom } from '@hm/core';

/**
 * Edges that cut time into bins: regular ones, or a rising list. A bin includes its later edge, so
 * all of it is known at that edge.
 */
export type Grid =
  { readonly every: number; readonly origin: number } | { readonly edges: Float64Array };

/** The last edge at or before `time`. */
export function edgeBefore(grid: Grid, time: number): number {
  if (!Number.isFinite(time)) return time;
  if ('edges' in grid) {
    const above = firstAbove(grid.edges, time, 0, grid.edges.length);
    return above > 0 ? grid.edges[above - 1] : -Infinity;
  }
  const step = stepOf(grid, time);
  return edgeAt(grid, edgeAt(grid, step) === time ? step : step - 1);
}

/** The first edge at or after `time`: the end of its bin. */
export function edgeAfter(grid: Grid, time: number): number {
  if ('every' in grid) return edgeAt(grid, stepOf(grid, time));
  return grid.edges.at(firstFrom(grid.edges, time, 0, grid.edges.length)) ?? Infinity;
}

export type RegularGrid = Extract<Grid, { every: number }>;

export const edgeAt = ({ every, origin }: RegularGrid, step: number): number =>
  origin + step * every;

/** The number of the first edge at or after `time`. The division may round across one. */
export function stepOf(grid: RegularGrid, time: number): number {
  const step = Math.round((time - grid.origin) / grid.every);
  return edgeAt(grid, step) < time ? step + 1 : step;
}
