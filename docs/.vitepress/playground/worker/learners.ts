import { HmError } from '@hm/core';
import { fitGbtree, toXgboost } from '@hm/gbtree';
import { exportMars, fitMars, variableImportance } from '@hm/mars';
import type { Table } from '@hm/pipeline';
import type { Bar } from '@hm/report';
import type { Format, Settings } from '../protocol.js';
import type { Problem, Split } from './problem.js';

/** What the playground asks of either kind of model. */
export interface Fitted {
  predict(x: Table): Float64Array;
  /** Of the inputs that the model uses, the strongest first. */
  importance: Bar[];
  equation?: string;
  save(format: Format): BlobPart;
}

const ranked = (bars: Bar[]): Bar[] =>
  bars.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);

const noFormat = (format: Format): HmError =>
  new HmError('unsupported', `This kind of model cannot be saved as ${format}.`);

function mars(x: Table, y: Float64Array, { target, maxDegree, maxTerms }: Settings): Fitted {
  const model = fitMars(x, y, { maxDegree, maxTerms });
  return {
    predict: (rows) => model.predict(rows),
    importance: ranked(
      variableImportance(model).map(({ variable, rss }) => ({ name: variable, value: rss })),
    ),
    equation: model.equation(target),
    save(format) {
      if (format === 'xgboost') throw noFormat(format);
      return format === 'model' ? JSON.stringify(model) : exportMars(model, format);
    },
  };
}

function trees(x: Table, y: Float64Array, { rounds, maxDepth }: Settings): Fitted {
  const model = fitGbtree(x, y, { rounds, maxDepth, learningRate: 0.1 });
  const gains = Object.entries(model.importance('totalGain'));
  const most = Math.max(...gains.map(([, gain]) => gain));
  return {
    predict: (rows) => model.predict(rows),
    importance: ranked(gains.map(([name, gain]) => ({ name, value: (100 * gain) / most }))),
    save(format) {
      if (format === 'model') return JSON.stringify(model);
      if (format === 'xgboost') return toXgboost(model).slice();
      throw noFormat(format);
    },
  };
}

export function fitWindow({ settings, x, target }: Problem, { training }: Split): Fitted {
  const y = Float64Array.from(training, (row) => target.values[row]);
  return { mars, trees }[settings.learner](x.take(training), y, settings);
}
