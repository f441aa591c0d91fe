/** A quote that is still open this near the end of a piece may close in the next. */
const MAX_OPEN = 1 << 15;

const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

/** Quotes that people type into cells, and that some programs write out as they are: a ditto mark, or `"A" ladle`. */
export class StrayQuotes {
  readonly #ditto: RegExp;
  readonly #cell: RegExp;

  constructor(
    private readonly delimiter: string,
    /** The number of cells in a row. */
    private readonly width: number,
  ) {
    const mark = delimiter.replace(/\W/g, (char) => (char < '~' ? `\\${char}` : char));
    const [start, end] = [`(?<=^|${mark})`, `(?=${mark}|$)`];
    this.#ditto = new RegExp(`"(?<=(?:^|${mark})")${end}`, 'm');
    this.#cell = new RegExp(
      `${start}"(?:([^"]*(?:""[^"]*)*)"(?= *${end})|${end}|[^"\\n]*"(?!").*?${end})`,
      'gm',
    );
  }

  mayHaveDitto(text: string): boolean {
    return this.#ditto.test(text);
  }

  /** The text with each such cell quoted properly. */
  mend(text: string, isLast: boolean): string {
    const { delimiter, width } = this;
    let isOpen = false;
    return text.replace(this.#cell, (cell, inside: string | undefined, at: number) => {
      if (inside === undefined) {
        const mayClose = !isLast && text.length - at < MAX_OPEN;
        isOpen ||=
          mayClose &&
          !text
            .slice(at + 1)
            .replaceAll('""', '')
            .includes('"');
        return isOpen ? cell : quoted(cell);
      }
      // A ditto mark and the next quote look like one quoted cell, but their lines are whole rows as they are.
      const edges = [delimiter, '\n'];
      if (isOpen || !edges.some((edge) => inside.startsWith(edge))) return cell;
      const end = text.indexOf('\n', at + cell.length);
      const lines = text
        .slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
        .split('\n');
      const widths = lines.filter(Boolean).map((line) => line.split(delimiter).length);
      const areRows = lines.length > 1 ? widths.every((own) => own >= width) : widths[0] === width;
      const closing = edges.some((edge) => inside.endsWith(edge)) ? quoted('"') : '"';
      return areRows ? quoted('"') + inside + closing : cell;
    });
  }
}
