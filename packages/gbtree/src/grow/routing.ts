import type { Lane } from '../bin/lanes.js';
import { ABOVE_ALL } from '../float32.js';
import type { Split } from '../model/tree.js';
import type { Choice } from './split-finder.js';

const hasBit = (bits: readonly number[], bin: number): number => (bits[bin >> 5] >>> bin) & 1;

/** Fills in the side of each value of a lane's byte: 0 for left, 1 for right. */
export function fillSides(sides: Uint8Array, choice: Choice, lane: Lane): void {
  if (lane.codes) {
    for (let bin = 0; bin < lane.bins; bin++) sides[bin] = hasBit(choice.rightBins, bin);
  } else {
    sides.fill(0, 0, choice.bin + 1).fill(1, choice.bin + 1);
  }
  if (lane.hasMissing) sides[lane.bins] = choice.missingLeft ? 0 : 1;
  if (lane.binOf) sides.set(lane.binOf.map((bin) => sides[bin]));
}

/** The rule that sends raw values where `choice` sends their bins. */
export function ruleOf(
  choice: Choice,
  { cuts, codes }: Lane,
  levels: number,
): Pick<Split, 'threshold' | 'categories'> {
  if (!codes) return { threshold: cuts.at(choice.bin) ?? ABOVE_ALL, categories: undefined };
  const categories: number[] = [];
  for (let code = 0, bin = 0; code < levels; code++) {
    // A level without a bin was trained as missing.
    const right = codes[bin] === code ? hasBit(choice.rightBins, bin++) : !choice.missingLeft;
    if (right) categories.push(code);
  }
  return { threshold: 0, categories };
}
