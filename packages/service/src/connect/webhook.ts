import { HmError } from '@hm/core';
import { z } from 'zod';
import { address, secret, type OutputDriver } from './connection.js';
import { inTime, reasonOf } from './waiting.js';

const schema = z.strictObject({
  url: address.describe('Where each forecast is posted, as JSON.'),
  token: secret.optional().describe('Sent as a bearer token.'),
  headers: z
    .record(z.string(), secret)
    .default({})
    .describe('Other headers, such as an API key, each from the environment.'),
});

/** Posts each forecast, with its id as the `Idempotency-Key`. */
export const webhookOutput: OutputDriver<z.output<typeof schema>> = {
  schema,
  open(settings, { secrets, signal }) {
    const url = secrets.read(settings.url);
    if (!/^https?:\/\/[^/@]+(\/|$)/.test(url) || !URL.canParse(url)) {
      const advice = 'Give an http or https URL without a password, and use token or headers.';
      throw new HmError('invalid-option', `The webhook's URL cannot be used. ${advice}`);
    }
    const headers = {
      'content-type': 'application/json',
      ...(settings.token && { authorization: `Bearer ${secrets.read(settings.token)}` }),
      ...Object.fromEntries(
        Object.entries(settings.headers).map(([name, value]) => [name, secrets.read(value)]),
      ),
    };
    const closing = new AbortController();
    return Promise.resolve({
      async send(forecast) {
        const request = fetch(url, {
          method: 'POST',
          headers: { ...headers, 'idempotency-key': encodeURIComponent(forecast.id) },
          body: JSON.stringify(forecast),
          // Following one would send the forecast to a place that the config does not name.
          redirect: 'manual',
          signal: closing.signal,
        }).catch((error: unknown) => {
          throw new Error(reasonOf((error as Error).cause ?? error));
        });
        const { ok, status, body } = await inTime(request, signal);
        await body?.cancel();
        if (!ok) throw new Error(`The webhook answered with status ${status}.`);
      },
      close() {
        closing.abort();
        return Promise.resolve();
      },
    });
  },
};
