// Fits boosted trees until later heats stop gaining, and explains one forecast with SHAP.
import { fitGbtree } from '@hm/gbtree';
import { Table } from '@hm/pipeline';
import { simulateRoute } from '../torpedo-route.js';

const { x, temperature } = simulateRoute(4000);
const heats = Table.fromColumns(x);

const trees = fitGbtree(heats.slice(0, 3000), temperature.subarray(0, 3000), {
  rounds: 1000,
  learningRate: 0.05,
  maxDepth: 3,
  evalSets: [{ name: 'later', x: heats.slice(3000), y: temperature.subarray(3000) }],
  earlyStoppingRounds: 30,
});
console.log(`Kept ${trees.rounds} trees.`);

const latest = heats.slice(-1);
const shares = trees.shap(latest);
console.log(`The latest heat: ${trees.predict(latest)[0].toFixed(1)} °C, made up of`);
[...heats.names, 'the average'].forEach((name, j) => {
  console.log(`${shares[j].toFixed(1).padStart(8)}  ${name}`);
});
