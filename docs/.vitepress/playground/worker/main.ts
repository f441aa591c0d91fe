// Reading, fitting and drawing all happen here, off the page's thread.
import type { Calls, DataSource, Placement, Reply, Request } from '../protocol.js';
import { describe, readDataset } from './dataset.js';
import { drawFrame, setStage, type Stage } from './frame.js';
import { fitWindow } from './learners.js';
import { poseProblem, splitAt } from './problem.js';
import type { Dataset } from './samples.js';

let opened: { id: number; dataset: Dataset } | undefined;
let staged: { key: string; stage: Stage } | undefined;

async function datasetOf(source: DataSource): Promise<Dataset> {
  if (opened?.id !== source.id) opened = { id: source.id, dataset: await readDataset(source) };
  return opened.dataset;
}

async function stageOf({ source, settings }: Placement): Promise<Stage> {
  const key = JSON.stringify([source.id, settings]);
  if (staged?.key !== key) {
    const { table } = await datasetOf(source);
    staged = { key, stage: setStage(poseProblem(table, settings)) };
  }
  return staged.stage;
}

const calls: Calls = {
  describe: async ({ source, target }) => describe(await datasetOf(source), target),
  draw: async (request) => drawFrame(await stageOf(request), request.position, request.width),
  async save(request) {
    const { problem } = await stageOf(request);
    return new Blob([fitWindow(problem, splitAt(problem, request.position)).save(request.format)]);
  },
};

async function answer({ name, request }: Request): Promise<Reply> {
  try {
    return { result: await calls[name](request as never) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
