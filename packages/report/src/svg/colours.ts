import { scale, type ColorScheme } from '@observablehq/plot';

// Okabe and Ito's palette, whose colours stay apart in each kind of colour blindness.
export const BLUE = '#0072b2';
export const ORANGE = '#e69f00';
export const GREEN = '#009e73';
export const VERMILION = '#d55e00';
export const PURPLE = '#cc79a7';
export const SKY = '#56b4e9';
export const GREY = '#8c8c8c';

/** The colour of the text around the chart, so that a dark page works too. */
export const INK = 'currentColor';

export const PALETTE = [BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY];

/** What a dark page shows in place of those that would be too dim or too bright on it. */
export const AT_NIGHT = { [BLUE]: '#3fa9f5', [SKY]: '#3779a6', [VERMILION]: '#f0803c' };

/** From values to the colours of a scheme. */
export function ramp(scheme: ColorScheme, domain: readonly number[]): (value: number) => string {
  const colours = scale({ color: { type: 'linear', scheme, domain, clamp: true } });
  return (value) => colours.apply(value) as string;
}
