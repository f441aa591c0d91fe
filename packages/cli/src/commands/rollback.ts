import { rollBack } from '@hm/service';
import { say, type Terminal } from '../output/terminal.js';

export interface RollbackFlags {
  sensor?: string;
}

/** `hm rollback`: puts back a service's earlier model. */
export async function rollback(
  state: string,
  flags: RollbackFlags,
  terminal: Terminal,
): Promise<void> {
  const { sensor, from, to } = await rollBack(state, flags.sensor);
  say(terminal, `${sensor}: model ${to} is back in place of model ${from}.`);
}
