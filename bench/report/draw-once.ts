// Draws one saved evaluation in a new process, as a command does, and prints the times.
import { readFileSync } from 'node:fs';

const start = performance.now();
const { renderReport } = await import('@hm/report');
const loaded = performance.now();
const html = renderReport(readFileSync(process.argv[2], 'utf8'));
const drawing = performance.now() - loaded;
console.log(JSON.stringify({ loading: loaded - start, drawing, bytes: Buffer.byteLength(html) }));
