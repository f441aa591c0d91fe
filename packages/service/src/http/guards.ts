import { createHash, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';

export interface Env {
  Bindings: HttpBindings;
}

type Guard = MiddlewareHandler<Env>;

/** The bytes of one body, and the requests a second from one address. */
export const LIMITS = { body: 16 * 2 ** 20, rate: 2000 };

export const isLoopback = (host: string): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The page may load nothing but its own files, and no other page may frame it or embed an answer. */
export const headers = (): Guard =>
  secureHeaders({
    strictTransportSecurity: false,
    xFrameOptions: 'DENY',
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      connectSrc: ["'self'"],
      imgSrc: ['data:'],
      formAction: ["'self'"],
      baseUri: ["'none'"],
      frameAncestors: ["'none'"],
    },
  });

export function limitRate(): Guard {
  const counts = new Map<string | undefined, number>();
  let second = 0;
  return async (c, next) => {
    const present = Math.floor(performance.now() / 1000);
    if (present !== second) counts.clear();
    second = present;
    const { remoteAddress } = c.env.incoming.socket;
    const count = (counts.get(remoteAddress) ?? 0) + 1;
    counts.set(remoteAddress, count);
    if (count > LIMITS.rate) {
      c.header('Retry-After', '1');
      const message = `The limit is ${LIMITS.rate} requests a second. Send more rows in each.`;
      throw new HTTPException(429, { message });
    }
    await next();
  };
}

/** Refuses what a browser sends for another site's page, except a link to ours. */
export const refuseOtherSites: Guard = async (c, next) => {
  const { origin, host, ...sent } = c.req.header() as Partial<Record<string, string>>;
  const site = sent['sec-fetch-site'];
  const isLink = sent['sec-fetch-dest'] === 'document' && c.req.method === 'GET';
  const isOwn =
    site === undefined
      ? origin === undefined || (URL.canParse(origin) && new URL(origin).host === host)
      : site === 'same-origin' || site === 'none' || (isLink && c.req.path === '/');
  if (!isOwn) throw new HTTPException(403, { message: 'Requests from other sites are refused.' });
  await next();
};

/** Without a token, a site whose name was pointed at this machine must not pass for our own. */
export const requireLoopbackName: Guard = async (c, next) => {
  if (!isLoopback((c.req.header('host') ?? '').replace(/:\d+$/, ''))) {
    const message = 'Use the name localhost or 127.0.0.1. Any other needs run.token in the config.';
    throw new HTTPException(403, { message });
  }
  await next();
};

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes the token as a bearer's, or as the password that a browser asks for. */
export const requireToken =
  (token: string): Guard =>
  async (c, next) => {
    const [, scheme = '', value = ''] =
      /^(\w+) +(.*)$/.exec(c.req.header('authorization') ?? '') ?? [];
    const isBasic = scheme.toLowerCase() === 'basic';
    const given = isBasic
      ? Buffer.from(value, 'base64')
          .toString()
          .replace(/^[^:]*:/, '')
      : value;
    if (!timingSafeEqual(digest(given), digest(token))) {
      c.header('WWW-Authenticate', 'Basic realm="hot-metal", charset="UTF-8"');
      const message = 'Send the token as "Authorization: Bearer TOKEN", or as the password.';
      throw new HTTPException(401, { message });
    }
    await next();
  };
