import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonAt, valueAt, type Column, type Table } from '@hm/pipeline';
import type { Furnace } from './simulate.js';

/** The paths of a furnace's exports. */
export interface FurnaceFiles {
  /** One file a month. */
  minutes: string[];
  hourly: string;
  casts: string;
  ladles: string;
}

const stampOf = (time: Date): string => time.toISOString().slice(0, 19).replace('T', ' ');

function cellOf(column: Column, row: number): string | number {
  const value = valueAt(column, row) ?? reasonAt(column, row) ?? '';
  return value instanceof Date ? stampOf(value) : value;
}

/** Every cell is the simulation's own, and none needs quotes. */
function linesOf({ rows, columns }: Table): string {
  const line = (_: unknown, row: number) => `${columns.map((c) => cellOf(c, row)).join()}\n`;
  return Array.from({ length: rows }, line).join('');
}

const headerOf = (table: Table): string => `${table.names.join()}\n`;

/** Writes a furnace's exports as CSV files, with times in UTC. The full size takes 1.2 GB. */
export async function writeFurnace(furnace: Furnace, folder: string): Promise<FurnaceFiles> {
  await mkdir(join(folder, 'minutes'), { recursive: true });
  const minutes: string[] = [];
  for await (const day of furnace.minutes.chunks()) {
    const month = stampOf(new Date(day.column('Timestamp').values[0])).slice(0, 7);
    const path = join(folder, 'minutes', `${month}.csv`);
    if (!minutes.includes(path)) {
      minutes.push(path);
      await writeFile(path, headerOf(day));
    }
    await appendFile(path, linesOf(day));
  }
  const write = async (name: 'hourly' | 'casts' | 'ladles'): Promise<string> => {
    const path = join(folder, `${name}.csv`);
    await writeFile(path, headerOf(furnace[name]) + linesOf(furnace[name]));
    return path;
  };
  return {
    minutes,
    hourly: await write('hourly'),
    casts: await write('casts'),
    ladles: await write('ladles'),
  };
}
