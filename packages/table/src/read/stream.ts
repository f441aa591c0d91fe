import { describeValue, HmError } from '@hm/core';
import { infoOf } from '../table/column.js';
import type { Source } from '../table/source.js';
import type { Table } from '../table/table.js';
import { conformer } from './combine/conform.js';
import { Overlaps } from './combine/overlap.js';
import type { ByteFile } from './formats/records.js';
import { checkRepeatedHours, isStale, planReadings, type Reading } from './infer/plan.js';
import { lookupByName } from './lookup.js';
import { Notes, type ReadNote } from './notes.js';
import { FilePass } from './pass.js';
import { SCHEMA_ENVELOPE, type TableSchema } from './schema.js';
import { survey, timeOf, type Request, type Scanner } from './survey.js';

/** How one file is streamed, as plain data. */
export interface StreamPlan {
  schema: TableSchema;
  /** How this file's own columns are written, if a pass over all of it has shown that. */
  readings?: readonly Reading[];
}

/** The chunks of one file, with the columns of a schema. */
export class FileStream {
  #pass: FilePass;

  constructor(
    private readonly file: ByteFile,
    private readonly plan: StreamPlan,
    private readonly signal?: AbortSignal,
  ) {
    this.#pass = this.#start(plan.readings ?? plan.schema.columns);
  }

  get isWide(): boolean {
    return this.#pass.layout === 'wide';
  }

  /** The first chunks may show that this file is written in its own way. Later ones are too late for that. */
  async *chunks(): AsyncGenerator<Table> {
    const conform = conformer(this.plan.schema.columns);
    let mayRestart = !this.plan.readings;
    for (let isDone = false; !isDone;) {
      isDone = true;
      for await (const batch of this.#pass.batches()) {
        const readings = mayRestart ? this.#betterReadings() : undefined;
        mayRestart = false;
        if (readings) {
          [this.#pass, isDone] = [this.#start(readings), false];
          break;
        }
        yield* batch
          .map(conform)
          .filter(({ rows, columns }) => rows > 0 && (this.isWide || columns.length > 1));
      }
    }
    checkRepeatedHours(this.#pass.report());
    const better = this.plan.readings ? undefined : this.#betterReadings();
    if (better) {
      const formatOf = lookupByName(this.plan.schema.columns);
      const isOrder = better.some(
        ({ name, dateOrder }) => dateOrder && dateOrder !== formatOf(name)?.dateOrder,
      );
      const option = isOrder ? 'dateOrder' : 'decimal';
      throw new HmError(
        'ambiguous',
        `${this.file.name}: its later rows show that its dates or numbers are not written as the schema says. Open it without a schema, or set ${option}.`,
        { remedy: { option } },
      );
    }
  }

  notes(): ReadNote[] {
    const { file, columns, notes } = this.#pass.report();
    const formatOf = lookupByName(this.plan.schema.columns);
    const unknown = new Notes(file);
    for (const { name, isUnnamed } of columns.map(({ heading }) => heading)) {
      if (!formatOf(name) && !isUnnamed)
        unknown.add('doubtful', `the schema has no column ${describeValue(name)}; left out.`);
    }
    return [...notes, ...unknown.list()];
  }

  #start(readings: readonly Reading[]): FilePass {
    return new FilePass(this.file, this.plan.schema.settings, readings, this.signal);
  }

  #betterReadings(): Reading[] | undefined {
    const { settings, columns } = this.plan.schema;
    const formatOf = lookupByName(columns);
    const whole = this.#pass.report();
    const report = {
      ...whole,
      columns: whole.columns.filter(({ heading }) => formatOf(heading.name)),
    };
    const [readings] = planReadings([report], settings, columns);
    const covered = lookupByName(readings);
    return isStale(report, readings)
      ? [...readings, ...columns.filter(({ name }) => !covered(name))]
      : undefined;
  }
}

/** Files as a stream of chunks. */
export interface ReadSource extends Source {
  readonly schema: TableSchema;
  /** The notes of the last complete pass. */
  readonly notes: readonly ReadNote[];
  /** How each of its files is read. */
  readonly parts: readonly StreamPlan[];
  chunks(): AsyncIterable<Table>;
}

/** Plans the streams of a source's files. Without a schema that takes a pass over them all. */
export async function planStreams(
  files: number,
  scanner: Scanner,
  request: Request,
): Promise<{ plans: StreamPlan[]; notes: ReadNote[] }> {
  const { settings, saved } = request;
  const isRetyped = Object.entries(settings.columns ?? {}).some(
    ([name, { type }]) => type && type !== lookupByName(saved)(name)?.type,
  );
  if (saved.length > 0 && !isRetyped) {
    const schema = { ...SCHEMA_ENVELOPE, settings, columns: [...saved] };
    return { plans: Array.from({ length: files }, () => ({ schema })), notes: [] };
  }
  const { schema, scans, readings } = await survey(files, scanner, request, false);
  return {
    plans: readings.map((own) => ({ schema, readings: own })),
    notes: scans.flatMap(({ report }) => report.notes),
  };
}

/** The planned files, one after another, without the rows that an earlier file had. */
export function streamAll(
  files: readonly ByteFile[],
  { plans, notes }: { plans: StreamPlan[]; notes: ReadNote[] },
  signal: AbortSignal | undefined,
): ReadSource {
  const { schema } = plans[0];
  const source = {
    schema,
    notes,
    parts: plans,
    columns: schema.columns.map(infoOf),
    async *chunks(): AsyncGenerator<Table> {
      const overlaps = new Overlaps(plans.length > 1 ? timeOf(schema) : undefined);
      const found: ReadNote[][] = [];
      for (const [index, plan] of plans.entries()) {
        const file = files[index];
        const own = new Notes(file.name);
        let stream = new FileStream(file, plan, signal);
        const chunks = (): AsyncIterable<Table> =>
          (stream = new FileStream(file, plan, signal)).chunks();
        yield* overlaps.fresh({ name: file.name, chunks }, () => stream.isWide, own);
        found.push(stream.notes(), own.list());
      }
      source.notes = found.flat();
    },
  };
  return source;
}
