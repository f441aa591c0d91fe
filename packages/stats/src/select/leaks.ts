import {
  check,
  IndexSorter,
  presentValues,
  readOptions,
  readVector,
  type Features,
  type Target,
} from '@hm/core';
import { pairFit, ranks } from '../numeric/pairs.js';
import { namedIn, namesWithout, readCandidates } from './columns.js';
import { outlierFences } from './fences.js';
import { innovationExplained } from './innovation.js';
import { prescreen } from './prescreen.js';

export interface LeakOptions {
  /** A column is suspected from this share of the target's innovation: what earlier values do not predict. Default: 0.75. */
  threshold?: number;
  /** The absolute correlation with the target that it must also have. Default: 0.95. */
  minCorrelation?: number;
  /** Columns that are known in time, whatever they look like. */
  vouched?: readonly string[];
  /** The target's name. With `final.output.recovery`, other `.output.` columns are suspected too. */
  target?: string;
}

/** A column that is probably not known before the target is. */
export interface LeakSuspect {
  name: string;
  /** It follows the target too closely, or its name files it among the same results. */
  reason: 'tracks-target' | 'filed-with-target';
  /** The share of the target's innovation that it explains. */
  explained: number;
  /** With the target, in the same row. */
  correlation: number;
}

export interface LeakScreen {
  /** From the one that explains most to the one that explains least. */
  suspects: LeakSuspect[];
  /** The other columns, in the order of `x`. */
  kept: string[];
}

type Evidence = Pick<LeakSuspect, 'explained' | 'correlation'>;

// The defaults and these limits were set by hand, and are held by the simulated leaks and the
// plant data of the screen's tests.

/** A column that explains this much is the target worked into another form, whatever its correlation. */
const NEAR_COPY = 0.98;

/** A smooth target hardly moves in one row, so a noisy copy shows only over this many. */
const LONG_STEP = 16;

/** Zeros in less than this share of the rows are taken for lost values or shutdowns. */
const RARE_ZEROS = 0.25;

/** Folders of a name such as `rougher.output.tail` that hold results. */
const RESULT_FOLDERS = /^(outputs?|results?|lab|lims|assays?|analysis)$/;

function resultFolders(name: string): string[] {
  const folders = name.toLowerCase().split(/[./\\:|]/);
  return folders.slice(0, -1).filter((folder) => RESULT_FOLDERS.test(folder));
}

/** A copy without outliers and rare zeros. */
function withoutOutliers(values: Float64Array): Float64Array {
  const copy = values.slice();
  let zeros = 0;
  let count = 0;
  for (let i = 0; i < copy.length; i++) {
    zeros += Number(copy[i] === 0);
    count += Number(!Number.isNaN(copy[i]));
  }
  if (zeros < RARE_ZEROS * count) {
    for (let i = 0; i < copy.length; i++) if (copy[i] === 0) copy[i] = NaN;
  }
  const [low, high] = outlierFences(presentValues(copy));
  for (let i = 0; i < copy.length; i++) if (copy[i] < low || copy[i] > high) copy[i] = NaN;
  return copy;
}

function plainEvidence(x: Float64Array, y: Float64Array): Evidence {
  return { explained: innovationExplained(x, y, 1), correlation: pairFit(x, y).correlation || 0 };
}

/** Ranks show a nonlinear leak. Shutdowns hardly raise a rank correlation, so the long step is safe here. */
function rankEvidence(x: Float64Array, y: Float64Array): Evidence {
  const { explained, correlation } = plainEvidence(x, y);
  const slowly = correlation ** 2 >= NEAR_COPY ? innovationExplained(x, y, LONG_STEP) : 0;
  return { explained: slowly >= NEAR_COPY ? Math.max(explained, slowly) : explained, correlation };
}

/**
 * Finds columns that follow the target too well to be known before it. Rows are in time order.
 * A column is judged by how much of the target's innovation it explains in the same row, given the
 * earlier values of both, so neither a shared drift nor a driver that acts later is suspected.
 *
 * The innovation is what is left of the target given the last two values of both series. A suspect
 * reaches both `threshold` and `minCorrelation`, or explains 98% whatever its correlation, and does
 * clearly better in the same row than a row earlier or later. The test runs on values and on ranks,
 * without outliers, rare zeros and the 2% largest changes. Near copies of a smooth target are also
 * tried over 16 rows. In a long table, a sample of 2,048 rows first clears the plain cases.
 *
 * Folders of results are `output`, `result`, `lab`, `lims`, `assay` and `analysis`, parted from the
 * rest of a name by a dot, a slash, a backslash, a colon or a bar.
 *
 * @example
 * screenLeaks(x, y, { target: 'Si', vouched: ['Coke rate'] }).suspects; // [{ name: 'Ladle Si', … }]
 */
export function screenLeaks(x: Features, y: Target, options: LeakOptions = {}): LeakScreen {
  const share = check.number({ min: 0, max: 1 });
  const {
    threshold = 0.75,
    minCorrelation = 0.95,
    ...given
  } = readOptions<LeakOptions>('screenLeaks', options, {
    threshold: share,
    minCorrelation: share,
    vouched: check.array(check.string),
    target: check.string,
  });
  const input = readCandidates(x);
  const target = withoutOutliers(readVector(y, 'y', { rows: input.rows, missing: true }));
  const vouched = namedIn(input, 'vouched', given.vouched);
  const targetFolders = resultFolders(given.target ?? '');
  const sorter = new IndexSorter();
  const passesPrescreen = prescreen(target, threshold);
  let targetRanks: Float64Array | undefined;
  const tracks = ({ explained, correlation }: Evidence): boolean =>
    explained >= threshold && (Math.abs(correlation) >= minCorrelation || explained >= NEAR_COPY);

  const suspects = input.columns.flatMap(({ name, values }): LeakSuspect | [] => {
    if (vouched.has(name)) return [];
    const isFiled = resultFolders(name).some((folder) => targetFolders.includes(folder));
    if (!isFiled && !passesPrescreen(values)) return [];
    const column = withoutOutliers(values);
    const plain = plainEvidence(column, target);
    targetRanks ??= ranks(target, sorter);
    const found = tracks(plain) ? plain : rankEvidence(ranks(column, sorter), targetRanks);
    if (tracks(found)) return { name, reason: 'tracks-target', ...found };
    return isFiled ? { name, reason: 'filed-with-target', ...plain } : [];
  });
  suspects.sort((a, b) => b.explained - a.explained);
  return { suspects, kept: namesWithout(input, suspects) };
}
