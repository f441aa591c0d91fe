// Predicts with the model that python-model.py saved. Python is no longer needed.
//   tsx examples/jobs/python-model.ts MODEL
import { readFile } from 'node:fs/promises';
import { loadXgboost } from '@hm/gbtree';

const [path = 'xgboost.json'] = process.argv.slice(2);

const model = loadXgboost<'wind' | 'coke'>(await readFile(path));
console.log(model.predictOne({ wind: 5100, coke: 385 }));
