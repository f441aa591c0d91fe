// Fits in the worker, and posts its progress and then the saved model. fitMars works alike.
import { fitGbtree, type Columns, type Progress } from '@hm/gbtree';

export interface Task {
  x: Columns;
  y: Float64Array;
  rounds: number;
}

export type Reply = { progress: Progress } | { saved: string };

const reply = (message: Reply): void => {
  postMessage(message);
};

onmessage = ({ data: { x, y, rounds } }: MessageEvent<Task>) => {
  const onProgress = (progress: Progress): void => {
    reply({ progress });
  };
  reply({ saved: JSON.stringify(fitGbtree(x, y, { rounds, learningRate: 0.1, onProgress })) });
};
