import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import type { Loop } from '../loop/loop.js';
import { healthOf } from '../loop/status.js';

let ofProcess: Registry | undefined;

type Sample = readonly [labels: Record<string, string>, value: number | boolean | null | undefined];

/** How things stand, in Prometheus's text format. */
export async function metricsOf(loop: Loop): Promise<{ text: string; type: string }> {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  const registry = Registry.merge([ofProcess]);
  const add = (name: string, help: string, samples: readonly Sample[]): void => {
    const labelNames = Object.keys(samples.at(0)?.[0] ?? {});
    const options = { name: `hm_${name}`, help, labelNames, registers: [registry] };
    const metric = name.endsWith('_total') ? new Counter(options) : new Gauge(options);
    for (const [labels, value] of samples) if (value != null) metric.inc(labels, Number(value));
  };
  const each =
    <Item extends { name: string }>(label: string, items: readonly Item[]) =>
    (name: string, help: string, valueOf: (item: Item) => Sample[1]): void => {
      if (items.length === 0) return;
      add(
        name,
        help,
        items.map((item) => [{ [label]: item.name }, valueOf(item)]),
      );
    };

  const { store, stations } = loop.context;
  const health = healthOf(loop);
  add('up', '1 while rows and forecasts can be stored.', [[{}, health.status !== 'failing']]);
  add('forecasts_due', 'Forecasts that wait for a source or their cut-off.', [[{}, health.due]]);

  const source = each('source', health.sources);
  source('source_up', '0 while its connection fails.', (s) => !s.isDown);
  source('source_age_seconds', 'The age of its latest row.', (s) => s.age);
  source('rows_total', 'Rows taken in.', (s) => s.rows);
  source('rows_rejected_total', 'Rows that could not be read.', (s) => s.rejected);

  const output = each('output', health.outputs);
  output('output_up', '0 while its connection fails.', (o) => !o.isDown);
  output('output_unsent', 'Forecasts that it has yet to get.', (o) => o.unsent);

  const sensor = each(
    'sensor',
    health.sensors.map((facts) => ({
      ...facts,
      latest: store.forecasts.recent(facts.name, 1).at(0)?.forecast,
      recent: facts.monitor === 'waiting' ? undefined : stations.get(facts.name)?.report?.recent,
    })),
  );
  sensor('forecast', 'The latest forecast.', (s) => s.latest?.predicted);
  sensor('forecast_lower', 'The lower end of its band.', (s) => s.latest?.lower);
  sensor('forecast_upper', 'The upper end of its band.', (s) => s.latest?.upper);
  sensor('forecast_ok', '1 if its status is ok.', (s) => s.latest && s.latest.status === 'ok');
  sensor('forecast_age_seconds', 'Its age.', (s) => s.age);
  sensor('error', 'The recent mean absolute error.', (s) => s.recent?.mae);
  sensor('baseline_error', 'That of repeating the last result.', (s) => s.recent?.baselineMae);
  sensor('coverage', 'The share of recent results within the band.', (s) => s.recent?.coverage);
  sensor('alarm', '1 while the monitor calls for a refit.', (s) => s.monitor === 'retrain');
  sensor('model', 'The number of the model in use.', (s) => s.model);
  return { text: await registry.metrics(), type: registry.contentType };
}
