import type { Term } from '../blocks.js';

export const REPORT_TERMS: Term[] = [
  ['Target', 'The column that is forecast.'],
  [
    'Event, result',
    'One cast, heat or sample to be forecast, and the value that was measured for it.',
  ],
  [
    'The test',
    'A replay of the latest events. Each was forecast from what was known at the time, and from nothing later.',
  ],
  ['Mean error', 'How far the forecast was off, up or down, on average.'],
  ['Range', 'The band about a forecast in which the result is expected.'],
  ['The last value', 'The latest result that was known. Repeating it is the simplest forecast.'],
  [
    'A tuned average',
    'An average of the earlier results, with the weights that did best before the test.',
  ],
  ['Input', 'A column that the model reads.'],
  [
    'Effect',
    'How far an input moved a forecast from the usual one. It shows what the model leans on, and is no proof of cause.',
  ],
  [
    'Blend',
    'The model is a weighted mean of several methods. Their shares follow their recent errors.',
  ],
  ['Key', 'What ties rows to an event, such as the number of the heat.'],
];

/** The parts of the names that the pipeline gives its features, each with the pattern that finds it. */
const FEATURE_TERMS: [RegExp, ...Term][] = [
  [
    /: last (known|minus)/,
    'last known, last',
    'The latest result that was known when the forecast was made.',
  ],
  [
    /: last change|before the last/,
    'last change',
    'The latest known result minus the one before it. “Change 1 before the last” is the step before that.',
  ],
  [/\[t-\d+]/, '[t-1], [t-2], …', 'The latest known result, the one before it, and so on.'],
  [/last target/, 'last target', 'The latest known result, or the event at which it was measured.'],
  [
    /short average/,
    'short average',
    'An average over the events with known results, in which each counts half as much as the next.',
  ],
  [
    /long average/,
    'long average',
    'An average over the events with known results, in which the weight halves every four.',
  ],
  [/longest average/, 'longest average', 'A nearly even average of the last few dozen results.'],
  [
    /recent swing/,
    'recent swing',
    'The mean step from one result to the next, over the last 4 steps.',
  ],
  [
    /usual swing/,
    'usual swing',
    'The mean step from one result to the next, over the last 24 steps.',
  ],
  [
    /steady state/,
    'steady state',
    'Where the target would settle, going by the present inputs alone.',
  ],
  [
    /similar events/,
    'similar events',
    'What the result was at the earlier events whose inputs were most like this one’s.',
  ],
  [
    /distance from recent/,
    'distance from recent events',
    'How unlike the earlier events this one’s inputs are.',
  ],
  [/events? back/, '3 events back', 'The input’s value three events before this one.'],
  [
    /: step from/,
    'step from 3 events back to 2',
    'How much the input rose from one of those events to the other, or to this one.',
  ],
  [/steps since/, 'steps since', 'The time since then, in units of the usual time between events.'],
  [/: spread/, 'spread', 'The standard deviation of the input over the usual time between events.'],
  [
    /, difference/,
    'difference',
    'The input’s value at the forecast, which may be a mean, minus the value named.',
  ],
  [
    /: summed|: rows/,
    'summed, rows',
    'The total of the input’s values in that time, and how many there were.',
  ],
  [
    /in this key/,
    'in this key',
    'So far in the same heat, cast or batch. “Known” counts its results, and “age” is the time since its latest row.',
  ],
  [
    /time of day: /,
    'time of day: sine, cosine',
    'The hour as a point on a circle, so that midnight joins up.',
  ],
];

/** What is needed to read the names of these features. */
export const termsIn = (features: readonly string[]): Term[] =>
  FEATURE_TERMS.filter(([pattern]) => features.some((name) => pattern.test(name))).map(
    ([, ...term]) => term,
  );
