import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@hm/core';

/** A simulated table. */
export interface Shape {
  rows: number;
  features: number;
  /** The share of cells that are missing. */
  missing?: number;
  /** How many of the columns are categories, of 20 levels each. */
  categories?: number;
  /** Whether the target is 0 or 1. */
  binary?: boolean;
}

export interface Table {
  x: Record<string, Float32Array | (string | null)[]>;
  y: Float32Array;
  /** The columns as numbers, with codes for categories. */
  numbers: Float32Array[];
}

export const LEVELS = 20;

/**
 * Friedman's first function of five uniform inputs, plus small effects of ten more and unit
 * noise. All other inputs are noise. Values are float32, which the peers take without converting.
 */
export function simulate(shape: Shape, seed: number): Table {
  const { rows, features, missing = 0, categories = 0, binary = false } = shape;
  const random = createRandom(seed);
  const draw = () => new Float32Array(rows).map(() => random.uniform());
  const numbers = Array.from({ length: features }, draw);
  const [a, b, c, d, e] = numbers;
  const y = a.map(
    (_, i) => 10 * Math.sin(Math.PI * a[i] * b[i]) + 20 * (c[i] - 0.5) ** 2 + 10 * d[i] + 5 * e[i],
  );
  const x: Table['x'] = {};
  numbers.forEach((column, j) => {
    const isCategory = j >= 5 && j < 5 + categories;
    for (let i = 0; i < rows; i++) {
      if (isCategory) column[i] = Math.floor(column[i] * LEVELS);
      if (j >= 5 && j < 15) y[i] += Math.sin(j * column[i]) / 2;
      if (missing > 0 && random.uniform() < missing) column[i] = NaN;
    }
    x[`f${j}`] = isCategory
      ? Array.from(column, (code) => (code >= 0 ? `level ${code}` : null))
      : column;
  });
  for (let i = 0; i < rows; i++)
    y[i] = binary ? Number(y[i] + random.normal() > 15) : y[i] + random.normal();
  return { x, y, numbers };
}

/** Writes a table for the peers: its columns and then its target, as float32. */
export function writeTable({ numbers, y }: Table, folder: string, name: string): void {
  const columns = [...numbers, y].map(({ buffer }) => new Uint8Array(buffer));
  writeFileSync(join(folder, name), Buffer.concat(columns));
}
