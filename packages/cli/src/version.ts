import { createRequire } from 'node:module';

export const readVersion = (): string =>
  (createRequire(import.meta.url)('../package.json') as { version: string }).version;
