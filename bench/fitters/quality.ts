import { fileURLToPath } from 'node:url';
import { fitGbtreeClassifier, type Classifier } from '@hm/gbtree';
import { fitMarsClassifier } from '@hm/mars';
import { runPeer } from '../harness.js';

const FOLDS = 5;

/** A public set, with the peer's out-of-fold probabilities, row-major. */
interface PublicSet {
  name: string;
  x: number[][];
  y: number[];
  peer: number[];
}

/** Out-of-fold log losses, ours and the peer's on the same folds. */
export interface Comparison {
  name: string;
  rows: number;
  classes: number;
  ours: number;
  peer: number;
}

function compare(
  command: string,
  script: string,
  fit: (x: number[][], y: number[]) => Classifier<number>,
): Comparison[] {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return (runPeer(command, [path, String(FOLDS)]) as PublicSet[]).map(({ name, x, y, peer }) => {
    const [rows, classes] = [y.length, peer.length / y.length];
    const models = Array.from({ length: FOLDS }, (_, fold) => {
      const isKept = (_: unknown, row: number): boolean => row % FOLDS !== fold;
      return fit(x.filter(isKept), y.filter(isKept));
    });
    const ours = x.flatMap((row, i) => [...models[i % FOLDS].predictProbabilities([row])]);
    const logLoss = (chances: number[]): number =>
      y.reduce((sum, k, i) => sum - Math.log(Math.max(chances[i * classes + k], 1e-15)), 0) / rows;
    return { name, rows, classes, ours: logLoss(ours), peer: logLoss(peer) };
  });
}

export const treesBesideXgboost = (): Comparison[] =>
  compare('python3', 'quality.py', fitGbtreeClassifier);

export const marsBesideEarth = (): Comparison[] =>
  compare('Rscript', 'quality.R', fitMarsClassifier);
