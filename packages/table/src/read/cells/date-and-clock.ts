import { textOf, type RawCell } from '../formats/records.js';
import { withAmPm } from './day-periods.js';
import { clockOf, DAY, serialForm } from './serial.js';

const MIDNIGHT = /[T ]0?0:00(:00(\.0+)?)?$/;

/** A cell as the text of its day. A spreadsheet may have left a serial number, or added 00:00. */
export function dateText(cell: RawCell): string {
  const text = textOf(cell);
  const serial = /^\d{5}$/.test(text) ? serialForm(Number(text)) : undefined;
  return serial ? textOf(new Date(serial.toMs(Number(text)))) : text.replace(MIDNIGHT, '');
}

/** A cell as the text of its time of day. A spreadsheet may have left a fraction of a day. */
export function clockText(cell: RawCell): string {
  const text = textOf(cell);
  if (!/^0([.,]\d+)?$/.test(text)) return /^[\d:.]*$/.test(text) ? text : withAmPm(text).trim();
  const seconds = Math.round((Number(text.replace(',', '.')) * DAY) / 1000);
  return clockOf(Math.min(seconds * 1000, DAY - 1000));
}

/** A day and its time of day as one cell. Half a time is left unreadable, not taken as midnight. */
export function withClock(day: string, clock: RawCell): string {
  const time = clockText(clock);
  return day === '' && time === '' ? '' : `${day || '?'} ${time || '?'}`;
}
