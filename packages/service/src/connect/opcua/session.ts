import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { HmError } from '@hm/core';
import type * as Client from 'node-opcua-client';
import { z } from 'zod';
import { installed, secret, type DriverContext } from '../connection.js';
import { inTime, PATIENCE, reasonOf } from '../waiting.js';

export type Library = typeof Client;

export const nodeId = z
  .string()
  .regex(/^(ns=\d+;)?(i=\d+|[sgb]=.+)$/, 'must be a node id such as "ns=2;s=Furnace.Wind"');

export const serverSchema = z.strictObject({
  url: z
    .string()
    .regex(/^opc\.tcp:\/\/[^@]+$/, 'must be such as opc.tcp://host:4840')
    .describe('Such as opc.tcp://host:4840.'),
  serverCertificate: z
    .union([z.string(), z.literal(false)], 'give the file of the certificate, or false')
    .describe("The file of the server's certificate, or false to neither sign nor encrypt."),
  certificate: z
    .strictObject({ file: z.string(), keyFile: z.string() })
    .optional()
    .describe(
      "Our own certificate and its key, as PEM. Default: made in the user's config folder.",
    ),
  user: z.strictObject({ name: z.string(), password: secret }).optional().describe('Who logs in.'),
});

export interface Connection {
  readonly session: Client.ClientSession;
  /** Aborts once the connection is lost, or the service stops. */
  readonly signal: AbortSignal;
  close(): Promise<void>;
}

async function readCertificate(path: string): Promise<Buffer> {
  try {
    return new X509Certificate(await readFile(path)).raw;
  } catch (cause) {
    throw new HmError('invalid-file', `${path} is no certificate: ${reasonOf(cause)}`, { cause });
  }
}

/** Imports the library and reads what the settings name. It does not yet connect. */
export async function prepareServer(
  { url, serverCertificate, certificate, user }: z.output<typeof serverSchema>,
  { folder, secrets }: DriverContext,
): Promise<{ library: Library; connect: (stop: AbortSignal) => Promise<Connection> }> {
  const library = await installed('node-opcua-client@2.182', import('node-opcua-client'));
  const { MessageSecurityMode, SecurityPolicy, UserTokenType } = library;
  // It would print, and what matters comes back as errors.
  library.setWarningLogger(() => undefined);
  library.setErrorLogger(() => undefined);
  const options: Client.OPCUAClientOptions = {
    applicationName: 'hot-metal',
    // The service tries again, and fetches what was missed.
    connectionStrategy: { maxRetry: 0 },
    // A server often calls itself by a name that only its own network knows.
    endpointMustExist: false,
    keepSessionAlive: true,
    defaultTransactionTimeout: PATIENCE,
    ...(serverCertificate !== false && {
      securityMode: MessageSecurityMode.SignAndEncrypt,
      securityPolicy: SecurityPolicy.Basic256Sha256,
      serverCertificate: await readCertificate(resolve(folder, serverCertificate)),
    }),
    ...(certificate && {
      certificateFile: resolve(folder, certificate.file),
      privateKeyFile: resolve(folder, certificate.keyFile),
    }),
  };
  const identity: Client.UserIdentityInfo = user
    ? { type: UserTokenType.UserName, userName: user.name, password: secrets.read(user.password) }
    : { type: UserTokenType.Anonymous };

  async function connect(stop: AbortSignal): Promise<Connection> {
    const client = library.OPCUAClient.create({ ...options });
    const lost = new AbortController();
    const drop = (): void => {
      lost.abort(new Error('The connection was lost.'));
    };
    const close = async (): Promise<void> => {
      stop.removeEventListener('abort', drop);
      await inTime(client.disconnect()).catch(() => undefined);
    };
    stop.addEventListener('abort', drop);
    try {
      await inTime(client.connect(url), stop);
      client.on('connection_lost', drop).on('close', drop);
      const session = await inTime(client.createSession(identity), lost.signal);
      return { session, signal: lost.signal, close };
    } catch (error) {
      await close();
      throw error;
    }
  }
  return { library, connect };
}
