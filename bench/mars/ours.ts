// Times us on one case, in a process of its own, so that the first call and the memory are its own too.
import { fitMars, rollingForecast } from '@hm/mars';
import { time } from '../harness.js';
import { CASES, NORMAL } from './cases.js';
import { SWEEP } from './sweep.js';

export interface Timing {
  ms: number;
  rss: number;
  firstMs: number;
  megabytes: number;
}

const [{ data, settings, runs, rolling, ourInput }] = [...CASES, ...NORMAL, ...SWEEP].filter(
  ({ id }) => id === process.argv[2],
);
const { x: columns, y, weights } = data();
const x = ourInput?.(columns) ?? columns;

let rss = NaN;
function work(): void {
  if (rolling) {
    const { steps, ...window } = rolling;
    const { model } = rollingForecast(x, y, { ...settings, ...window, start: y.length - steps });
    rss = model?.rss ?? NaN;
  } else {
    ({ rss } = fitMars(x, y, { ...settings, weights }));
  }
}

const firstMs = time(work, 1, 0);
const megabytes = process.resourceUsage().maxRSS / 1024;
const repeats = Math.max(3, runs, Math.min(200, Math.round(5000 / firstMs)));
const ms = time(work, repeats, repeats >> 2);
console.log(JSON.stringify({ ms, rss, firstMs, megabytes } satisfies Timing));
