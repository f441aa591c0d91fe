import { check, describeValue, HmError } from '@hm/core';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { Row } from '../connect/connection.js';
import type { Loop } from '../loop/loop.js';
import type { Player } from '../loop/replay.js';
import { healthOf, listForecasts, MAX_LISTED } from '../loop/status.js';
import { SCRIPT, STYLE } from '../page/assets.js';
import { pageOf, panelsOf } from '../page/page.js';
import { stationsOf, viewOf } from '../page/view.js';
import { whatIfAnswer } from '../page/what-if.js';
import { LIMITS, type Env } from './guards.js';
import { metricsOf } from './metrics.js';

function wholeNumberIn(c: Context, name: string, min: number, max?: number): number | undefined {
  const text = c.req.query(name);
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(text) ? Number(text) : text;
  return check.validate('invalid-option', 'The query', () =>
    check.integer({ min, max })(value, name),
  );
}

const isRow = (row: unknown): row is Row =>
  typeof row === 'object' &&
  row !== null &&
  !Array.isArray(row) &&
  Object.values(row).every((cell) => cell === null || typeof cell !== 'object');

async function rowsIn(c: Context): Promise<Row[]> {
  // A form on another site cannot send this type.
  if (!/^application\/json\b/i.test(c.req.header('content-type') ?? '')) {
    throw new HTTPException(415, { message: 'Send "Content-Type: application/json".' });
  }
  const bytes = await c.req.arrayBuffer();
  let rows: unknown;
  try {
    rows = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    const message = `The body is not JSON in UTF-8: ${(cause as Error).message}.`;
    throw new HmError('invalid-value', message, { cause });
  }
  const row = check.matching('an object of numbers, text and nulls', isRow);
  return check.validate('invalid-shape', 'The body', () => check.array(row)(rows, 'rows'));
}

export function routesOf(loop: Loop, player: Player | undefined): Hono<Env> {
  const { store, intakes } = loop.context;
  const app = new Hono<Env>();
  const limit = bodyLimit({
    maxSize: LIMITS.body,
    onError: () => {
      const message = `A body may have ${LIMITS.body / 2 ** 20} MB at most. Send fewer rows in each.`;
      throw new HTTPException(413, { message });
    },
  });

  app.post('/api/rows/:source', limit, async (c) => {
    const source = c.req.param('source');
    if (!intakes.has(source)) {
      const names = [...intakes.keys()].map(describeValue).join(', ');
      const message = `There is no source ${describeValue(source)}. The sources are ${names}.`;
      throw new HTTPException(404, { message });
    }
    const arrival = { isPosted: true, at: wholeNumberIn(c, 'at', 0) };
    const { table } = await loop.take(source, await rowsIn(c), arrival);
    return c.json({ stored: table.rows });
  });
  app.get('/api/forecasts', async (c) =>
    c.json(await listForecasts(store, wholeNumberIn(c, 'last', 1, MAX_LISTED))),
  );
  app.get('/health', (c) => {
    const health = healthOf(loop);
    return c.json(health, health.status === 'failing' ? 503 : 200);
  });
  app.get('/metrics', async (c) => {
    const { text, type } = await metricsOf(loop);
    return c.body(text, 200, { 'Content-Type': type });
  });

  const view = (c: Context) => viewOf(loop, c.req.query('target'), player);
  app.get('/', (c) => c.html(pageOf(view(c))));
  app.get('/panels', (c) => c.html(panelsOf(view(c))));
  app.get('/what-if', (c) => {
    const { target, column = '', change } = c.req.query() as Partial<Record<string, string>>;
    const [station] = stationsOf(loop, target);
    const latest = store.forecasts.recent(station.name, 1).at(0);
    const moment = latest && station.eventOf(latest);
    const answer = station.current.live.whatIf({ ...moment, change: { [column]: Number(change) } });
    return c.html(whatIfAnswer(answer, station));
  });
  app.get('/page.js', (c) => c.body(SCRIPT, 200, { 'Content-Type': 'text/javascript' }));
  app.get('/page.css', (c) => c.body(STYLE, 200, { 'Content-Type': 'text/css' }));
  return app;
}
