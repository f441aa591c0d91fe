import { trainSensor } from '@hm/pipeline';
import { withOwnTimes } from '@hm/pipeline/internal';
import { renderReport } from '@hm/report';
import type { Choices, Progress, Result } from '../protocol.js';
import { configOf, draftOf } from './config.js';
import type { Dataset } from './files.js';
import { TestView } from './view.js';

const json = (text: string): Blob => new Blob([text], { type: 'application/json' });

/** What `hm train` does with the config that the choices make. */
export async function train(
  dataset: Dataset,
  choices: Choices,
  show: (progress: Progress) => void,
): Promise<{ result: Result; view: TestView }> {
  const config = configOf(draftOf(dataset, choices), dataset, choices);
  const sources = await dataset.load(config);
  const trained = await trainSensor(withOwnTimes(config, sources), sources, {
    onProgress({ stage, done, total }) {
      if (stage === 'linking') show({ label: 'Cleaning and linking' });
      else show({ label: 'Fitting and testing', done, total });
    },
  });
  show({ label: 'Drawing the report' });
  const { sensor, evaluation } = trained;
  const result = {
    verdict: evaluation.verdict,
    warnings: evaluation.warnings.map(({ message }) =>
      message.replace(/set vouched for (it|them)/, 'mark $1 "Known in time"'),
    ),
    report: new Blob([renderReport(evaluation)], { type: 'text/html' }),
    model: json(JSON.stringify(sensor)),
    config: json(`${JSON.stringify(config, null, 2)}\n`),
  };
  return { result, view: new TestView(trained, sources) };
}
