import { InvalidArgumentError } from 'commander';

/** For a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function positiveNumber(value: string): number {
  if (Number(value) > 0 && Number(value) < Infinity) return Number(value);
  throw new InvalidArgumentError('Give a number above 0.');
}

/** A source's name, and a path or pattern. */
export type NamedFile = [name: string, file: string];

export function collectSource(value: string, earlier: NamedFile[] = []): NamedFile[] {
  const match = /^([^=]+)=(.+)$/s.exec(value);
  if (!match) throw new InvalidArgumentError('Write NAME=FILE, such as casts=today.csv.');
  return [...earlier, [match[1], match[2]]];
}

/** `--html a.csv b.csv` must not write a page over a.csv. */
export function pageName(value: string): string {
  if (/\.html?$/i.test(value)) return value;
  throw new InvalidArgumentError('Name a file that ends in .html, or put --html last.');
}

export function oneTarget(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError(
    'Name one target here. To forecast more, make the config\'s "target" a list.',
  );
}

/** `0.3:0.6`, of which one end may be left out. */
export function limits(value: string): { min?: number; max?: number } {
  const ends = value.split(':').map((end) => (end.trim() === '' ? undefined : Number(end)));
  const [min, max] = ends;
  if (ends.length === 2 && ends.some(Number.isFinite) && (min ?? -Infinity) < (max ?? Infinity))
    return { min, max };
  throw new InvalidArgumentError('Write MIN:MAX, such as 0.3:0.6, or :0.6 for a limit above.');
}

export function decimal(value: string): number {
  const number = value.trim() === '' ? NaN : Number(value);
  if (Number.isFinite(number)) return number;
  throw new InvalidArgumentError('Give a number, such as 0.45.');
}

export function collectChange(value: string, earlier: [string, number][] = []): [string, number][] {
  const match = /^(.+)=([^=]+)$/s.exec(value);
  if (!match) throw new InvalidArgumentError('Write COLUMN=CHANGE, such as "Coal=+1".');
  const column = match[1].trim();
  const twin = earlier.find(([name]) => name.toLowerCase() === column.toLowerCase());
  if (twin) throw new InvalidArgumentError(`"${twin[0]}" is given twice. Give each control once.`);
  return [...earlier, [column, decimal(match[2])]];
}
