import type { Secrets } from '../connect/connection.js';
import { reasonOf } from '../connect/waiting.js';
import type { Notice } from '../types.js';

const REMEMBERED = 50;

/** The one way out for messages, so that none holds a secret, and a lasting fault is told once. */
export class Log {
  /** By part of the service, such as `output lab`: what is wrong with it now. */
  readonly faults = new Map<string, string>();
  #latest: string[] = [];

  constructor(
    private readonly secrets: Secrets,
    private readonly onNotice?: (notice: Notice) => void,
  ) {}

  note(message: string): void {
    this.#tell('note', message);
  }

  /** A warning that is among the latest is not repeated. */
  warn(message: string): void {
    if (this.#latest.includes(message)) return;
    this.#latest = [message, ...this.#latest].slice(0, REMEMBERED);
    this.#tell('warning', message);
  }

  fail(part: string, error: unknown): void {
    const message = this.secrets.hide(reasonOf(error));
    if (this.faults.get(part) !== message) this.#tell('warning', `${part}: ${message}`);
    this.faults.set(part, message);
  }

  recover(part: string): void {
    if (this.faults.delete(part)) this.note(`${part}: working again.`);
  }

  #tell(level: Notice['level'], message: string): void {
    this.onNotice?.({ level, message: this.secrets.hide(message) });
  }
}
