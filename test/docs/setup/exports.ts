// Writes a small plant's exports into the working folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { workbook } from '../../../packages/table/test/read/support.js';

const stamp = (hours: number) => new Date(Date.UTC(2024, 0, 1, hours)).toISOString();
const csv = (rows: unknown[][]) => rows.map((row) => row.join()).join('\n');

const casts = [
  ['Cast', 'Tap start', 'Si'],
  ...Array.from({ length: 60 }, (_, i) => [100 + i, stamp(3 * i + 3), 0.5 + Math.sin(i) / 10]),
];
const tags = csv([
  ['Timestamp', 'Wind rate'],
  ...Array.from({ length: 190 }, (_, i) => [stamp(i), 180.5 + i]),
]);

writeFileSync('casts.xlsx', workbook({ Casts: casts }));
writeFileSync('today.csv', csv(casts.slice(0, 3)));
mkdirSync('tags');
writeFileSync('tags/january.csv', tags);
writeFileSync('tags/january.csv.gz', gzipSync(tags));
