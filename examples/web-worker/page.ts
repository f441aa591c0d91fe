// A page that stays free while it fits simulated casts. Serve this folder with Vite or the like.
import { loadGbtree } from '@hm/gbtree';
import type { Reply, Task } from './worker.js';

const wind = Float64Array.from({ length: 20_000 }, (_, i) => 4000 + 200 * Math.sin(i * i));
const silicon = wind.map((value) => 0.4 + 0.002 * Math.max(0, value - 4000));

const [rounds] = document.getElementsByTagName('input');
const [fit, cancel] = document.getElementsByTagName('button');
const [bar] = document.getElementsByTagName('progress');
const [output] = document.getElementsByTagName('output');
let worker: Worker | undefined;

/** A worker that is fitting reads no messages, so the way to cancel is to end it. */
function stop(words: string): void {
  worker?.terminate();
  output.value = words;
}

fit.onclick = () => {
  stop('Fitting');
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = ({ message }) => {
    stop(message);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('progress' in data) bar.value = data.progress.done / data.progress.total;
    else {
      const forecast = loadGbtree<'wind', number>(data.saved).predictOne({ wind: 4100 });
      stop(`Silicon at a wind of 4,100: ${forecast.toFixed(2)}`);
    }
  };
  worker.postMessage({ x: { wind }, y: silicon, rounds: rounds.valueAsNumber } satisfies Task);
};

cancel.onclick = () => {
  stop('Cancelled');
};
