import { listNames } from '@hm/core';
import type { Circumstances } from './model.js';
import type { DoubtKind, DoubtPolicy } from './policy.js';

/** `degraded`: forecast with doubts. `abstained`: the forecast is the last known value. */
export type Status = 'ok' | 'degraded' | 'abstained';

export interface Judgement {
  readonly status: Status;
  readonly reasons: string[];
  /** What the doubts multiply the interval's width by. */
  readonly widening: number;
}

const MAX_NAMED = 5;

/** A doubt is named if it is at least this share of the largest. */
const NAMED_SHARE = 0.25;

const SENTENCES: Record<DoubtKind, (tags: string) => string> = {
  missing: (tags) => `No usable recent value of ${tags}.`,
  outside: (tags) => `Far outside the training range: ${tags}.`,
  unseen: (tags) => `A value that training never saw: ${tags}.`,
  frozen: (tags) => `Unchanged for far longer than in training: ${tags}.`,
};

interface Context {
  readonly target: string;
  readonly policy?: DoubtPolicy;
  /** How far the loss of a tag moves the blend. */
  effectOf(tag: string): number;
  /** How far off the forecast may be for want of any result of its key, if its interval does not allow for that. */
  readonly keyDoubt: number;
}

/** Whether a forecast can be trusted, and if not, why. A doubt counts by how far it can move the forecast. */
export function judge(each: Circumstances, context: Context): Judgement {
  if (each.isStopped) {
    const reasons = ['The operating rule says that the plant is stopped.'];
    return { status: 'abstained', reasons, widening: 1 };
  }
  const { target, policy, keyDoubt } = context;
  const sizes = each.doubts.map(({ tag, kind }) =>
    policy ? policy.sizes[kind] * context.effectOf(tag) : 1,
  );
  // Independent doubts add as squares. A sensor without a policy takes every doubt seriously.
  const size = Math.hypot(...sizes);
  const matters = !policy || size > policy.matters * policy.error;
  const least = NAMED_SHARE * Math.max(...sizes);
  const named = matters ? each.doubts.filter((_, k) => sizes[k] >= least) : [];
  const reasons = Object.entries(SENTENCES).flatMap(([kind, sentence]) => {
    const tags = named.filter((doubt) => doubt.kind === kind).map(({ tag }) => tag);
    return tags.length > 0 ? sentence(listNames(tags, MAX_NAMED)) : [];
  });
  if (each.isStale) reasons.push(`No recent ${target} is known.`);
  else if (!Number.isNaN(each.doubted)) {
    reasons.push(
      `The last ${target} is far from those before it, and is not used until another bears it out.`,
    );
  }
  if (keyDoubt > 0) reasons.push(`No recent ${target} of this key is known.`);
  if (each.isShort) reasons.push('Too little history is known. Give rows from further back.');

  const isBeaten = !policy || Math.hypot(policy.error, size) > policy.baselineError;
  const abstains = each.isBlind && matters && isBeaten;
  return {
    status: abstains ? 'abstained' : reasons.length > 0 ? 'degraded' : 'ok',
    reasons,
    widening:
      policy && policy.error > 0 ? Math.hypot(1, size / policy.error, keyDoubt / policy.error) : 1,
  };
}
