import { describeValue, HmError, isDate } from '@hm/core';
import type { Column } from '../../table/column.js';
import { Dictionary } from '../../table/dictionary.js';
import { isNumber, isTime, Kind } from '../cells/kinds.js';
import { repeatedHourError } from '../cells/local-times.js';
import { CellParser, hasOpenMark, levelOf } from '../cells/parser.js';
import { serialForm } from '../cells/serial.js';
import { Zone } from '../cells/zone.js';
import { emptyEvidence, type Evidence } from '../column/evidence.js';
import { onProductionDay } from '../column/production-days.js';
import { addDate, dependsOnYearPlace } from '../column/year-place.js';
import { cellOf, textOf, type RawCell } from '../formats/records.js';
import type { Witnesses } from '../infer/ambiguity.js';
import { decideDateOrder } from '../infer/date-order.js';
import { decideDecimal } from '../infer/decimal.js';
import { placeOf } from '../notes.js';
import type { CellOptions } from '../options.js';
import type { ColumnFormat, Holds } from '../schema.js';

const PLACE = 'The rows';
/** What `Column.reasons` can number. */
const MAX_REASONS = 0xffff;

/** A date and a time of day that came in two columns. Only such a date can be a production day. */
export class JoinedTime {
  constructor(readonly text: string) {}
}

/** A program's value as a cell. Its `Date`, of whatever realm, is an instant. */
function rawCell(value: unknown, holds: Holds): RawCell {
  if (typeof value === 'string') return value;
  if (value instanceof JoinedTime) return value.text;
  if (typeof value === 'boolean' && holds === 'numbers') return Number(value);
  if (!isDate(value)) return Number.isNaN(value) ? null : cellOf(value);
  return Number.isNaN(Number(value)) ? 'Invalid Date' : { epochMs: Number(value) };
}

/** Reads each cell of a column as it would be read in a file that held no other. */
export class LoneCells {
  readonly #cells: CellParser;
  #zone: Zone | undefined;

  constructor(
    private readonly name: string,
    private readonly options: CellOptions,
    /** How the files of training were read, if there were any. */
    private readonly saved: ColumnFormat | undefined,
  ) {
    this.#cells = new CellParser(options);
  }

  read(given: ArrayLike<unknown>, holds: Holds): Pick<Column, 'values' | 'levels' | 'reasons'> {
    const parser = this.#cells;
    const values = new Float64Array(given.length);
    const levels = holds === 'text' ? new Dictionary() : undefined;
    let reasons: { codes: Uint16Array; labels: Dictionary } | undefined;
    for (let row = 0; row < values.length; row++) {
      const value = given[row];
      const cell = typeof value === 'number' && value === value ? value : rawCell(value, holds);
      let kind = parser.classify(cell);
      const number = isNumber(kind) ? this.#numberOf(cell, kind, row, holds) : NaN;
      if (kind !== Kind.blank && parser.isListed(cell, kind, number)) kind = Kind.fault;
      if (kind === Kind.blank || kind === Kind.fault) values[row] = NaN;
      else if (levels)
        values[row] = levels.code(levelOf(cell, kind, number, this.saved?.holds === 'numbers'));
      else if (holds === 'numbers' || kind === Kind.state) values[row] = parser.uncensored(number);
      else values[row] = this.#instantOf(cell, kind, number, row, value instanceof JoinedTime);
      if (kind === Kind.blank || !Number.isNaN(values[row])) continue;
      reasons ??= { codes: new Uint16Array(values.length), labels: new Dictionary() };
      reasons.codes[row] = Math.min(MAX_REASONS, reasons.labels.code(textOf(cell)) + 1);
    }
    return {
      values,
      ...(levels && { levels: levels.levels }),
      ...(reasons && { reasons: { codes: reasons.codes, labels: reasons.labels.levels } }),
    };
  }

  #numberOf(cell: RawCell, kind: Kind, row: number, holds: Holds): number {
    let decimal = this.options.decimal ?? this.saved?.decimal;
    // Databases write 1.234 whatever the files did, so a saved comma alone does not make it 1234.
    const isOpen = kind === Kind.pointOrGroup ? decimal === ',' : hasOpenMark(kind) && !decimal;
    if (isOpen && holds === 'numbers') {
      const choices = { option: this.options.decimal, saved: this.saved?.decimal };
      decimal = decideDecimal({ ...this.#witnesses(cell, kind, row), ...choices }, ',');
    }
    return this.#cells.numberUnder(decimal ?? '.', kind);
  }

  #instantOf(cell: RawCell, kind: Kind, number: number, row: number, isJoined: boolean): number {
    let instant = NaN;
    if (isTime(kind)) {
      const { date, clock, offset } = this.#cells.time;
      const choices = { option: this.options.dateOrder, saved: this.saved?.dateOrder };
      const isCertain = kind === Kind.time && !dependsOnYearPlace(date);
      const order = isCertain
        ? undefined
        : decideDateOrder({ ...this.#witnesses(cell, kind, row), ...choices });
      const day = date[order ?? 'dmy'];
      const dayStart = isJoined ? this.saved?.dayStart : undefined;
      const wall = dayStart === undefined ? day + clock : onProductionDay(day, clock, dayStart);
      instant = Number.isNaN(offset) ? this.#fromWall(wall, row) : wall - offset;
    } else if (isNumber(kind)) {
      // Only a file writes its times as serial dates or Unix seconds.
      const form = this.saved || typeof cell === 'string' ? serialForm(number) : undefined;
      if (form)
        instant = form.isInstant ? form.toMs(number) : this.#fromWall(form.toMs(number), row);
      else if (typeof cell === 'number') instant = number;
    }
    if (!Number.isNaN(instant)) return instant;
    throw new HmError(
      'invalid-value',
      `${placeOf(PLACE, this.name, [row + 1])}: ${describeValue(textOf(cell))} is not a time${isTime(kind) ? ' that exists in this date order and time zone' : ''}. Give a Date, ISO text or epoch milliseconds.`,
    );
  }

  #fromWall(wall: number, row: number): number {
    const { timeZone, repeatedHour } = this.options;
    if (timeZone === undefined || Number.isNaN(wall)) return wall;
    const instants = (this.#zone ??= new Zone(timeZone)).instantsOf(wall);
    if (instants.length > 1 && !repeatedHour)
      throw repeatedHourError(placeOf(PLACE, this.name, [row + 1]));
    return instants.at(repeatedHour === 'second' ? -1 : 0) ?? NaN;
  }

  /** The cell just classified, as all the evidence that there is. */
  #witnesses(
    cell: RawCell,
    kind: Kind,
    row: number,
  ): Omit<Witnesses<Evidence, never>, 'option' | 'saved'> {
    const own = emptyEvidence();
    own.counts[kind] = 1;
    own.examples[kind] = { file: PLACE, row: row + 1, text: textOf(cell) };
    if (isTime(kind)) {
      addDate(own.year, this.#cells.time.date);
      if (dependsOnYearPlace(this.#cells.time.date)) own.year.example = own.examples[kind];
    }
    return { column: this.name, own, file: own, everywhere: own };
  }
}
