import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HmError } from '@hm/core';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { RunSettings } from '../config.js';
import type { Secrets } from '../connect/connection.js';
import type { Loop } from '../loop/loop.js';
import type { Player } from '../loop/replay.js';
import {
  headers,
  isLoopback,
  limitRate,
  refuseOtherSites,
  requireLoopbackName,
  requireToken,
  type Env,
} from './guards.js';
import { routesOf } from './routes.js';

interface Address {
  readonly host: string;
  readonly port: number;
  readonly token: string | undefined;
}

/** The limit on the rate makes a shorter token a matter of days to guess. */
const SHORTEST_TOKEN = 8;

export function readAddress(settings: Pick<RunSettings, keyof Address>, secrets: Secrets): Address {
  const { host, port } = settings;
  const token = settings.token && secrets.read(settings.token);
  if (token === undefined && !isLoopback(host)) {
    throw new HmError(
      'invalid-option',
      `To listen on ${host}, the service needs a token. Put one in the environment, and "run": { "token": { "env": "NAME" } } in the config.`,
    );
  }
  if (token !== undefined && token.length < SHORTEST_TOKEN) {
    throw new HmError(
      'invalid-option',
      `The token must have ${SHORTEST_TOKEN} characters or more.`,
    );
  }
  return { host, port, token };
}

/** Takes the port at once, so that a clash shows early. Requests wait until `open` is called. */
export async function serve(loop: Loop, { host, port, token }: Address, player?: Player) {
  const { log } = loop.context;
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const app = new Hono<Env>()
    .use(headers(), limitRate(), refuseOtherSites)
    .use(token === undefined ? requireLoopbackName : requireToken(token))
    .use(async (c, next) => {
      c.header('Cache-Control', 'no-store');
      await opened;
      await next();
    })
    .route('/', routesOf(loop, player))
    .notFound((c) => c.json({ error: 'There is no such route.' }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof HmError) {
        const isOurs = error.code === 'io' || error.code === 'aborted';
        return c.json({ error: error.message }, isOurs ? 503 : 400);
      }
      log.warn(`${c.req.method} ${c.req.path} failed: ${error.message}`);
      return c.json({ error: "The request failed. The service's log says why." }, 500);
    });

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use. Set another port' : message;
    const options = { cause, remedy: { option: 'port' } };
    throw new HmError('io', `Cannot listen on ${host}:${port}: ${reason}.`, options);
  });
  const name = host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    open,
    close: async (): Promise<void> => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
