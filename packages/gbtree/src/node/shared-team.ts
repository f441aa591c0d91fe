import { availableParallelism } from 'node:os';
import { HmError } from '@hm/core';
import type { Team } from '../grow/team.js';

/** Places in the control array. */
const ARRIVED = 0;
/** It rises by 2 at each meeting, and is odd once the team is disbanded. */
const GENERATION = 1;

/** Most waits are shorter than waking up takes, so a thread with a core of its own first looks this often. */
const SPINS = 200_000;

/**
 * A thread that is killed cannot say so. All do about equal work between meetings, so the first
 * gives up after this many waits. Short ones, so that suspending the process uses up only one.
 */
const PATIENCE = 30;
const WAIT_MS = 1000;

/** The memory through which threads exchange values. */
export interface TeamMemory {
  readonly size: number;
  readonly control: Int32Array;
  /** Two sets of a slot for each thread, used in turn, so that one barrier an exchange is enough. */
  readonly slots: readonly (readonly Float64Array[])[];
}

export function createTeamMemory(size: number, slotLength: number): TeamMemory {
  const slotSet = () =>
    Array.from({ length: size }, () => new Float64Array(new SharedArrayBuffer(8 * slotLength)));
  return {
    size,
    control: new Int32Array(new SharedArrayBuffer(8)),
    slots: [slotSet(), slotSet()],
  };
}

/** Makes every wait, now or later, throw. */
export function disband({ control }: TeamMemory): void {
  Atomics.or(control, GENERATION, 1);
  Atomics.notify(control, GENERATION);
}

/** One thread's place in a team of worker threads. */
export class SharedTeam implements Team {
  readonly size: number;
  #turn = 0;
  readonly #spins: number;

  constructor(
    readonly rank: number,
    private readonly memory: TeamMemory,
    private readonly waitMs = WAIT_MS,
  ) {
    this.size = memory.size;
    this.#spins = memory.size <= availableParallelism() ? SPINS : 0;
  }

  exchange(values: Float64Array): readonly Float64Array[] {
    const slots = this.memory.slots[(this.#turn ^= 1)];
    slots[this.rank].set(values);
    if (!this.#meet()) {
      throw new HmError(
        'worker-failed',
        'A worker thread stopped before the fit was done. Check the free memory, or use fitGbtree.',
      );
    }
    return slots;
  }

  /** Waits until all have arrived. Returns false if one never will. */
  #meet(): boolean {
    const { control } = this.memory;
    const generation = Atomics.load(control, GENERATION);
    if (generation & 1) return false;
    if (Atomics.add(control, ARRIVED, 1) === this.size - 1) {
      Atomics.store(control, ARRIVED, 0);
      Atomics.add(control, GENERATION, 2);
      Atomics.notify(control, GENERATION);
      return true;
    }
    let waits = 0;
    const waitMs = this.rank === 0 ? this.waitMs : Infinity;
    let spin = 0;
    while (Atomics.load(control, GENERATION) === generation) {
      if (++spin <= this.#spins) continue;
      if (++waits > PATIENCE) return false;
      Atomics.wait(control, GENERATION, generation, waitMs);
    }
    return Atomics.load(control, GENERATION) !== generation + 1;
  }
}
