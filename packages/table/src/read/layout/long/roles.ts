import { noColumn } from '../../../table/table.js';
import { CellClassifier } from '../../cells/classify.js';
import { isTime } from '../../cells/kinds.js';
import { unitShare } from '../../frame/units.js';
import { lookupByName } from '../../lookup.js';
import type { LongOptions } from '../../options.js';
import { distinct, follows, type Sampled } from './sample.js';

/** What each column would be if the file were long. */
export interface Roles {
  tags: Sampled[];
  time: Sampled;
  value: Sampled;
  quality?: Sampled;
  unit?: Sampled;
  description?: Sampled;
  /** The columns of a sample, such as its ID and heat. */
  keep: Sampled[];
  /** The others that may be the quality, or that vary within a tag. */
  free: Sampled[];
  /** Whether the rows show tags that run at the same time. */
  isConcurrent: boolean;
}

/** A long file has on average this many tags a time or more, and this share of its rows are no repeats. */
const [MIN_TAGS_A_TIME, MIN_UNIQUE] = [1.5, 0.8];

export const isClock = ({ look, hint }: Sampled): boolean =>
  look === 'time' || (look !== 'word' && hint === 'time');
export const isFlag = ({ hint }: Sampled): boolean => hint === 'quality' || hint === 'validity';
export const isMeasure = (column: Sampled): boolean =>
  column.look === 'number' && !isClock(column) && column.hint !== 'id' && column.hint !== 'tag';
const isLabel = (column: Sampled): boolean => column.look === 'word' && !isFlag(column);
const isWhole = ({ texts }: Sampled): boolean => texts.every((text) => /^\d*$/.test(text));
const areUnits = ({ texts }: Sampled): boolean => unitShare([...new Set(texts)]) > 0.5;

/** The columns that have no role yet. */
class Pool {
  readonly rest: Set<Sampled>;

  constructor(private readonly all: readonly Sampled[]) {
    this.rest = new Set(all);
  }

  /** Takes the columns that an option names. */
  named(names: string | string[] | undefined): Sampled[] | undefined {
    if (names === undefined) return undefined;
    return [names].flat().map((name) => {
      const column = lookupByName(this.all)(name);
      if (!column)
        throw noColumn(
          name,
          this.all.map((each) => each.name),
        );
      this.rest.delete(column);
      return column;
    });
  }

  /** Takes the column that passes a test and is highest by each measure in turn, or the first of equals. */
  best(
    test: (column: Sampled) => boolean,
    ...measures: ((column: Sampled) => number | boolean)[]
  ): Sampled | undefined {
    const lead = (a: Sampled, b: Sampled): number =>
      measures.map((measure) => +measure(b) - +measure(a)).find(Boolean) ?? 0;
    const best = [...this.rest].filter(test).sort(lead).at(0);
    if (best) this.rest.delete(best);
    return best;
  }
}

/** Whether each tag's rows stand together and all cover some moment, as where each has its own times. */
function areOverlappingRuns(tag: Sampled, time: Sampled): boolean {
  const starts = tag.texts.flatMap((text, i) => (text === tag.texts[i - 1] ? [] : i));
  if (starts.length < 2 || starts.length > tag.levels) return false;
  const cells = new CellClassifier();
  const timeAt = (row: number): number =>
    isTime(cells.classify(time.texts[row]))
      ? (cells.time.date.dmy || cells.time.date.mdy) + cells.time.clock
      : cells.number[0];
  const spans = starts.map((start, k) => [
    timeAt(start),
    timeAt((starts.at(k + 1) ?? tag.texts.length) - 1),
  ]);
  return (
    Math.max(...spans.map((span) => Math.min(...span))) <
    Math.min(...spans.map((span) => Math.max(...span)))
  );
}

/** Gives columns their roles by how they depend on each other, or names the role that none can have. What is `given` holds. */
export function castColumns(
  columns: readonly Sampled[],
  given: LongOptions,
): Roles | 'tag' | 'time' | 'value' {
  const pool = new Pool(columns);
  const [givenTags, givenKeep, givenTime, givenValue, quality] = [
    given.tag,
    given.keep,
    given.time,
    given.value,
    given.quality,
  ].map((names) => pool.named(names));
  const time =
    givenTime?.[0] ??
    pool.best(
      isClock,
      (own) => own.look === 'time',
      (own) => own.levels > 1,
    );
  if (!time) return 'time';
  const value =
    givenValue?.[0] ??
    pool.best(
      (own) => isMeasure(own) || own.hint === 'value',
      (own) => own.hint === 'value' && own.levels > 1,
      (own) => own.look === 'number',
      (own) => !isWhole(own),
      (own) => own.levels,
    );
  if (!value) return 'value';
  const tag =
    givenTags?.[0] ??
    pool.best(
      (own) => own.hint === 'tag' || (isLabel(own) && distinct(time, own) > own.levels),
      (own) => distinct(time, own),
      (own) => own.hint === 'tag',
      (own) => !areUnits(own),
    );
  if (!tag) return 'tag';

  // What tells apart the rows of one tag and time is a sample's ID, or else more of the tag's name.
  const [tags, keep, rows] = [givenTags ?? [tag], givenKeep ?? [], time.texts.length];
  const tellsApart = (own: Sampled): boolean =>
    !givenKeep &&
    (isLabel(own) || own.hint === 'id') &&
    distinct(time, own) < rows &&
    !follows(own, [time, ...tags, ...keep]);
  for (let key; (key = pool.best(tellsApart, (own) => own.levels));) {
    const recurs = distinct(time, key) >= 2 * key.levels;
    (recurs && !givenTags && key.hint !== 'id' ? tags : keep).push(key);
  }
  const cells = distinct(time, ...keep, ...tags);
  const isShared = cells >= MIN_TAGS_A_TIME * distinct(time, ...keep);
  const isConcurrent = cells >= MIN_UNIQUE * rows && (isShared || areOverlappingRuns(tag, time));

  const isOfTag = (own: Sampled): boolean => follows(own, tags);
  const isOfSample = (own: Sampled): boolean => {
    if (givenKeep || isFlag(own) || own.look === 'blank' || !follows(own, [time, ...keep]))
      return false;
    if (own.hint === 'id') return own.levels === 1 || !isOfTag(own);
    return isShared && !isOfTag(own) && (own.look === 'time' || !isClock(own));
  };
  const unit = pool.best(
    (own) => own.hint === 'unit' || (isLabel(own) && isOfTag(own) && areUnits(own)),
    (own) => own.hint === 'unit',
  );
  const description = pool.best(
    (own) =>
      own.hint === 'description' ||
      (isLabel(own) && own.levels > 1 && isOfTag(own) && follows(tag, [own])),
    (own) => own.hint === 'description',
  );
  keep.push(...[...pool.rest].filter(isOfSample));
  const free = [...pool.rest].filter(
    (own) =>
      !keep.includes(own) && !isClock(own) && (isFlag(own) || own.look === 'word' || !isOfTag(own)),
  );
  if (!givenTags) tags.sort((a, b) => a.position - b.position);
  return { tags, time, value, quality: quality?.[0], unit, description, keep, free, isConcurrent };
}
