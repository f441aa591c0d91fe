import { check, type Check, type Migration } from '@hm/core';
import type { Reading } from '../features/family.js';
import { partCheck } from '../plan/saved.js';

type Fields = Record<string, unknown>;

const fields = partCheck as Check<Fields>;
const list = /* @__PURE__ */ check.array(fields);
const number = /* @__PURE__ */ check.number();

/** The constants that version 1 applied at prediction, and which later versions save. */
const VERSION_1 = {
  memory: 32,
  baseDecay: 0.9,
  analogues: { farthest: 6, near: 0.1, recency: 0.95 },
  staleAges: 3,
  drift: 1.3,
  mostMissing: 0.1,
};

/** Version 1 read a signal or a built-in series `at` a moment. Each pair that it used is now a kind. */
function readingOf(
  { signal, builtIn, at = 'now', n }: Fields,
  design: Fields,
): Partial<Reading> | Fields {
  const moment = check.string(at, 'at');
  if (builtIn === undefined) {
    const kinds: Fields = {
      now: 'value',
      lag: 'lagged',
      known: 'atLastResult',
      average: 'average',
    };
    return { kind: kinds[moment], signal, n };
  }
  if (builtIn === 'target') return { kind: moment === 'average' ? 'resultAverage' : 'result', n };
  if (builtIn === 'time') return { kind: 'age', n };
  if (builtIn === 'base') {
    return { kind: 'base', settings: { decay: VERSION_1.baseDecay, median: design.fallback } };
  }
  if (builtIn !== 'analogue' && builtIn !== 'novelty') return { kind: builtIn, n };
  return { kind: builtIn, settings: VERSION_1.analogues, weights: design.scales };
}

function featureOf({ of, minus, ...feature }: Fields, design: Fields): Fields {
  const first = fields(of, 'of');
  const second = minus === undefined ? undefined : readingOf(fields(minus, 'minus'), design);
  // An age was the event's time minus an earlier one.
  if (first.builtIn === 'time') return { ...feature, of: second };
  return { ...feature, of: readingOf(first, design), minus: second };
}

function planOf(plan: Fields, config: Fields): Fields {
  const timed = list(plan.tags, 'plan.tags')
    .filter(({ timing }) => fields(timing, 'timing').time !== undefined)
    .map(({ name }) => name);
  const { weight } = fields(config.target, 'config.target');
  return {
    ...plan,
    target: { ...fields(plan.target, 'plan.target'), weight },
    // A column with times of its own is not known just because its row is.
    signals: list(plan.signals, 'plan.signals').map((signal) =>
      timed.includes(signal.tag) ? { ...signal, ownRow: undefined } : signal,
    ),
    keysOverlap: false,
    keyGap: plan.keysRepeat ? plan.longestGap : 0,
    memory: VERSION_1.memory,
  };
}

function guardOf({ watched, usualAge, level }: Fields): Fields {
  const fallback = level === undefined ? undefined : fields(level, 'design.level');
  return {
    watched: list(watched, 'design.watched').map(({ missing, ...watch }) => ({
      ...watch,
      isReliable: number(missing, 'missing') <= VERSION_1.mostMissing,
    })),
    staleAfter: VERSION_1.staleAges * number(usualAge, 'design.usualAge'),
    fallback: fallback && {
      model: fallback.state,
      spread: VERSION_1.drift * number(fallback.spread, 'design.level.spread'),
      memory: fallback.memory,
    },
  };
}

/** Huber's `threshold` has become `huberDelta`. */
function memberOf({ options, ...member }: Fields): Fields {
  const { threshold, ...others } = fields(options, 'options');
  const isRenamed = member.learner === 'huber' && threshold !== undefined;
  return { ...member, options: isRenamed ? { ...others, huberDelta: threshold } : options };
}

export const fromVersion1: Migration = ({ trainedUntil, opening, closing, ...state }) => {
  const design = fields(state.design, 'design');
  const { joint, steady, encoders } = design;
  const features = list(design.features, 'design.features').map((each) => featureOf(each, design));
  return {
    ...state,
    plan: planOf(fields(state.plan, 'plan'), fields(state.config, 'config')),
    design: { joint, steady, base: readingOf({ builtIn: 'base' }, design), features, encoders },
    guard: guardOf(design),
    members: list(state.members, 'members').map(memberOf),
    policy: {},
    baselineIntervals: [],
    trained: { time: trainedUntil, opening, closing },
  };
};
