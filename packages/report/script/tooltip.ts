import { create } from './dom.js';

const box = create('div', { className: 'tip', role: 'status', hidden: true });
const ring = create('div', { className: 'ring', hidden: true });
document.body.append(box, ring);

const GAP = 12;

function place({ style }: HTMLElement, x: number, y: number): void {
  style.left = `${x + scrollX}px`;
  style.top = `${y + scrollY}px`;
}

/** Rings a point of the window, and shows some lines beside it: above it, where a finger hides nothing. */
export function showTip(lines: string[], x: number, y: number): void {
  box.replaceChildren(...lines.map((textContent) => create('div', { textContent })));
  box.hidden = ring.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = box;
  const room = document.documentElement.clientWidth;
  const left = x + GAP + width < room ? x + GAP : Math.max(4, x - GAP - width);
  place(box, left, y > height + GAP ? y - GAP - height : y + GAP);
  place(ring, x, y);
}

export function hideTip(): void {
  box.hidden = ring.hidden = true;
}

/** What a chart does when it is pointed at, and when a key is pressed on it. */
interface Reader {
  label: string;
  point: (event: PointerEvent) => void;
  keys: Partial<Record<string, () => void>>;
  leave: () => void;
}

/** Lets the mouse, a finger and the keyboard read a chart. What a finger shows stays until the next touch. */
export function listen(chart: HTMLElement, { label, point, keys, leave }: Reader): void {
  Object.assign(chart, { tabIndex: 0, role: 'group', ariaLabel: label });
  chart.addEventListener('pointermove', point);
  chart.addEventListener('pointerup', (event) => {
    // The chart that had the focus must put its tip away first.
    chart.focus({ preventScroll: true });
    point(event);
  });
  chart.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType !== 'touch') leave();
  });
  chart.addEventListener('pointercancel', leave);
  chart.addEventListener('blur', leave);
  chart.addEventListener('keydown', (event) => {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}

addEventListener('resize', hideTip);
