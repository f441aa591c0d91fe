import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { FORECAST, fromEnv, openOutput } from './support.js';

async function receiver(status) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ headers: request.headers, body: await json(request) });
    response.writeHead(status, { location: '/elsewhere', connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { requests, url: `http://127.0.0.1:${server.address().port}/hook` };
}

test('a forecast is posted as JSON, with its id and the secrets that the config names', async () => {
  const { requests, url } = await receiver(204);
  const secrets = { token: fromEnv('t0ken'), headers: { 'X-Api-Key': fromEnv('k3y') } };
  await (await openOutput({ driver: 'webhook', url, ...secrets })).send(FORECAST);
  const headers = { 'idempotency-key': 'a1', authorization: 'Bearer t0ken', 'x-api-key': 'k3y' };
  expect(requests).toEqual([{ headers: expect.objectContaining(headers), body: FORECAST }]);
});

test.each([307, 401, 503])(
  'status %i is a failure, and no other request follows',
  async (status) => {
    const { requests, url } = await receiver(status);
    const output = await openOutput({ driver: 'webhook', url });
    await expect(output.send(FORECAST)).rejects.toThrow(`status ${status}`);
    expect(requests).toHaveLength(1);
  },
);

test('what is no web address is refused at the start', async () => {
  await expect(openOutput({ driver: 'webhook', url: 'hook' })).rejects.toThrow(/http or https/);
});
