/* global document, getComputedStyle, NodeFilter, requestAnimationFrame */

export const WIDTHS = [390, 820, 1280];

/** Narrower and wider than Helvetica. Each list ends in a family that every machine has. */
export const FONTS = {
  narrow: "'Liberation Sans Narrow', 'Arial Narrow', 'DejaVu Sans Condensed', serif",
  wide: "'DejaVu Sans', Verdana, sans-serif",
};

/** Sets all text but code in one font. */
export const setFont = (page, family) =>
  page.addStyleTag({
    content: `:not(pre, pre *, code, code *) { font-family: ${family} !important; }
      * { transition: none !important; }`,
  });

/**
 * Runs in the page, and lists what is wrong with it as it stands: sideways scrolling, charts that
 * overlap, and text that is under 10 px, faint, cut off or on other text. Text that can be scrolled
 * into view is not cut off. What matches the selector `skip` is passed over.
 */
export async function faultsInPage(skip) {
  // Whatever follows the page's size has redrawn after two frames.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const root = document.documentElement;
  const faults = new Set();
  if (root.scrollWidth > root.clientWidth) faults.add(`the page is ${root.scrollWidth} px wide`);

  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const cached = (work, known = new Map()) => {
    return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
  };
  const rgbaOf = cached((colour) => {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].map((part) => part / 255);
  });
  const over = (colour, ground) => {
    const rgba = rgbaOf(colour);
    return ground.map((part, k) => part + rgba[3] * (rgba[k] - part));
  };
  const luminance = (rgb) =>
    rgb.reduce((sum, part, k) => sum + [0.2126, 0.7152, 0.0722][k] * part ** 2.2, 0.05);

  /** What an element hands down: the colour behind it, the edges that cut it, and what it moves with. */
  const contextOf = cached((element) => {
    const style = getComputedStyle(element);
    const page = { left: 0, right: root.clientWidth, top: -Infinity, bottom: Infinity };
    const outer =
      element === root
        ? { ground: [1, 1, 1], clip: page, layer: root }
        : contextOf(element.parentElement);
    let { layer } = outer;
    const clip = { ...outer.clip };
    if (['fixed', 'sticky'].includes(style.position)) layer = element;
    for (const [overflow, from, to] of [
      [style.overflowX, 'left', 'right'],
      [style.overflowY, 'top', 'bottom'],
    ]) {
      if (overflow === 'visible' || [root, document.body].includes(element)) continue;
      const box = element.getBoundingClientRect();
      const scrolls = ['auto', 'scroll'].includes(overflow);
      if (scrolls) layer = element;
      clip[from] = scrolls ? -Infinity : Math.max(clip[from], box[from]);
      clip[to] = scrolls ? Infinity : Math.min(clip[to], box[to]);
    }
    return { style, clip, layer, ground: over(style.backgroundColor, outer.ground) };
  });
  const isShown = (element) => {
    if (skip && element.closest(skip)) return false;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    // Text for screen readers alone lies in a box of one pixel.
    const { left, right, top, bottom } = contextOf(element).clip;
    return right - left > 1 && bottom - top > 1;
  };

  const boxes = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    const name = `"${node.data.trim().slice(0, 40)}"`;
    if (!/[^\s\u200b]/.test(node.data) || !isShown(element)) continue;
    range.selectNodeContents(node);
    const chart = element.ownerSVGElement;
    // A range's box takes no account of an SVG line's `textLength`.
    const lines = [...(chart ? element : range).getClientRects()].filter(({ width }) => width > 0);
    if (lines.length === 0) continue;
    const { style, clip, layer, ground } = contextOf(element);
    const { a, b } = chart ? element.getScreenCTM() : { a: 1, b: 0 };
    const size = parseFloat(style.fontSize) * Math.hypot(a, b);
    if (size < 9.95) faults.add(`${name} is ${size.toFixed(1)} px`);
    const shades = [over(chart ? style.fill : style.color, ground), ground].map(luminance);
    const isDimmed = element.closest(':disabled') || rgbaOf(style.color)[3] === 0;
    if (!isDimmed && Math.max(...shades) < 3 * Math.min(...shades)) faults.add(`${name} is faint`);
    // A line's box is higher than its letters, so it is trimmed across the way that it runs.
    const [trimX, trimY] = Math.abs(b) > Math.abs(a) ? [size / 4, 0.5] : [0.5, size / 4];
    for (const line of lines) {
      const [left, right] = [line.left + trimX, line.right - trimX];
      const [top, bottom] = [line.top + trimY, line.bottom - trimY];
      const room = [left - clip.left, clip.right - right, top - clip.top, clip.bottom - bottom];
      if (Math.min(...room) < -1.5) faults.add(`${name} is cut off`);
      // Slanted text has no upright box to compare.
      const isSlanted = Math.min(Math.abs(a), Math.abs(b)) > 0.1;
      if (!isSlanted) boxes.push({ name, node, chart, layer, left, right, top, bottom });
    }
  }
  for (const node of [...document.querySelectorAll('svg[role=img]')].filter(isShown)) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const { clip, layer } = contextOf(node.parentElement);
    const name = `the chart "${node.getAttribute('aria-label')}"`;
    if (left < clip.left - 1 || right > clip.right + 1) faults.add(`${name} is cut off`);
    boxes.push({ name, node, layer, left, right, top, bottom });
  }

  boxes.sort((one, other) => one.top - other.top);
  boxes.forEach((one, i) => {
    for (let j = i + 1; j < boxes.length && boxes[j].top < one.bottom - 1; j++) {
      const other = boxes[j];
      const isOwn = one.node === other.node || one.node === other.chart || one.chart === other.node;
      if (isOwn || one.layer !== other.layer) continue;
      if (Math.min(one.right - other.left, other.right - one.left) > 1) {
        faults.add(`${one.name} overlaps ${other.name}`);
      }
    }
  });
  return [...faults];
}

/**
 * Tries an open page at each width, light and dark, in a narrow and a wide font. Each fault is
 * listed once, with the first setting that showed it. `settle` waits for a page that takes longer
 * to follow its size.
 *
 * @example
 * expect(await layoutFaults(page, { skip: '.tooltip' })).toEqual([]);
 */
export async function layoutFaults(page, { widths = WIDTHS, skip, settle } = {}) {
  const faults = new Map();
  for (const [font, family] of Object.entries(FONTS)) {
    await setFont(page, family);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      for (const width of widths) {
        await page.setViewportSize({ width, height: 800 });
        await settle?.();
        for (const fault of await page.evaluate(faultsInPage, skip)) {
          if (!faults.has(fault)) faults.set(fault, `${width} px, ${colorScheme}, ${font} font`);
        }
      }
    }
  }
  return [...faults].map(([fault, setting]) => `${setting}: ${fault}`);
}
