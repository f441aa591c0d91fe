import type { HistoryData } from 'node-opcua-client';
import { inTime, reasonOf } from '../waiting.js';
import { isGood, sampleOf, type Sample } from './samples.js';
import type { Connection, Library } from './session.js';

/** The values asked of one node at once. */
const PAGE = 2000;

interface WantedNode {
  readonly column: string;
  readonly nodeId: string;
  readonly since: number;
}

interface Page {
  readonly samples: Sample[];
  /** The time up to which it is complete. */
  readonly until: number;
}

/** A node's first values from a time on. It has none if the server keeps no history of it. */
async function readPage(
  library: Library,
  { session, signal }: Connection,
  { column, nodeId }: WantedNode,
  [from, to]: [number, number],
): Promise<Page> {
  const ask = (continuationPoint?: Buffer) => {
    const request = new library.HistoryReadRequest({
      historyReadDetails: new library.ReadRawModifiedDetails({
        startTime: new Date(from),
        endTime: new Date(to),
        numValuesPerNode: PAGE,
        isReadModified: false,
        returnBounds: false,
      }),
      nodesToRead: [{ nodeId, continuationPoint }],
      releaseContinuationPoints: continuationPoint !== undefined,
      timestampsToReturn: library.TimestampsToReturn.Source,
    });
    return inTime(session.historyRead(request), signal);
  };
  const response = await ask().catch((error: unknown) => {
    if (!/Bad(\w*Unsupported|NotSupported|NotImplemented|UserAccessDenied)/.test(reasonOf(error)))
      throw error;
  });
  const result = response?.results?.at(0);
  if (!result || !isGood(result.statusCode)) return { samples: [], until: to };
  // A server has few continuation points, so the next page is asked for by its time.
  const point = result.continuationPoint as Buffer | null;
  if (point?.length) await ask(point);
  const values = (result.historyData as HistoryData | null)?.dataValues ?? [];
  const samples = values.map((value) => sampleOf(column, value));
  const hasMore = Boolean(point?.length) || samples.length >= PAGE;
  return { samples, until: hasMore ? (samples.at(-1)?.time ?? to) : to };
}

/** What the server has kept of some nodes, in stretches of time that each hold all of their values. */
export async function* history(
  library: Library,
  connection: Connection,
  nodes: readonly WantedNode[],
): AsyncGenerator<Sample[]> {
  const to = Date.now();
  for (let from = Math.min(...nodes.map(({ since }) => since)); from < to;) {
    const pages: Sample[][] = [];
    let until = to;
    for (const node of nodes) {
      if (node.since > until) continue;
      // A range leaves out its end.
      const page = await readPage(library, connection, node, [
        Math.max(from, node.since),
        until + 1,
      ]);
      pages.push(page.samples);
      until = Math.max(from, Math.min(until, page.until));
    }
    yield pages.flat().filter(({ time }) => time <= until);
    from = until + 1;
  }
}
