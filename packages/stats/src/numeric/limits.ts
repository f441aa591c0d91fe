import { HmError } from '@hm/core';

/** The most inputs of a linear fit, whose memory grows with their square and time with their cube. */
const MAX_INPUTS = 2000;

export function refuseTooWide(owner: string, inputs: number): void {
  if (inputs <= MAX_INPUTS) return;
  throw new HmError(
    'limit-exceeded',
    `${owner} takes up to ${MAX_INPUTS} inputs, but x has ${inputs}. Select among them first.`,
  );
}

export const tooLarge = (): HmError =>
  new HmError('invalid-value', 'Some values are too large to fit. Remove sentinels such as 1e300.');

/** Refuses values whose squares overflow. */
export function refuseTooLarge(values: Float64Array): void {
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > 1e140) throw tooLarge();
}
