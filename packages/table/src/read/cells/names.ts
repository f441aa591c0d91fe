/** A name as lower-case words: `TapStart_UTC` is `tap start utc`. A unit in brackets is left out. */
export function wordsOf(name: string): string {
  return name
    .slice(0, 200)
    .replace(/[([].*/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
}

const CLOCK =
  'time|hour|uhrzeit|zeit|heure|hora|ora|tijd|tid|saat|czas|čas|aika|idő|orario|tiempo|zaman|waktu|ώρα|время|час|\\S*(时间|時間|時刻|시간|시각)';
const TIME = `${CLOCK}|date|datetime|timestamp|stamp|ts|epoch|datum|zeitstempel|fecha|horodatage|tarih|дата|\\S*(日期|日付|日時|时间戳|날짜|일시)`;
const DURATION = /\b(duration|elapsed|total|run|down|cycle|delay|wait|hold|on|off|operating)\b/;
const THING = 'cast|heat|ladle|torpedo|batch|sample|lot|coil|slab|melt|order|schmelze|abstich';

const TIME_NAME = new RegExp(
  `(^| )(${TIME}|start|end|sampled|at)( (utc|gmt)[ \\d]*| local| [mnuµ]?s)?$|^(day|millitm|(date|timestamp)( .*)?)$`,
);
const CLOCK_NAME = new RegExp(`(^| )(${CLOCK})( (utc|gmt)[ \\d]*| local| of day)?$`);
const IDENTIFIER = new RegExp(
  `(^| )(id|key|code|#)$|^(${THING})$|(^| )(${THING}|tap|charge|serial|run|row) ?(no|nr|num|number|nummer|id|#)$`,
);

/** Whether a name says that its column holds times. Only then can its numbers be serial dates. */
export function isTimeName(name: string): boolean {
  const words = wordsOf(name);
  return TIME_NAME.test(words) && !DURATION.test(words.replace(/\b(run|on) date/, ''));
}

/** Whether a name says that its column holds times of day. */
export function isClockName(name: string): boolean {
  const words = wordsOf(name);
  return CLOCK_NAME.test(words) && !DURATION.test(words);
}

/** Whether a name says that its column's numbers are labels: `Cast No.`, `heat_id`, `key`. */
export function isIdentifierName(name: string): boolean {
  return IDENTIFIER.test(wordsOf(name));
}
