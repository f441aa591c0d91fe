// Reading, training and drawing all happen here, off the page's thread.
import type { Calls, Job, Reply, Request } from '../protocol.js';
import { readFiles, type Dataset } from './files.js';
import { simulate } from './samples.js';
import { survey } from './survey.js';
import { train } from './train.js';
import type { TestView } from './view.js';

let opened: { key: string; dataset: Dataset } | undefined;
let view: TestView;

const reply = (message: Reply): void => {
  postMessage(message);
};

async function datasetOf({ data, choices: { reading } }: Job): Promise<Dataset> {
  const key = JSON.stringify([data.id, reading]);
  if (opened?.key !== key) {
    const dataset = await ('files' in data
      ? readFiles(data.files, reading)
      : simulate(data.sample));
    opened = { key, dataset };
  }
  return opened.dataset;
}

const calls: Calls = {
  survey: async (job) => survey(await datasetOf(job), job.choices),
  async train(job) {
    const trained = await train(await datasetOf(job), job.choices, (progress) => {
      reply({ progress });
    });
    view = trained.view;
    return trained.result;
  },
  draw: ({ position, width }) => view.draw(position, width),
};

async function answer({ name, request }: Request): Promise<Reply> {
  try {
    return { result: await calls[name](request as never) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data).then(reply));
