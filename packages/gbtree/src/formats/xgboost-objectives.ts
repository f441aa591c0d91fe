import { EXPECTILE_GAP, type Link } from '../model/links.js';

/** How XGBoost treats one of its objectives. */
export interface XgboostObjective {
  readonly link: Link;
  /** The block of its parameters in a file, and XGBoost's defaults for them. */
  readonly blocks?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The block and key that hold what `Ensemble.objectiveParameters` does. */
  readonly parameter?: readonly [string, string];
}

const regression = { reg_loss_param: { scale_pos_weight: '1' } };
const ranking = { lambdarank_param: {}, lambda_rank_param: {} };

const OBJECTIVES: Readonly<Record<string, XgboostObjective>> = {
  'reg:squarederror': { link: 'identity', blocks: regression },
  'reg:linear': { link: 'identity', blocks: regression },
  'reg:squaredlogerror': { link: 'identity', blocks: regression },
  'reg:absoluteerror': { link: 'identity' },
  'reg:pseudohubererror': { link: 'identity', parameter: ['pseudo_huber_param', 'huber_slope'] },
  'reg:quantileerror': { link: 'identity', parameter: ['quantile_loss_param', 'quantile_alpha'] },
  'reg:expectileerror': {
    link: 'identity',
    parameter: ['expectile_loss_param', 'expectile_alpha'],
  },
  'reg:logistic': { link: 'logistic', blocks: regression },
  'binary:logistic': { link: 'logistic', blocks: regression },
  'binary:logitraw': { link: 'identity', blocks: regression },
  'binary:hinge': { link: 'step' },
  'multi:softprob': { link: 'softmax' },
  'multi:softmax': { link: 'argmax' },
  'count:poisson': { link: 'exp', blocks: { poisson_regression_param: { max_delta_step: '0.7' } } },
  'reg:gamma': { link: 'exp', blocks: regression },
  'reg:tweedie': { link: 'exp', parameter: ['tweedie_regression_param', 'tweedie_variance_power'] },
  'survival:cox': { link: 'exp' },
  'survival:aft': { link: 'exp', blocks: { aft_loss_param: {} } },
  'rank:pairwise': { link: 'identity', blocks: ranking },
  'rank:ndcg': { link: 'identity', blocks: ranking },
  'rank:map': { link: 'identity', blocks: ranking },
};

export function xgboostObjective(name: string): XgboostObjective | undefined {
  return Object.hasOwn(OBJECTIVES, name) ? OBJECTIVES[name] : undefined;
}

/** The margins of each output's `base_score`, in XGBoost's float32 arithmetic. */
export function float32Margins(scores: readonly number[], link: Link): number[] {
  const { fround } = Math;
  const marginOf = (score: number, k: number, all: number[]): number => {
    if (link === 'logistic') return -Math.log(fround(fround(1 / score) - 1));
    if (link === 'exp') return Math.log(score);
    if (link !== 'expectiles' || k === 0) return score;
    const least = fround(EXPECTILE_GAP);
    const gap = Math.max(fround(fround(score - all[k - 1]) - least), least);
    return gap + fround(Math.log(fround(-Math.expm1(-gap))));
  };
  return scores.map(fround).map((score, k, all) => fround(marginOf(score, k, all)) + 0);
}

/** From 3.2 XGBoost holds a logistic `base_score` this far from 0 and 1. */
export const heldProbability = (score: number): number => Math.min(Math.max(score, 1e-6), 1 - 1e-6);
