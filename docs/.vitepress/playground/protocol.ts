// What the page and its worker say to each other.
import type { Question } from '@hm/pipeline/internal';

export type SampleName = 'furnace' | 'route';

/** A new `id` means that it must be read anew. */
export type Data = { id: number } & ({ sample: SampleName } | { files: File[] });

export type ReadingOption =
  | 'dateOrder'
  | 'decimal'
  | 'encoding'
  | 'repeatedHour'
  | 'timeZone'
  | 'sheet'
  | 'layout'
  | 'missing';

/** What the user has said of one table. What is left open stays as drafted. */
export interface Answers {
  time?: string;
  delay?: string;
  stamp?: 'end';
  arrives?: 'withKey';
  ignored?: string[];
  /** Of the target's own row: the columns that are known in time, and those that come with the result. */
  vouched?: string[];
  late?: string[];
}

/** All that the user has chosen, as it was typed. */
export interface Choices {
  reading: Partial<Record<ReadingOption, string>>;
  target?: { table: string; column: string };
  delay?: string;
  horizon?: string;
  /** Default: the blend. */
  method?: 'mars' | 'trees';
  tables: Partial<Record<string, Answers>>;
}

/** How one table links to the target, and what to confirm about it. */
export interface Link {
  table: string;
  summary: string;
  questions: Question[];
  /** The delay that it has unless the user gives one. */
  delay?: string;
  inputs: string[];
}

/** What the data shows, given the choices so far. */
export interface Survey {
  /** By table, the columns that could be the target, or its time. */
  tables: { name: string; targets: string[]; times: string[] }[];
  /** What the reader did to the files. */
  notes: string[];
  /** The target's table comes first. */
  links: Link[];
  /** Why training cannot start. */
  problem?: string;
}

export interface Progress {
  label: string;
  done?: number;
  total?: number;
}

export interface Result {
  verdict: string[];
  warnings: string[];
  report: Blob;
  model: Blob;
  config: Blob;
}

/** The test, and one window of it. Charts are SVG text. */
export interface Frame {
  test: string;
  window: string;
  inputs: string;
  span: string;
  errors: string;
}

export interface Job {
  data: Data;
  choices: Choices;
}

export interface Calls {
  survey(request: Job): Promise<Survey>;
  train(request: Job): Promise<Result>;
  /** Of the latest training. `position` runs from 0, the earliest window, to 1. */
  draw(request: { position: number; width: number }): Frame;
}

export type Request = {
  [Name in keyof Calls]: { name: Name; request: Parameters<Calls[Name]>[0] };
}[keyof Calls];

export type Reply = { result: unknown } | { error: string } | { progress: Progress };
