// Draws the README's picture: tsx bench/report/picture.ts docs/public/forecast.svg
import { writeFileSync } from 'node:fs';
import { forecastChart } from '@hm/report';
import { evaluateFurnace } from './furnace.js';

const { predictions, level } = (await evaluateFurnace({ days: 75 })).test;
const options = {
  name: 'Silicon, simulated furnace',
  unit: '%',
  width: 820,
  height: 260,
  background: 'white',
};
writeFileSync(process.argv[2], `${forecastChart({ ...predictions, level }, options)}\n`);
