import {
  loadLiveSensor,
  loadSensor,
  measureDuration,
  type Duration,
  type LiveSensor,
  type Sensor,
  type Table,
} from '@hm/pipeline';
import { delayOf, horizonOf, type Plan } from '@hm/pipeline/internal';
import type { ModelRecord, Models } from '../store/models.js';
import type { Store } from '../store/store.js';

/** A row may be late by a long weekend. Within these many steps, since memory and delays grow with it. */
const LATE = { milliseconds: 4 * 864e5, least: 16, most: 4096 };

/** How far back a live sensor takes rows. Without dates, or if a column says when results come, its own default. */
function keepOf(plan: Plan): Duration | undefined {
  const { clock, target, step, sources, tags } = plan;
  if (clock !== 'time' || target.availableAt !== undefined) return undefined;
  const delays = [...sources, ...tags].map(({ timing }) =>
    measureDuration(timing.delay ?? 0, clock),
  );
  const late = Math.min(Math.max(LATE.milliseconds, LATE.least * step), LATE.most * step);
  return `${Math.ceil(late + horizonOf(plan) + Math.max(delayOf(plan), ...delays))}ms`;
}

/** A stored model, running. Its live sensor is fed from the store alone, so a restart changes nothing. */
export class Runner {
  readonly sensor: Sensor;
  readonly live: LiveSensor;
  readonly sources: readonly string[];
  /** The place in the store up to which it has had the rows. */
  fed = 0;
  #snapshot = { fed: 0, at: performance.now() };

  constructor(
    public record: ModelRecord,
    private readonly models: Models,
    loaded?: Sensor,
  ) {
    const snapshot = models.snapshot(record.number);
    this.sensor = loaded ?? loadSensor(models.saved(record.number));
    this.sources = Object.keys(this.sensor.needs.sources);
    const keep = keepOf(this.sensor.state.plan);
    this.live = snapshot ? loadLiveSensor(snapshot.saved) : this.sensor.start({ keep });
    this.fed = this.#snapshot.fed = snapshot?.fed ?? 0;
  }

  /** The time of the last stored event that it learned from. A given model's row numbers are not the store's. */
  get learnedUntil(): number {
    const { sensor, record } = this;
    return sensor.target.clock === 'row' && record.origin === 'given' ? -1 : sensor.trainedUntil;
  }

  /** Takes in rows with these times, in order, and says whether all came soon enough to count. */
  add(source: string, table: Table, times: readonly number[]): boolean {
    if (!this.sources.includes(source)) return true;
    if (this.sensor.state.plan.clock !== 'row' || times[0] < 0) {
      return this.live.add(source, table).tooLate === 0;
    }
    let tooLate = 0;
    for (let from = 0, to = 1; from < times.length; from = to++) {
      while (times[to] === times[to - 1] + 1) to++;
      tooLate += this.live.add(source, table.slice(from, to), { at: times[from] }).tooLate;
    }
    return tooLate === 0;
  }

  /** The time before which a source's rows matter to no forecast after `from`, nor to what it learns. */
  floorOf(source: string, { results }: Store, target: string, from: number): number {
    const { needs, state, trainedUntil } = this.sensor;
    const { plan } = state;
    const isSeries = plan.sources.some(
      ({ name, key }) => name === source && name !== plan.target.source && key.length === 0,
    );
    if (!this.sources.includes(source)) return Infinity;
    if (!isSeries || plan.clock === 'row') return -Infinity;
    const count = needs.targets + needs.events;
    const earliest = results.latest(target, count, Math.min(from, trainedUntil)).at(count - 1);
    return (earliest?.time ?? -Infinity) - horizonOf(plan) - needs.sources[source].history;
  }

  /** Saves the live sensor if it has changed and was last saved this long ago. Says whether it did. */
  save(milliseconds: number): boolean {
    const { fed, at } = this.#snapshot;
    if (fed === this.fed || performance.now() - at < milliseconds) return false;
    this.#snapshot.at = performance.now();
    this.models.saveSnapshot(this.record.number, this.fed, JSON.stringify(this.live));
    this.#snapshot.fed = this.fed;
    return true;
  }
}
