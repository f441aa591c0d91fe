import type { DataValue, Variant } from 'node-opcua-client';
import type { Row } from '../connection.js';

/** One value of one node, at its source time. */
export interface Sample {
  readonly column: string;
  readonly time: number;
  readonly cell: Row[string];
  /** Whether the server had to drop values before it. */
  readonly followsGap: boolean;
}

/** A status word to every reader, so that no earlier value is held past it. */
const BAD = 'Bad Quality';

/** The top two bits of a status code say Good, Uncertain or Bad. */
export const isGood = ({ value }: { value: number }): boolean => value >>> 30 === 0;

/** The data types that come as two halves, the high one first. */
const INT64 = 8;
const UINT64 = 9;

function cellOf(variant: Variant): Row[string] {
  const value: unknown = variant.value;
  const type: number = variant.dataType;
  if (Array.isArray(value) && (type === INT64 || type === UINT64)) {
    const [high, low] = value as number[];
    return (type === INT64 ? high | 0 : high) * 2 ** 32 + low;
  }
  if (typeof value === 'number') return Number.isFinite(value) ? value : BAD;
  const isCell = typeof value === 'string' || typeof value === 'boolean' || value instanceof Date;
  return isCell ? value : BAD;
}

export function sampleOf(column: string, data: DataValue): Sample {
  return {
    column,
    time: (data.sourceTimestamp ?? data.serverTimestamp)?.getTime() ?? Date.now(),
    cell: isGood(data.statusCode) ? cellOf(data.value) : BAD,
    followsGap: data.statusCode.hasOverflowBit,
  };
}

/** A row for each time, oldest first. */
export function rowsOf(samples: readonly Sample[], timeColumn: string): Row[] {
  const byTime = new Map<number, [string, Row[string]][]>();
  for (const { column, time, cell } of samples) {
    const cells = byTime.get(time) ?? [[timeColumn, new Date(time)]];
    cells.push([column, cell]);
    byTime.set(time, cells);
  }
  return [...byTime].sort(([a], [b]) => a - b).map(([, cells]) => Object.fromEntries(cells));
}
