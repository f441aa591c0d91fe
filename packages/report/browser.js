// Bundlers put this in the place of linkedom: a page has a DOM of its own.
export const { DOMParser } = globalThis;
