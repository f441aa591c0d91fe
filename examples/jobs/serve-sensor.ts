// A service that loads model.json and answers forecasts. It imports no training or file-reading code.
//   tsx examples/jobs/serve-sensor.ts MODEL [PORT]
// GET /needs says what to send. POST /forecast takes { at, tables }, with each table as rows.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { HmError, loadSensor } from '@hm/pipeline/runtime';

const [model = 'furnace/model.json', port = '8080'] = process.argv.slice(2);
const sensor = loadSensor(await readFile(model, 'utf8'));

const MOST_BYTES = 100e6;

interface Question {
  at?: Date;
  tables?: Record<string, object[]>;
}

/** JSON has no dates, so they travel as `toISOString` writes them. */
const withDates = (_: string, value: unknown): unknown =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value) ? new Date(value) : value;

async function answer(request: IncomingMessage): Promise<[status: number, body: object]> {
  if (request.url === '/needs') return [200, sensor.needs];
  if (request.url !== '/forecast') return [404, { error: 'Use /needs or /forecast.' }];
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) {
    return [400, { error: `POST a body with a stated length of at most ${MOST_BYTES} bytes.` }];
  }
  try {
    const { at, tables = {} } = { ...(JSON.parse(await text(request), withDates) as Question) };
    return [200, sensor.predict(tables, { at })];
  } catch (error) {
    const isTheirs = error instanceof HmError || error instanceof SyntaxError;
    return [isTheirs ? 400 : 500, { error: (error as Error).message }];
  }
}

const server = createServer((request, response) => {
  void answer(request).then(([status, body]) => {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
});
server.listen(Number(port), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
