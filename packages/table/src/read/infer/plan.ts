import { noColumn } from '../../table/table.js';
import { Kind } from '../cells/kinds.js';
import { repeatedHourError } from '../cells/local-times.js';
import { countOf, pool, type ColumnReport, type Evidence } from '../column/evidence.js';
import { findDayStart } from '../column/production-days.js';
import { lookup, lookupByName } from '../lookup.js';
import { placeOf } from '../notes.js';
import { columnOptions, thresholdsOf, type ColumnOptions, type ReadSettings } from '../options.js';
import type { FileReport } from '../pass.js';
import type { ColumnFormat, Holds, Notation } from '../schema.js';
import { decideDateOrder } from './date-order.js';
import { decideDecimal, dependsOnDecimal } from './decimal.js';
import { inferHolds, inferType, needsText } from './types.js';

/** One column of a source, with what each file showed of it. */
interface Gathered {
  name: string;
  saved: ColumnFormat | undefined;
  options: ColumnOptions;
  /** By file. The time of a side-by-side file has several reports. */
  reports: Map<number, ColumnReport[]>;
  all: ColumnReport[];
}

/** How one file's column is to be read. */
export type Reading = Omit<ColumnFormat, 'type'> & Partial<ColumnFormat>;

const evidenceOf = (reports: readonly ColumnReport[]): Evidence =>
  pool(reports.map(({ evidence }) => evidence));

/** Matches the columns of several files, and of the saved schema, by name. */
function gather(
  files: readonly FileReport[],
  settings: ReadSettings,
  schema: readonly ColumnFormat[],
): Gathered[] {
  const optionsOf = columnOptions(settings);
  const savedNames = new Set(schema.map(({ name }) => name));
  const all: Gathered[] = schema.map((format) => {
    const options = optionsOf(format, savedNames);
    const saved = (options.type ?? format.type) === format.type ? format : undefined;
    return { name: format.name, saved, options, reports: new Map(), all: [] };
  });
  files.forEach(({ columns }, file) => {
    const siblings = new Set(columns.map(({ heading }) => heading.name));
    const earlier = lookupByName(all);
    const added = new Map<string, Gathered>();
    for (const report of columns) {
      const { name } = report.heading;
      let column = added.get(name) ?? earlier(name, siblings);
      if (!column || (column.reports.has(file) && !added.has(name))) {
        all.push(
          (column = {
            name,
            saved: undefined,
            options: optionsOf(report.heading, siblings),
            reports: new Map(),
            all: [],
          }),
        );
      }
      added.set(name, column);
      column.reports.set(file, [...(column.reports.get(file) ?? []), report]);
      column.all.push(report);
    }
  });
  return all;
}

function holdsOf(column: Gathered, evidence: Evidence, settings: ReadSettings): Holds {
  const { name, saved, options } = column;
  if (column.all.some(({ heading }) => heading.isAxis)) return 'times';
  if (saved) return saved.holds;
  if (options.type === 'number') return 'numbers';
  if (options.type === 'time') return 'times';
  if (options.type === 'text') return 'text';
  const holds = inferHolds(name, evidence, thresholdsOf(settings));
  return options.type === 'category' && (holds === 'times' || needsText(evidence)) ? 'text' : holds;
}

