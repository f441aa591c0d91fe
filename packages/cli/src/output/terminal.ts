/** Where a command writes: results to `out`, progress and warnings to `err`. */
export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
}

export const processTerminal: Terminal = {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
};

/** Text from a user's file as one line that cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
