import { strFromU8 } from 'fflate';
// @ts-expect-error -- saxen has no types.
import { decode, Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

/** Takes an XML part's events. Names come without their prefix; attributes are parsed on request. */
export interface Visitor {
  open: (name: string, attributes: () => Attributes) => void;
  close?: (name: string) => void;
  text?: (text: string) => void;
}

interface Saxen {
  on(event: string, handler: (value: string, second: never) => void): void;
  parse(xml: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Walks a part of a workbook. One that is absent is empty. */
export function visit(part: Uint8Array | undefined, { open, close, text }: Visitor): void {
  if (!part) return;
  const parser = new (Parser as new () => Saxen)();
  parser.on('openTag', (name, attributes: () => Attributes) => {
    open(localName(name), attributes);
  });
  if (close)
    parser.on('closeTag', (name) => {
      close(localName(name));
    });
  if (text) {
    parser.on('text', (value, decode: (value: string) => string) => {
      text(decode(value));
    });
    parser.on('cdata', text);
  }
  parser.parse(strFromU8(part));
}

/** The attributes of each element of one name, within the element `parent` if that is given. */
export function elementsOf(
  part: Uint8Array | undefined,
  wanted: string,
  parent?: string,
): Attributes[] {
  const found: Attributes[] = [];
  let isInside = parent === undefined;
  visit(part, {
    open(name, attributes) {
      if (name === parent) isInside = true;
      if (name !== wanted || !isInside) return;
      found.push(
        Object.fromEntries(
          Object.entries(attributes()).map(([key, value = '']) => [
            localName(key),
            (decode as (text: string) => string)(value),
          ]),
        ),
      );
    },
    close(name) {
      if (name === parent) isInside = false;
    },
  });
  return found;
}
