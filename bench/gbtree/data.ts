import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, type Features } from '@hm/core';

/** A simulated table. */
export interface Shape {
  rows: number;
  features: number;
  /** The share of cells that are missing. */
  missing?: number;
  /** How many of the columns are categories, and the levels of each. Default: none, and 20. */
  categories?: number;
  levels?: number;
  /** How many values each numeric column is rounded to. */
  distinct?: number;
  /** Whether the columns drift, as a plant's tags do, so that neighbouring rows share their bins. */
  drifting?: boolean;
  /** How many classes the target is cut into. */
  classes?: number;
}

export interface Table {
  x: Record<string, Float32Array | (string | null)[]>;
  y: Float32Array;
  /** The columns as numbers, with codes for categories. */
  numbers: Float32Array[];
}

/**
 * Friedman's first function of five uniform inputs, plus small effects of ten more and unit
 * noise. All other inputs are noise. Values are float32, which the peers take without converting.
 */
export function simulate(shape: Shape, seed: number): Table {
  const { rows, features, missing = 0, categories = 0, levels = 20, distinct, classes } = shape;
  const random = createRandom(seed);
  const draw = (): Float32Array => {
    let walk = 2 * random.uniform();
    const drift = () => Math.abs(((walk += 2 + 0.02 * random.normal()) % 2) - 1);
    const column = new Float32Array(rows).map(shape.drifting ? drift : () => random.uniform());
    return distinct ? column.map((value) => Math.floor(value * distinct) / distinct) : column;
  };
  const numbers = Array.from({ length: features }, draw);
  const [a, b, c, d, e] = numbers;
  const y = a.map(
    (_, i) => 10 * Math.sin(Math.PI * a[i] * b[i]) + 20 * (c[i] - 0.5) ** 2 + 10 * d[i] + 5 * e[i],
  );
  const x: Table['x'] = {};
  numbers.forEach((column, j) => {
    const isCategory = j >= 5 && j < 5 + categories;
    for (let i = 0; i < rows; i++) {
      if (isCategory) column[i] = Math.floor(column[i] * levels);
      if (j >= 5 && j < 15) y[i] += Math.sin(j * column[i]) / 2;
      if (missing > 0 && random.uniform() < missing) column[i] = NaN;
    }
    x[`f${j}`] = isCategory
      ? Array.from(column, (code) => (code >= 0 ? `level ${code}` : null))
      : column;
  });
  for (let i = 0; i < rows; i++) {
    y[i] += random.normal();
    if (classes) y[i] = Math.max(0, Math.min(classes - 1, Math.floor((y[i] / 30) * classes)));
  }
  return { x, y, numbers };
}

export type Form = 'rows' | 'objects';

export const rowsOf = ({ numbers, y }: Table): number[][] =>
  Array.from(y, (_, i) => numbers.map((column) => column[i]));

/** A table's features as an array of arrays or of objects, or else as columns. */
export function inForm(table: Table, form: Form | undefined): Features {
  if (!form) return table.x;
  const rows = rowsOf(table);
  const names = Object.keys(table.x);
  return form === 'rows'
    ? rows
    : rows.map((row) => Object.fromEntries(row.map((value, j) => [names[j], value])));
}

/** Writes a table for the peers: its columns and then its target, as float32. */
export function writeTable({ numbers, y }: Table, folder: string, name: string): void {
  const columns = [...numbers, y].map(({ buffer }) => new Uint8Array(buffer));
  writeFileSync(join(folder, name), Buffer.concat(columns));
}