/** Decides, from all the cells of all the files, how each file's columns are to be read. */
export function planReadings(
  files: readonly FileReport[],
  settings: ReadSettings,
  schema: readonly ColumnFormat[],
): Reading[][] {
  const columns = gather(files, settings, schema).map((column) => {
    const everywhere = evidenceOf(column.all);
    const dayStart = column.saved ? column.saved.dayStart : findDayStart(everywhere.dates);
    return { column, everywhere, dayStart, holds: holdsOf(column, everywhere, settings) };
  });
  const names = columns.map(({ column }) => column.name);
  const find = lookup(names.map((name) => [name, name]));
  // A schema's settings may name a column that only its own files had.
  for (const name of schema.length > 0 ? [] : Object.keys(settings.columns ?? {})) {
    if (find(name) === undefined) throw noColumn(name, names);
  }
  return files.map(({ delimiter }, index) => {
    const present = columns.flatMap(({ column, ...whole }) => {
      const reports = column.reports.get(index);
      if (!reports) return [];
      return { column, ...whole, name: reports[0].heading.name, own: evidenceOf(reports) };
    });
    const [numbers, times] = (['numbers', 'times'] as const).map((kind) =>
      pool(present.filter(({ holds }) => holds === kind).map(({ own }) => own)),
    );
    return present.map(
      ({ name, holds, own, everywhere, dayStart, column: { options, saved } }): Reading => {
        if (holds === 'times') {
          const dateOrder = decideDateOrder({
            column: name,
            own,
            everywhere,
            file: times,
            option: options.dateOrder,
            saved: saved?.dateOrder,
          });
          return { name, holds, dateOrder, dayStart };
        }
        if (saved?.type === 'text') return { ...saved, name };
        if (holds === 'text') return { name, holds };
        const decimal = decideDecimal(
          {
            column: name,
            own,
            everywhere,
            file: numbers,
            option: options.decimal,
            saved: saved?.decimal,
          },
          delimiter,
        );
        return { name, holds, decimal };
      },
    );
  });
}

/** Whether a pass read any cell otherwise than the plan says. */
export function isStale({ columns }: FileReport, readings: readonly Reading[]): boolean {
  const readingOf = lookupByName(readings);
  return columns.some(({ heading, used, evidence }) => {
    const reading = readingOf(heading.name);
    if (!reading || countOf(evidence, (kind) => kind !== Kind.fault) === 0) return false;
    if (reading.type === 'text') return used.holds !== 'text';
    if (used.holds !== reading.holds) return true;
    if (reading.holds === 'numbers')
      return dependsOnDecimal(evidence) && used.decimal !== reading.decimal;
    if (used.dayStart !== reading.dayStart) return true;
    return reading.dateOrder !== undefined && used.dateOrder !== reading.dateOrder;
  });
}

/** Throws if the order of the rows leaves a repeated autumn hour open. */
export function checkRepeatedHours({ file, columns }: FileReport): void {
  const open = columns.find(({ unsettledRow }) => unsettledRow !== undefined);
  if (open) throw repeatedHourError(placeOf(file, open.heading.name, [open.unsettledRow ?? 0]));
}

/** The columns of a source, from passes that followed their readings. */
export function describeColumns(
  files: readonly FileReport[],
  readings: readonly Reading[][],
  settings: ReadSettings,
  schema: readonly ColumnFormat[],
): ColumnFormat[] {
  const readingsOf = readings.map(lookupByName);
  return gather(files, settings, schema).flatMap((column): ColumnFormat[] => {
    const { name, saved, options, all: reports } = column;
    if (
      !saved &&
      reports.every(
        ({ heading, evidence }) => heading.isUnnamed && countOf(evidence, () => true) === 0,
      )
    )
      return [];
    if (saved) return [saved];
    const evidence = evidenceOf(reports);
    const holds = holdsOf(column, evidence, settings);
    const own = [...column.reports].map(([file, [report]]) =>
      readingsOf[file](report.heading.name),
    );
    const agreed = (key: keyof Notation): Notation => {
      const choices = new Set(own.map((reading) => reading?.[key]).filter(Boolean));
      return choices.size === 1 ? { [key]: [...choices][0] } : {};
    };
    const stated = (key: 'unit' | 'description' | 'timeZone' | 'clock'): Partial<ColumnFormat> => {
      const text = reports.find(({ heading }) => heading[key])?.heading[key];
      return text ? { [key]: text } : {};
    };
    const dayStart = own[0]?.dayStart;
    const spreads = reports.map(({ spread }) => spread);
    const type =
      holds === 'times'
        ? 'time'
        : (options.type ?? inferType(name, holds, spreads, thresholdsOf(settings)));
    return [
      {
        name,
        type,
        holds,
        ...stated('unit'),
        ...stated('description'),
        ...agreed('decimal'),
        ...agreed('dateOrder'),
        ...(holds === 'times' && { ...stated('timeZone'), ...stated('clock') }),
        ...(holds === 'times' && evidence.unzoned === 0 && { isZoned: true }),
        ...(dayStart !== undefined && { dayStart }),
      },
    ];
  });
}
