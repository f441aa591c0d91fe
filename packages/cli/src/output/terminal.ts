/** Where a command writes: results to `out`, notes and warnings to `err`. */
export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
  /** Shows what is going on, in place of what it showed before. Empty text clears it. */
  status?: (text: string) => void;
}

/** The part of a stream that a terminal needs. */
interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

const CLEAR_LINE = '\r\u001b[K';

/** A terminal on two streams. Progress is drawn only where `err` is a screen. */
export function streamTerminal(out: Stream, err: Stream): Terminal {
  const isScreen = err.isTTY && process.env.TERM !== 'dumb';
  let shown = '';
  const status = (text: string): void => {
    if (!isScreen || text === shown) return;
    shown = text;
    // A line that wraps cannot be cleared.
    err.write(CLEAR_LINE + printable(text).slice(0, (err.columns || 80) - 1));
  };
  const writeTo = (stream: Stream) => (text: string) => {
    status('');
    stream.write(text);
  };
  return { out: writeTo(out), err: writeTo(err), status };
}

export const processTerminal = streamTerminal(process.stdout, process.stderr);

/** Control characters but the line break, and the marks that turn the direction of text. */
export const STEERING = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a user's file as one line that cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(STEERING, '\ufffd');
}

/** The same, for text whose line breaks are our own. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

/** Prints lines of a result. */
export function say(terminal: Terminal, ...lines: string[]): void {
  terminal.out(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Says what was done unasked. */
export function note(terminal: Terminal, text: string): void {
  terminal.err(`note: ${printable(text)}\n`);
}

/** Says what the user should act on. */
export function warn(terminal: Terminal, text: string): void {
  terminal.err(`warning: ${printable(text)}\n`);
}
