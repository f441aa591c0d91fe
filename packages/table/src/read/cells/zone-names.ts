import { describeValue, HmError } from '@hm/core';
import { ABBREVIATIONS } from './time.js';
import { MAX_OFFSET, offsetOf } from './zone.js';

/** The three-letter names of the IANA database, and others that have one meaning. */
const SHORT_NAMES = /^(UTC|UCT|GMT|[CEMW]ET|[EHJMP]ST|PRC|RO[CK])$/i;

/** Engines take BST for Bangladesh and CST for Chicago, which is not what London and Shanghai mean. */
export function refuseAbbreviation(zone: string): void {
  if (!/^[a-z]{3}$/i.test(zone) || SHORT_NAMES.test(zone)) return;
  throw new HmError(
    'invalid-option',
    `The abbreviation ${describeValue(zone)} does not name one zone. Set timeZone to a name such as "Europe/London", or an offset such as "UTC+2".`,
    { remedy: { option: 'timeZone' } },
  );
}

const OFFSET = /(?:(?<=UTC|GMT) ?[-+−] ?\d\d?(?::?\d\d)?|(?<=[([ ])[-+−]\d\d:\d\d)(?!\d)/i;
const REGION = /\b(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(\/[A-Z][\w-]+)+/;

/** The zone that a header states: `Date Time, GMT-05:00`, `time_utc`, `Zeit (Europe/Berlin)`. */
export function zoneIn(header: string, hasOption: boolean): string | undefined {
  const offset = OFFSET.exec(header)?.[0].replaceAll(' ', '');
  if (offset) return Math.abs(offsetOf(offset)) <= MAX_OFFSET ? `UTC${offset}` : undefined;
  if (/(?<![A-Z])(UTC|GMT)(?![A-Z])|(?<![a-z])(utc|gmt)(?![a-z])|Utc\b/.test(header)) return 'UTC';
  // People write (CET) all the year round, so the option knows better.
  const hours = hasOption
    ? undefined
    : ABBREVIATIONS.get(/[([]([A-Z]{3,4})[)\]]/.exec(header)?.[1] ?? '');
  return (
    REGION.exec(header)?.[0] ??
    (hours === undefined ? undefined : `UTC${hours < 0 ? '' : '+'}${hours}`)
  );
}
