// What the page and its worker say to each other. A request stands alone, so a new worker can answer it.
import type { ExportFormat } from '@hm/mars';
import type { ReadOptions } from '@hm/pipeline';

export type SampleName = 'route' | 'furnace' | 'friedman';

export type Reading = Pick<ReadOptions, 'dateOrder' | 'decimal' | 'encoding' | 'missing'>;

/** A new `id` means that it must be read anew. */
export type DataSource = { id: number } & (
  { sample: SampleName } | { file: File; reading: Reading }
);

export interface Settings {
  target: string;
  /** The column that orders the rows, or `null` for the file's own order. */
  time: string | null;
  /** How long a result takes: a duration such as `90m`, or without a time column a count of rows. */
  delay: string;
  inputs: string[];
  /** How many earlier results are inputs too. */
  lags: number;
  window: number;
  learner: 'mars' | 'trees';
  maxDegree: number;
  maxTerms: number;
  rounds: number;
  maxDepth: number;
}

/** A table's columns, and settings to begin with. */
export interface Overview {
  rows: number;
  targets: string[];
  times: string[];
  inputs: string[];
  /** Inputs that follow the target too well to be known before it. */
  suspects: string[];
  /** What the reader did to the file. */
  notes: string[];
  settings: Settings;
}

/** The model of one window. Charts are SVG text. */
export interface Frame {
  span: string;
  verdict: string;
  equation?: string;
  /** These are left out where the model uses too few inputs. */
  curves?: string;
  mosaic?: string;
  importance?: string;
  forecast: string;
}

export type Format = 'model' | 'xgboost' | ExportFormat;

/** `position` runs from 0, the earliest window, to 1, the latest. */
export interface Placement {
  source: DataSource;
  settings: Settings;
  position: number;
}

export interface Calls {
  describe(request: { source: DataSource; target?: string }): Promise<Overview>;
  draw(request: Placement & { width: number }): Promise<Frame>;
  save(request: Placement & { format: Format }): Promise<Blob>;
}

export type Request = {
  [Name in keyof Calls]: { name: Name; request: Parameters<Calls[Name]>[0] };
}[keyof Calls];

export type Reply = { result: unknown } | { error: string };
