import { minIndex } from 'd3-array';
import { hideTip, listen, showTip } from './tooltip.js';

interface Tip {
  at: DOMPoint;
  text: string;
}

/** The pointer reads the nearest point within this many pixels. */
const REACH = 80;

/** The tips that `svg/panel.ts` wrote into the drawing that is shown, at their places in the window. */
function tipsOf(chart: HTMLElement): Tip[] {
  return [...chart.querySelectorAll('metadata')].flatMap(({ parentNode, textContent }) => {
    const panel = parentNode as SVGGraphicsElement;
    const toWindow = panel.getClientRects().length > 0 && panel.getScreenCTM();
    if (!toWindow) return [];
    return textContent.split('\n').map((line) => {
      const [x, y, ...words] = line.split(' ');
      const at = new DOMPoint(Number(x), Number(y)).matrixTransform(toWindow);
      return { at, text: words.join(' ') };
    });
  });
}

/** Shows the value of the point that is nearest the pointer, or that the arrow keys have come to. */
export function addTips(chart: HTMLElement): void {
  let current = -1;
  const show = (tips: Tip[], index: number): void => {
    if (tips.length === 0) return;
    current = Math.max(0, Math.min(tips.length - 1, index));
    const { at, text } = tips[current];
    showTip([text], at.x, at.y);
  };
  const step = (by: number) => (): void => {
    show(tipsOf(chart), current + by);
  };
  listen(chart, {
    label: 'Chart. The left and right arrow keys read its values.',
    point({ clientX, clientY }) {
      const tips = tipsOf(chart);
      const distances = tips.map(({ at }) => Math.hypot(at.x - clientX, at.y - clientY));
      const nearest = minIndex(distances);
      if (distances[nearest] <= REACH) show(tips, nearest);
      else hideTip();
    },
    keys: {
      ArrowLeft: step(-1),
      ArrowRight: step(1),
      Home: step(-Infinity),
      End: step(Infinity),
      Escape: hideTip,
    },
    leave: hideTip,
  });
}
