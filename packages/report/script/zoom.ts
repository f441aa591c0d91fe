import { minIndex, range } from 'd3-array';
import { xOf, yOf, type Area } from '../src/svg/frame.js';
import { toSvg } from '../src/svg/layout.js';
import { drawTimeline, seriesOf, withRows, type Timeline } from '../src/svg/timeline.js';
import { formatMoment, formatNumber } from '../src/text/format.js';
import { create } from './dom.js';
import { hideTip, listen, showTip } from './tooltip.js';

/** Zooming stops at this many times, and a drag begins at this many pixels. */
const FEWEST = 8;
const DRAG = 10;

/** The time of a row, and each layer's value there. */
function readingOf({ times, clock, layers }: Timeline, row: number): string[] {
  const values = layers.flatMap((layer) => {
    if (layer.kind === 'flags') {
      return layer.points.some(([time]) => time === times[row]) ? layer.text : [];
    }
    const known = seriesOf(layer).flatMap((list) => (Number.isNaN(list[row]) ? [] : list[row]));
    const figures = known.map((value) => formatNumber(value, 15));
    return known.length > 0 ? `${layer.text}: ${figures.join(' to ')}` : [];
  });
  return [formatMoment(times[row], clock), ...values];
}

/** A timeline, drawn anew at the width that it has and for the rows that the reader picks. */
export class ZoomChart {
  readonly #timeline: Timeline;
  readonly #description: string;
  readonly #canvas = create('div', { className: 'canvas' });
  readonly #span = create('div', { className: 'span', hidden: true });
  readonly #buttons: [button: HTMLButtonElement, isIdle: () => boolean][];
  #area?: Area;
  /** The rows shown, the row that was last read, and where a drag began. */
  #first = 0;
  #count: number;
  #row = -1;
  #dragFrom?: number;

  /** @param json - What `page/figures.ts` wrote, with `null` for a missing value. */
  constructor(holder: HTMLElement, json: string) {
    this.#timeline = JSON.parse(json, (_, value: unknown) => value ?? NaN) as Timeline;
    this.#description = holder.querySelector('svg')?.ariaLabel ?? '';
    const all = (this.#count = this.#timeline.times.length);
    const zoom = (factor: number) => (): void => {
      const middle = this.#isShown(this.#row) ? this.#row : this.#first + this.#count / 2;
      const count = Math.max(FEWEST, this.#count * factor);
      this.#show(middle - count / 2, count);
    };
    const pan = (way: number) => (): void => {
      this.#show(this.#first + (way * this.#count) / 2, this.#count);
    };
    const step = (by: number) => (): void => {
      const next = this.#isShown(this.#row) ? this.#row + by : this.#first + Math.max(0, by - 1);
      const row = Math.max(0, Math.min(all - 1, next));
      if (!this.#isShown(row)) this.#show(row - this.#count / 2, this.#count);
      this.#read(row);
    };
    const reset = (): void => {
      this.#show(0, all);
    };
    const button = (textContent: string, onclick: () => void): HTMLButtonElement =>
      create('button', { textContent, onclick });
    this.#buttons = [
      [button('Zoom in', zoom(0.5)), () => this.#count <= FEWEST],
      [button('Zoom out', zoom(2)), () => this.#count === all],
      [button('Earlier', pan(-1)), () => this.#first === 0],
      [button('Later', pan(1)), () => this.#first + this.#count === all],
      [button('All', reset), () => this.#count === all],
    ];
    const tools = create('div', { className: 'tools' });
    const hint = create('span', { textContent: 'Point for values. Drag across to zoom.' });
    tools.append(...this.#buttons.map(([each]) => each), hint);
    holder.append(this.#canvas, tools);
    holder.classList.add('live');

    this.#canvas.addEventListener('dblclick', reset);
    this.#canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.#dragFrom = this.#pixelOf(event);
      this.#canvas.setPointerCapture(event.pointerId);
    });
    listen(this.#canvas, {
      label: 'Chart. The left and right arrow keys read its values; plus and minus zoom.',
      point: this.#point,
      keys: {
        ArrowLeft: step(-1),
        ArrowRight: step(1),
        Home: step(-all),
        End: step(all),
        '+': zoom(0.5),
        '=': zoom(0.5),
        '-': zoom(2),
        Escape: reset,
      },
      leave: () => {
        this.#dragFrom = undefined;
        this.#span.hidden = true;
        hideTip();
      },
    });
    // A chart that is folded away is drawn when it opens. Drawing changes the height, so it waits a frame.
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === width || contentRect.width === 0) return;
      width = contentRect.width;
      requestAnimationFrame(() => {
        this.#show(this.#first, this.#count);
      });
    }).observe(this.#canvas);
  }

  #isShown(row: number): boolean {
    return row >= this.#first && row < this.#first + this.#count;
  }

  #show(first: number, count: number): void {
    const whole = this.#timeline;
    const all = whole.times.length;
    this.#count = Math.min(all, Math.max(FEWEST, Math.round(count)));
    this.#first = Math.max(0, Math.min(all - this.#count, Math.round(first)));
    const rows = range(this.#first, this.#first + this.#count);
    const width = Math.max(240, this.#canvas.clientWidth);
    const drawn = drawTimeline(this.#count < all ? withRows(whole, rows) : whole, width);
    this.#area = drawn.area;
    this.#canvas.innerHTML = toSvg(drawn, this.#description);
    this.#canvas.append(this.#span);
    this.#span.hidden = true;
    hideTip();
    for (const [button, isIdle] of this.#buttons) button.ariaDisabled = String(isIdle());
  }

  #pixelOf({ clientX }: PointerEvent): number {
    const { left, width } = this.#canvas.getBoundingClientRect();
    return Math.max(0, Math.min(width, clientX - left));
  }

  #rowAt(pixel: number, area: Area): number {
    const shown = this.#timeline.times.slice(this.#first, this.#first + this.#count);
    return this.#first + minIndex(shown, (time) => Math.abs(xOf(area, time) - pixel));
  }

  readonly #point = (event: PointerEvent): void => {
    const area = this.#area;
    if (!area) return;
    const pixel = this.#pixelOf(event);
    const [from, to] = [this.#dragFrom ?? pixel, pixel].sort((a, b) => a - b);
    const isOver = event.type === 'pointerup';
    if (isOver) this.#dragFrom = undefined;
    if (isOver && to - from >= DRAG) {
      const first = this.#rowAt(from, area);
      this.#show(first, this.#rowAt(to, area) - first + 1);
      return;
    }
    this.#read(this.#rowAt(pixel, area));
    if (to - from >= DRAG) this.#mark(from, to, area);
  };

  #mark(from: number, to: number, { top, height }: Area): void {
    this.#span.style.cssText = `left:${from}px;width:${to - from}px;top:${top}px;height:${height}px`;
    this.#span.hidden = false;
  }

  #read(row: number): void {
    const area = this.#area;
    if (!area || !this.#isShown(row)) return;
    const { times, layers } = this.#timeline;
    this.#row = row;
    const x = xOf(area, times[row]);
    const value = layers
      .flatMap(seriesOf)
      .map((list) => list[row])
      .find(Number.isFinite);
    const y = value === undefined ? area.top + area.height : yOf(area, value);
    const { left, top } = this.#canvas.getBoundingClientRect();
    this.#mark(x, x, area);
    showTip(readingOf(this.#timeline, row), left + x, top + y);
  }
}
