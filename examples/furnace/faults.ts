import type { Random } from '@hm/core';
import { DAY, isIn, MINUTE, START, type Period } from './process.js';
import type { Tag } from './tags.js';

export const STATUS_WORDS = ['Bad Input', 'I/O Timeout', 'Calc Failed', 'No Data'];

/** One reading that is off by `size`, in the tag's units. */
export interface Spike {
  tag: string;
  time: number;
  size: number;
}

/** A stretch in which a tag gives a status word. */
export interface Outage extends Period {
  tag: string;
  word: string;
}

export interface Faults {
  spikes: Spike[];
  outages: Outage[];
}

/**
 * Each tag has one outage and one spike in each stretch of up to 20 days. The outage lies in the
 * stretch's first half and the spike in its second, so neither hides the other.
 */
export function drawFaults(random: Random, tags: Tag[], days: number, shutdown: Period): Faults {
  const stretches = Math.ceil(days / 20);
  const half = Math.floor((days * DAY) / MINUTE / stretches / 2);
  const faults: Faults = { spikes: [], outages: [] };
  for (const { name: tag, sd } of tags) {
    for (let stretch = 0; stretch < stretches; stretch++) {
      const start = START + 2 * half * stretch * MINUTE;
      const from = start + random.below(half - 45) * MINUTE;
      const word = STATUS_WORDS[random.below(STATUS_WORDS.length)];
      faults.outages.push({ tag, word, from, to: from + (1 + random.below(45)) * MINUTE });
      const time = start + (half + random.below(half)) * MINUTE;
      const size = sd * (10 + 10 * random.uniform()) * (random.below(2) ? 1 : -1);
      if (!isIn(shutdown, time)) faults.spikes.push({ tag, time, size });
    }
  }
  return faults;
}
