import type { StepResponse } from '@hm/stats';
import { rounded } from '@hm/stats/internal';
import type { ControlResponse } from './state.js';

const events = (count: number): string => `${count} event${count === 1 ? '' : 's'}`;

const inUnit = (value: number, unit?: string): string =>
  [rounded(value), unit ?? []].flat().join(' ');

type Finding = Omit<ControlResponse, 'sentence'>;

/** @param settled - The events after which most of the effect is there. */
export function knownSentence(
  { column, unit, deadTime = 0, steps }: Finding,
  target: { column: string; unit?: string },
  settled: number,
): string {
  const { effect, lower, upper } = steps[steps.length - 1];
  const [least, most] = [lower, upper].map(Math.abs).sort((a, b) => a - b);
  const size = `${inUnit(Math.abs(effect), target.unit)} (90% interval ${rounded(least)} to ${rounded(most)})`;
  const begins = deadTime === 0 ? 'at once' : `after ${events(deadTime)}`;
  const ends = settled > deadTime ? `, and most of it is there after ${events(settled)}` : '';
  return `Raising ${column} by ${inUnit(1, unit)} ${effect > 0 ? 'raises' : 'lowers'} ${target.column} by ${size}. The effect begins ${begins}${ends}.`;
}

export function unknownSentence(
  { column, unit, stepTest }: Finding & Required<Pick<Finding, 'stepTest'>>,
  target: string,
  { doubt = 'weak', follows }: Pick<StepResponse, 'doubt' | 'follows'>,
): string {
  const because = {
    short: 'there are too few results',
    still: 'it has hardly been moved',
    rule: `its moves follow ${follows ?? target} by a fixed rule`,
    weak: 'no effect of its own moves stands out from the noise',
    mirror: `what stands out may be only how it is moved in answer to ${target}`,
    sign: 'the data point against the sign that the config gives',
  };
  const hint = [
    follows !== undefined && ` If it is ${follows} that follows ${column}, ignore that column.`,
    doubt === 'mirror' && ' Its "sign" in the config may settle that.',
  ]
    .filter(Boolean)
    .join('');
  const { size, moves, hold } = stepTest;
  return `The data cannot tell what ${column} does to ${target}: ${because[doubt]}.${hint} A step test would: move it by ${inUnit(size, unit)}, up and down in turn, ${moves} times, at moments fixed beforehand, and hold each for ${events(hold)} or more.`;
}
