// The choices outlast a reload, for as long as the tab does. The files themselves are never stored.
import type { Choices, SampleName } from '../protocol.js';

export interface Memory {
  sample?: SampleName;
  /** The names of the files that the choices are about. */
  files: string[];
  choices: Choices;
}

const KEY = 'hm-playground';

export function remember(memory: Memory): void {
  sessionStorage.setItem(KEY, JSON.stringify(memory));
}

export const recall = (): Memory | null =>
  JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Memory | null;
