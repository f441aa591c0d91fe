import { shallowReactive } from 'vue';
import type {
  Answers,
  Choices,
  Data,
  Frame,
  Progress,
  Result,
  SampleName,
  Survey,
} from '../protocol.js';
import { WorkerClient } from './client.js';
import { recall, remember } from './memory.js';
import { SAMPLES } from './samples.js';

/** A play runs through this many windows, each shown for at least this long. */
export const STEPS = 20;
const FRAME_MILLISECONDS = 400;

/** What the worker is asked for, the most pressing first. */
const TASKS = ['survey', 'train', 'draw'] as const;
type Task = (typeof TASKS)[number];

const FILES = ['report', 'model', 'config'] as const;

/** A result, with addresses for its files, and the choices that made it. */
export interface Shown extends Pick<Result, 'verdict' | 'warnings'> {
  urls: Record<(typeof FILES)[number], string>;
  choices: Choices;
}

interface State {
  data: Data;
  /** The files that the choices are about. After a reload they must be given again. */
  names: string[];
  choices: Choices;
  survey?: Survey;
  progress?: Progress;
  result?: Shown;
  frame?: Frame;
  /** The window's place, from 0 to `STEPS`. */
  step: number;
  playing: boolean;
  running?: Task;
  errors: Partial<Record<Task, string>>;
}

/** What the user has chosen and what the page shows. */
export class Session {
  readonly state = shallowReactive<State>({
    data: { id: 0, files: [] },
    names: [],
    choices: { reading: {}, tables: {} },
    step: STEPS,
    playing: false,
    errors: {},
  });
  readonly #client = new WorkerClient();
  readonly #wanted = new Set<Task>();
  #width = 720;

  constructor() {
    const memory = recall();
    if (!memory) this.openSample('furnace');
    else if (memory.sample) this.openSample(memory.sample, memory.choices);
    else Object.assign(this.state, { names: memory.files, choices: memory.choices });
  }

  openSample(sample: SampleName, choices = SAMPLES[sample].choices): void {
    this.#open({ id: this.state.data.id + 1, sample }, [], choices);
    this.train();
  }

  /** The choices stay as long as one of the files does. */
  openFiles(files: File[]): void {
    const { data, names, choices } = this.state;
    const given = files.map(({ name }) => name);
    const isSame = given.some((name) => names.includes(name));
    this.#open({ id: data.id + 1, files }, given, isSame ? choices : { reading: {}, tables: {} });
  }

  choose(changes: Partial<Choices>): void {
    const { data, names: files } = this.state;
    const choices = (this.state.choices = { ...this.state.choices, ...changes });
    remember({ sample: 'sample' in data ? data.sample : undefined, files, choices });
    if ('sample' in data || data.files.length > 0) this.#want('survey');
  }

  answer(table: string, answers: Answers): void {
    const { tables } = this.state.choices;
    this.choose({ tables: { ...tables, [table]: { ...tables[table], ...answers } } });
  }

  train(): void {
    this.#want('train');
  }

  cancel(): void {
    this.#wanted.clear();
    this.#dropResult();
    this.#client.stop('Cancelled.');
  }

  moveTo(step: number, playing = false): void {
    Object.assign(this.state, { step, playing });
    this.#want('draw');
  }

  pause(): void {
    this.state.playing = false;
  }

  resize(width: number): void {
    this.#width = width;
    this.#want('draw');
  }

  #open(data: Data, names: string[], choices: Choices): void {
    if (this.state.running) this.cancel();
    else this.#dropResult();
    Object.assign(this.state, { data, names, survey: undefined, errors: {} });
    this.state.choices = choices;
    this.choose({});
  }

  #dropResult(): void {
    for (const url of Object.values(this.state.result?.urls ?? {})) URL.revokeObjectURL(url);
    Object.assign(this.state, { result: undefined, frame: undefined, step: STEPS, playing: false });
  }

  #want(task: Task): void {
    this.#wanted.add(task);
    if (!this.state.running) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const { state } = this;
    while ((state.running = TASKS.find((task) => this.#wanted.delete(task)))) {
      const { running, data } = state;
      const work = { survey: this.#survey, train: this.#train, draw: this.#draw }[running];
      const error = await work.call(this).then(
        () => undefined,
        (thrown: unknown) => (thrown as Error).message,
      );
      state.progress = undefined;
      if (state.data === data) state.errors = { ...state.errors, [running]: error };
    }
  }

  async #survey(): Promise<void> {
    const { data, choices } = this.state;
    this.state.survey = await this.#client.call('survey', { data, choices });
  }

  async #train(): Promise<void> {
    const { state } = this;
    const { data, choices, survey, errors } = state;
    if (survey?.problem !== undefined || errors.survey !== undefined) return;
    this.#dropResult();
    Object.assign(state, { progress: { label: 'Reading' }, errors: {} });
    const result = await this.#client.call('train', { data, choices }, (progress) => {
      state.progress = progress;
    });
    const urls = FILES.map((name) => [name, URL.createObjectURL(result[name])]);
    state.result = { ...result, urls: Object.fromEntries(urls) as Shown['urls'], choices };
    await this.#draw();
  }

  async #draw(): Promise<void> {
    const { state } = this;
    if (!state.result) return;
    const pause = state.playing && new Promise((done) => setTimeout(done, FRAME_MILLISECONDS));
    const request = { position: state.step / STEPS, width: this.#width };
    state.frame = await this.#client.call('draw', request);
    await pause;
    if (state.step === STEPS) this.pause();
    if (state.playing) this.moveTo(state.step + 1, true);
  }
}
