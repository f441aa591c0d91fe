import { stat } from 'node:fs/promises';
import type { ReadSettings, ReadTable } from '@hm/pipeline';
import { createWorkerPool, listFiles, readTable } from '@hm/pipeline/node';

/** Below this, starting threads costs more than they save. */
const PARALLEL_BYTES = 50_000_000;

/** Reads files as one table, on all cores if they are large. */
export async function readFiles(
  paths: readonly string[],
  settings: ReadSettings,
): Promise<ReadTable> {
  const files = await listFiles(paths);
  const sizes = await Promise.all(
    files.map((file) =>
      stat(file).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  const isLarge = sizes.reduce((sum, size) => sum + size, 0) > PARALLEL_BYTES;
  const executor = isLarge ? createWorkerPool() : undefined;
  try {
    return await readTable(files, { ...settings, executor });
  } finally {
    await executor?.close();
  }
}
