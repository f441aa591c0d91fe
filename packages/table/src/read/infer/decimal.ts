import { Kind } from '../cells/kinds.js';
import { hasOpenMark } from '../cells/parser.js';
import { countOf, type Evidence } from '../column/evidence.js';
import type { DecimalMark } from '../options.js';
import { ambiguity, cite, type Witnesses } from './ambiguity.js';

/** A few cells typed with the other mark do not outweigh this many times as many. */
const MAJORITY = 10;

/** The mark that cells prove. `1,234,567` counts only where nothing better does: it may be damage. */
function provenDecimal({ counts }: Evidence): DecimalMark | 'both' | undefined {
  const hasDecimals = counts[Kind.point] + counts[Kind.comma] > 0;
  const points = counts[hasDecimals ? Kind.point : Kind.commaGroups];
  const commas = counts[hasDecimals ? Kind.comma : Kind.pointGroups];
  if (points + commas === 0) return undefined;
  if (points >= MAJORITY * commas) return '.';
  return commas >= MAJORITY * points ? ',' : 'both';
}

/** Whether any cell's value depends on the mark. */
export const dependsOnDecimal = (evidence: Evidence): boolean => countOf(evidence, hasOpenMark) > 0;

/** Throws if cells depend on a mark that was not inferred from them, and others prove it wrong. */
function checkDecimal(column: string, own: Evidence, mark: DecimalMark): void {
  const other = mark === '.' ? ',' : '.';
  const example = own.examples[mark === '.' ? Kind.comma : Kind.point];
  if (example && provenDecimal(own) === other && dependsOnDecimal(own)) {
    throw ambiguity(
      column,
      example,
      `does not have "${mark}" as its decimal mark. Set decimal to "${other}" for this file.`,
      { option: 'decimal', value: other },
    );
  }
}

/** The decimal mark of a column in one file, or `undefined` if nothing shows or needs one. */
export function decideDecimal(
  { column, own, file, everywhere, option, saved }: Witnesses<Evidence, DecimalMark>,
  delimiter: string | undefined,
): DecimalMark | undefined {
  if (option) {
    checkDecimal(column, own, option);
    return option;
  }
  const [inColumn, inFile] = [provenDecimal(own), provenDecimal(file)];
  const shown = inColumn ?? inFile ?? saved ?? provenDecimal(everywhere);
  if (!dependsOnDecimal(own)) return shown === 'both' ? undefined : shown;
  const { examples } = own;
  const [point, comma] = [examples[Kind.pointOrGroup], examples[Kind.commaOrGroup]];
  const asThousands = shown === '.' ? comma : point;
  // To multiply by 1,000 takes more than a stray "0,4" in a file of decimal points, and in a plain
  // CSV file more than what other files do.
  const isOutvoted = inFile !== shown && inFile !== 'both' && inFile !== undefined;
  const isHearsay = shown === ',' && delimiter === ',' && inFile === undefined;
  const doubted = isOutvoted || isHearsay ? asThousands : undefined;
  if (shown && shown !== 'both' && !doubted) return shown;
  // With nothing to go on, 1.234 is what it is in any plain CSV file. Semicolons are a reason to doubt that.
  const isPlain =
    shown === undefined
      ? !delimiter?.startsWith(';')
      : shown === 'both' && !inColumn && delimiter === ',';
  if (isPlain && !comma) return '.';
  const first =
    doubted ?? comma ?? point ?? examples[Kind.commaGroups] ?? examples[Kind.pointGroups];
  const proofs = [Kind.point, Kind.comma].map((kind) => examples[kind] ?? file.examples[kind]);
  const why = proofs.every(Boolean)
    ? `the file has both ${cite(proofs[0])} and ${cite(proofs[1])}`
    : 'no other cell settles it';
  throw ambiguity(
    column,
    first,
    `could have a decimal or a thousands mark, and ${why}. Set decimal to "." or ",".`,
    { option: 'decimal' },
  );
}
