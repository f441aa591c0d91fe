import type { Expression, Membership } from './tree.js';

/** How a language writes each part of the tree. Arguments are already printed. */
export interface Syntax {
  number(value: number, exact?: boolean): string;
  input(index: number): string;
  positive(of: string): string;
  exp(of: string): string;
  clamp(of: string, min: string, max: string): string;
  /** 1 where the input's being missing is as `isMissing` says, and else 0. */
  gap(index: number, isMissing: boolean): string;
  membership(index: number, membership: Membership): string;
  /** A short form for a rounded hinge. Without one, it is spelt out. */
  smooth?(of: string, left: string, right: string): string;
  /** What goes before the sign of each of the model's terms. */
  readonly termBreak: string;
  /** These three default to `a * b`, `a / b` and `(a)`. */
  readonly times?: string;
  quotient?(top: string, bottom: string): string;
  group?(inner: string): string;
}

export function print(tree: Expression, syntax: Syntax): string {
  /** `isTop` holds down to the first sum, whose parts are the model's terms. */
  function write(node: Expression, isTop = false): string {
    switch (node.op) {
      case 'number':
        return syntax.number(node.value, node.exact);
      case 'input':
        return syntax.input(node.index);
      case 'sum': {
        const gap = isTop ? syntax.termBreak : ' ';
        const rest = node.rest.map(([sign, part]) => `${gap}${sign} ${write(part)}`);
        return write(node.first) + rest.join('');
      }
      case 'product':
        return node.factors.map(operand).join(syntax.times ?? ' * ');
      case 'quotient':
        return (
          syntax.quotient?.(write(node.top), write(node.bottom)) ??
          `${operand(node.top)} / ${operand(node.bottom)}`
        );
      case 'positive':
      case 'exp':
        return syntax[node.op](write(node.of, isTop && node.op === 'exp'));
      case 'clamp':
        return syntax.clamp(
          write(node.of, isTop),
          syntax.number(node.min),
          syntax.number(node.max),
        );
      case 'smooth': {
        const [left, right] = node.sides.map((side) => syntax.number(side, true));
        return syntax.smooth?.(write(node.of), left, right) ?? operand(node.inFull);
      }
      case 'missing':
      case 'present':
        return syntax.gap(node.index, node.op === 'missing');
      case 'in':
        return syntax.membership(node.index, node);
    }
  }
  function operand(node: Expression): string {
    const text = write(node);
    return node.op === 'sum' ? (syntax.group?.(text) ?? `(${text})`) : text;
  }
  return write(tree, true);
}
