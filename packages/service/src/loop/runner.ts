import { loadLiveSensor, loadSensor, type LiveSensor, type Sensor, type Table } from '@hm/pipeline';
import { horizonOf } from '@hm/pipeline/internal';
import type { ModelRecord, Models } from '../store/models.js';
import type { Store } from '../store/store.js';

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
  ) {
    const snapshot = models.snapshot(record.number);
    this.sensor = loadSensor(models.saved(record.number));
    this.sources = Object.keys(this.sensor.needs.sources);
    this.live = snapshot ? loadLiveSensor(snapshot.saved) : this.sensor.start();
    this.fed = this.#snapshot.fed = snapshot?.fed ?? 0;
  }

  /** @param times - Of the table's rows, in order. */
  add(source: string, table: Table, times: readonly number[]): void {
    if (!this.sources.includes(source)) return;
    if (this.sensor.state.plan.clock !== 'row' || times[0] < 0) {
      this.live.add(source, table);
      return;
    }
    for (let from = 0, to = 1; from < times.length; from = to++) {
      while (times[to] === times[to - 1] + 1) to++;
      this.live.add(source, table.slice(from, to), { at: times[from] });
    }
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
