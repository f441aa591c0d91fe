import { shallowReactive } from 'vue';
import type {
  DataSource,
  Format,
  Frame,
  Overview,
  Reading,
  SampleName,
  Settings,
} from '../protocol.js';
import { WorkerClient } from './client.js';

/** A play runs through this many windows, each shown for at least this long. */
export const STEPS = 100;
const FRAME_MILLISECONDS = 150;

interface State {
  source: DataSource;
  overview?: Overview;
  settings?: Settings;
  /** The window's place, from 0 to `STEPS`. */
  step: number;
  frame?: Frame;
  error?: string;
  /** Why the model could not be saved in the form that was asked for. */
  refusal?: string;
  busy: boolean;
  playing: boolean;
}

/** What the reader has chosen and what the page shows. Changes made during a fit lead to one more fit. */
export class Session {
  readonly state = shallowReactive<State>({
    source: { id: 0, sample: 'route' },
    step: STEPS,
    busy: false,
    playing: false,
  });
  readonly #client = new WorkerClient();
  /** The target that the reader picked, if any. */
  #target?: string;
  #width = 720;
  #stale = false;
  #download?: () => Promise<void>;

  open(data: { sample: SampleName } | { file: File; reading: Reading }): void {
    this.#target = undefined;
    const source = { ...data, id: this.state.source.id + 1 };
    this.#update({
      source,
      overview: undefined,
      settings: undefined,
      frame: undefined,
      step: STEPS,
      playing: false,
    });
  }

  /** Leaks depend on the target, so the inputs are chosen anew. */
  chooseTarget(target: string): void {
    this.#target = target;
    this.#update({});
  }

  change(changes: Partial<Settings>): void {
    const { settings } = this.state;
    if (settings) this.#update({ settings: { ...settings, ...changes } });
  }

  moveTo(step: number): void {
    this.#update({ step, playing: false });
  }

  togglePlay(): void {
    const { playing, step } = this.state;
    if (playing) this.state.playing = false;
    else this.#update({ playing: true, step: step % STEPS });
  }

  resize(width: number): void {
    this.#width = width;
    if (this.state.error === undefined) this.#update({});
  }

  /** Hands over the model of the window that is shown. */
  save(format: Format, deliver: (file: Blob) => void): void {
    const { source, settings, step } = this.state;
    if (!settings) return;
    this.#download = async () => {
      deliver(
        await this.#client.call('save', { source, settings, position: step / STEPS, format }),
      );
    };
    this.#update({ playing: false });
  }

  stop(): void {
    this.#stale = false;
    this.#download = undefined;
    this.state.playing = false;
    this.#client.stop('Stopped. Change a setting to fit again.');
  }

  #update(changes: Partial<State>): void {
    Object.assign(this.state, changes);
    this.#stale = true;
    if (!this.state.busy) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const { state } = this;
    state.busy = true;
    while (this.#stale) {
      this.#stale = false;
      try {
        await this.#refresh();
        state.error = undefined;
      } catch (error) {
        Object.assign(state, { error: (error as Error).message, frame: undefined, playing: false });
      }
    }
    state.busy = false;
  }

  async #refresh(): Promise<void> {
    const { state } = this;
    const download = this.#download;
    this.#download = undefined;
    state.refusal = undefined;
    await download?.().catch((error: unknown) => (state.refusal = (error as Error).message));

    const { source, settings, step } = state;
    if (!settings || (this.#target ?? settings.target) !== settings.target) return this.#describe();

    const pause = state.playing && new Promise((done) => setTimeout(done, FRAME_MILLISECONDS));
    const request = { source, settings, position: step / STEPS, width: this.#width };
    const frame = await this.#client.call('draw', request);
    if (state.source === source) state.frame = frame;
    await pause;
    if (state.step === STEPS) state.playing = false;
    if (state.playing) this.#update({ step: state.step + 1 });
  }

  async #describe(): Promise<void> {
    const { source } = this.state;
    const overview = await this.#client.call('describe', { source, target: this.#target });
    if (this.state.source !== source) return;
    const { target, inputs, window } = overview.settings;
    const settings = { ...(this.state.settings ?? overview.settings), target, inputs, window };
    this.#update({ overview, settings });
  }
}
