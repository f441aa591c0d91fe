import Papa from 'papaparse';

/** Stands for runs of spaces. */
export const SPACES = ' ';

const SAMPLE_ROWS = 200;

/** How many rows have the commonest width, or 0 if the delimiter does not split the later rows. */
function agreement(sample: string, delimiter: string): number {
  const widths = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SAMPLE_ROWS })
    .data.filter((row) => row.length > 1 || row[0].trim() !== '')
    .map((row) => row.length);
  const later = widths.slice(widths.length >> 1);
  const split = widths.filter((width) => width > 1);
  if (later.filter((width) => width > 1).length * 2 < later.length && widths[0] === 1) return 0;
  const counts = new Map<number, number>();
  for (const width of split) counts.set(width, (counts.get(width) ?? 0) + 1);
  return Math.max(0, ...counts.values()) + split.length;
}

/**
 * The delimiter under which the most rows agree. Papa Parse's own guess looks at ten rows, so a
 * title or decimal commas mislead it. A comma loses ties, since it also stands in numbers and prose.
 */
export function findDelimiter(sample: string): string {
  const lines = sample.split('\n', SAMPLE_ROWS).filter((line) => line.trim() !== '');
  const body = lines.slice(1);
  const isOneNumber = (line: string): boolean => /^([^,;\t|]*|\s*[-+<>]?[\d.]+,\d+\s*)$/.test(line);
  if (!/[,;\t|]/.test(lines.at(0) ?? '') && body.every(isOneNumber)) {
    const areNumbers = (line: string): boolean =>
      /^ *\S*\d\S*( +[-+]?[\d.,]+(e[-+]?\d+)?)+ *$/i.test(line);
    const isGrouped = (line: string): boolean => /^ *-?\d{1,3}( \d{3})*([.,]\d+)? *$/.test(line);
    const later = body.slice(body.length >> 1);
    if (later.length > 0 && later.every(areNumbers) && !later.every(isGrouped)) return SPACES;
    return body.some((line) => line.includes(',')) ? ';' : ',';
  }
  let best = ',';
  let most = 0;
  for (const mark of ['\t', ';', '|', ',']) {
    if (!sample.includes(mark)) continue;
    // A quote opens a cell only straight after the delimiter, so a space before it must be part of that.
    for (const delimiter of sample.includes(`${mark} "`) ? [`${mark} `, mark] : [mark]) {
      const score = agreement(sample, delimiter);
      if (score > most) [best, most] = [delimiter, score];
    }
  }
  return best;
}
