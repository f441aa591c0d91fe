// npm runs this twice when it installs from git, and one build is enough. pnpm runs it after
// each install in a clone, which works from the sources and needs none.
import { existsSync } from 'node:fs';

if (!existsSync('dist') && !existsSync('node_modules/.pnpm')) await import('./build.js');
