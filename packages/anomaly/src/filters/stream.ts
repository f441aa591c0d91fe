import { check, HmError, readNumber, readSaved, type Check } from '@hm/core';
import {
  REASONS,
  rulesCheck,
  startStages,
  type CompleteRules,
  type Reason,
  type Stage,
} from './rules.js';
import { readSeries, type Series, type Times, type Values } from './series.js';
import type { Block } from './watcher.js';

const ENVELOPE = { format: 'hm-filter-stream', version: 1 };
const BLOCK_SIZE = 512;

/** A filter at work on one series. However the series is cut up, the results are the same. */
export interface FilterStream {
  /** Judges the next value. */
  push(value: Values[number], time?: Times[number]): Reason;
  /** Judges the next values, and returns their codes: indices into `REASONS`, 0 where all is well. */
  mask(values: Values, times?: Times): Uint8Array;
  /** Judges the next values, and returns their scores: above 1 for a flag, `NaN` where missing. */
  score(values: Values, times?: Times): Float64Array;
  /** The rules and all that they remember, for {@link loadFilterStream}. */
  toJSON(): object;
}

export class RuleStream implements FilterStream {
  readonly #rules: CompleteRules;
  readonly #stages: readonly Stage[];
  readonly #countsSamples: boolean;
  readonly #needsTimes: boolean;
  readonly #codes = new Uint8Array(BLOCK_SIZE);
  readonly #block: Block = {
    count: 0,
    values: new Float64Array(BLOCK_SIZE),
    times: new Float64Array(BLOCK_SIZE),
    samples: new Float64Array(BLOCK_SIZE),
    scores: new Float64Array(BLOCK_SIZE),
  };
  #seen: number;

  constructor(rules: CompleteRules, stages = startStages(rules), seen = 0) {
    const clocks = [rules.frozen?.clock, rules.rate?.clock];
    this.#rules = rules;
    this.#stages = stages;
    this.#seen = seen;
    this.#countsSamples = clocks.includes('samples');
    this.#needsTimes = clocks.includes('time');
  }

  push(value: Values[number], time?: Times[number]): Reason {
    const block = this.#block;
    this.#checkTimes(time);
    block.values[0] = isFiniteNumber(value) ? value : readNumber(value, 'value', { missing: true });
    if (time !== undefined) block.times[0] = isFiniteNumber(time) ? time : readNumber(time, 'time');
    this.#judge(1);
    return REASONS[this.#codes[0]];
  }

  mask(values: Values, times?: Times): Uint8Array {
    const series = readSeries(values, times);
    const mask = new Uint8Array(series.values.length);
    this.#forEachBlock(series, (from, count) => {
      this.#judge(count);
      mask.set(this.#codes.subarray(0, count), from);
    });
    return mask;
  }

  score(values: Values, times?: Times): Float64Array {
    const series = readSeries(values, times);
    const scores = new Float64Array(series.values.length);
    for (let i = 0; i < scores.length; i++) if (Number.isNaN(series.values[i])) scores[i] = NaN;
    this.#forEachBlock(series, (from, count) => {
      this.#judge(count, scores.subarray(from));
    });
    return scores;
  }

  toJSON(): object {
    const memory = this.#stages.map(({ watcher }) => watcher.save?.() ?? null);
    return { ...ENVELOPE, rules: this.#rules, seen: this.#seen, memory };
  }

  #checkTimes(times: unknown): void {
    if (this.#needsTimes && times === undefined) {
      throw new HmError(
        'missing-value',
        'This filter measures durations or rates in time. Pass the times after the values.',
      );
    }
  }

  #forEachBlock({ values, times }: Series, visit: (from: number, count: number) => void): void {
    this.#checkTimes(times);
    for (let from = 0; from < values.length; from += BLOCK_SIZE) {
      const to = Math.min(from + BLOCK_SIZE, values.length);
      this.#block.values.set(values.subarray(from, to));
      if (times && this.#needsTimes) this.#block.times.set(times.subarray(from, to));
      visit(from, to - from);
    }
  }

  /** Runs the stages over the block, leaving each value's code, and its highest score if asked. */
  #judge(count: number, highest?: Float64Array): void {
    const block = this.#block;
    const { values, samples, scores } = block;
    const codes = this.#codes;
    const seen = this.#seen;
    block.count = count;
    this.#seen += count;
    for (let i = 0; i < count; i++) codes[i] = 0;
    if (this.#countsSamples) for (let i = 0; i < count; i++) samples[i] = seen + i;
    for (const { code, watcher, hides } of this.#stages) {
      watcher.scan(block);
      for (let i = 0; i < count; i++) {
        if (Number.isNaN(values[i])) continue;
        const score = scores[i];
        if (highest && score > highest[i]) highest[i] = score;
        if (score > 1) {
          codes[i] ||= code;
          if (hides) values[i] = NaN;
        }
      }
    }
  }
}

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

const streamCheck: Check<FilterStream> = (value, path) => {
  const { rules, seen, memory } = check.object({
    rules: rulesCheck,
    seen: check.integer({ min: 0 }),
    memory: check.list<unknown>(),
  })(value, path);
  const stages = startStages(rules);
  check.oneOf(stages.length)(memory.length, 'the length of memory');
  stages.forEach(({ watcher }, k) => watcher.restore?.(memory[k], `memory[${k}]`));
  return new RuleStream(rules, stages, seen);
};

/** Resumes a stream that `JSON.stringify` saved, from the text or the parsed object. */
export function loadFilterStream(saved: unknown): FilterStream {
  return readSaved(saved, ENVELOPE, streamCheck);
}
