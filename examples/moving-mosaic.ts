// Figure S1 of the temperature paper, on simulated heats: its mosaic as the window moves.
//   tsx examples/moving-mosaic.ts mosaic.html
import { writeFileSync } from 'node:fs';
import { paperSettings, responseCurves, responseSurfaces, RollingMars } from '@hm/mars';
import { mosaicChart } from '@hm/report';
import { ROUTE_LIMITS, simulateRoute } from './torpedo-route.js';

const [out = 'mosaic.html'] = process.argv.slice(2);
const HEATS_A_FRAME = 500;

const { x, temperature } = simulateRoute();
const live = new RollingMars(paperSettings);
const frames: string[] = [];
temperature.forEach((result, heat) => {
  live.observe(Object.fromEntries(Object.entries(x).map(([name, v]) => [name, v[heat]])), result);
  const model = (heat + 1) % HEATS_A_FRAME === 0 && live.model;
  if (!model) return;
  const variables = ['initialTemperature', 'holdingHours', 'emptyTorpedoHours'];
  const mosaic = {
    curves: responseCurves(model, { variables }),
    surfaces: responseSurfaces(model, { variables }),
    range: ROUTE_LIMITS.target,
  };
  const chart = mosaicChart(mosaic, { name: 'Temperature', unit: '°C' });
  frames.push(`<figure hidden><p>After ${heat + 1} simulated heats</p>${chart}</figure>`);
});

writeFileSync(
  out,
  `<!doctype html><meta charset="utf-8"><title>The mosaic as the window moves</title>
${frames.join('\n')}
<script>
  const frames = document.querySelectorAll('figure');
  let shown = 0;
  setInterval(() => {
    frames.forEach((frame, i) => (frame.hidden = i !== shown));
    shown = (shown + 1) % frames.length;
  }, 400);
</script>
`,
);
