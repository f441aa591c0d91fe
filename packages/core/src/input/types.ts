/**
 * One value. `NaN`, `null` and `undefined` are missing; a boolean is 0 or 1; a date is its epoch
 * milliseconds. Text is a level of a category, or a number or an ISO time written out.
 */
export type Cell = number | bigint | string | boolean | Date | Decimal | null | undefined;

/** A decimal of a library such as decimal.js or Prisma. It is read from its text. */
export interface Decimal {
  toFixed(): string;
}

/** What is used of an ml-matrix `Matrix`. */
export interface MatrixLike {
  readonly rows: number;
  readonly columns: number;
  get(row: number, column: number): number;
}

/** An object of named columns. */
export type Columns<Name extends string = string> = Readonly<Record<Name, ArrayLike<Cell>>>;

/** A table class of any kind, which gives its named columns when asked. */
export interface ColumnSource<Name extends string = string> {
  toColumns(): Columns<Name>;
  /** Where this lists `{ name, levels }`, the columns that have levels are categories. */
  readonly columns?: unknown;
}

/** What is used of an Apache Arrow `Table`. */
export interface ArrowTable {
  readonly schema: { readonly fields: readonly { readonly name: string }[] };
  getChild(name: never): unknown;
}

/** What is used of an Arquero table. */
export interface ArqueroTable {
  columnNames(): string[];
  array(name: string): unknown;
}

/** Any object but a promise, so that a forgotten `await` does not compile. */
export type Settled = (object & { then?: undefined }) | Readonly<Record<string, unknown>>;

/** Input of any form: an array of rows (arrays or objects), named columns, a table or a matrix. */
export type Features = Settled;

/** The keys of `T` that hold data, and not methods. */
type DataKeys<T> = string &
  keyof { [Key in keyof T as [T[Key]] extends [CallableFunction] ? Method<T, Key> : Key]: 0 };

/** Leaves out a method's key, but not that of a property typed `any`. */
type Method<T, Key extends keyof T> = unknown extends T[Key] ? Key : never;

/** The column names of an input, or `string` where its columns go by position. */
export type NamesOf<X> = X extends readonly (infer Item)[]
  ? Item extends ArrayLike<Cell>
    ? string
    : DataKeys<Item>
  : X extends MatrixLike | ArrowTable | ArqueroTable
    ? string
    : X extends ColumnSource<infer Name>
      ? Name
      : DataKeys<X>;

/** The names of the optional properties of an input's rows. */
export type OptionalOf<X> = X extends readonly (infer Item)[]
  ? Item extends ArrayLike<Cell>
    ? never
    : string & keyof { [Key in keyof Item as IsOptional<Item, Key>]: 0 }
  : never;

type IsOptional<T, Key extends keyof T> = string extends Key
  ? never
  : Partial<Pick<T, Key>> extends Pick<T, Key>
    ? Key
    : never;

/** The names that options may use: a model's own, unless they are typed as any `string`. */
export type KnownNames<Used extends string, Name extends string> = string extends Used
  ? Used
  : Name;

/** An object with all these names. Any object will do where the names are known only as `string`. */
type Having<Name extends string, Optional extends string, Value> = string extends Name
  ? Settled
  : object &
      Readonly<Record<Exclude<Name, Optional>, Value>> &
      Readonly<Partial<Record<Optional, Value>>>;

/** One row for a model with these column names: an object that has them, or values by position. */
export type RowFor<Name extends string, Optional extends string = never> =
  Having<Name, Optional, Cell> | (object & ArrayLike<Cell>);

/** Input for a model with these column names. */
export type FeaturesFor<Name extends string, Optional extends string = never> =
  | readonly RowFor<Name, Optional>[]
  | Having<Name, Optional, ArrayLike<Cell>>
  | { toColumns(): Having<Name, Optional, ArrayLike<Cell>> }
  | ArrowTable
  | ArqueroTable
  | MatrixLike;

/** One number a row, in any form that a cell can have. */
export type Target = object & ArrayLike<Cell>;

/** One input of a model. */
export interface ColumnSchema {
  /** The user's name, or `x0`, `x1`, … for input without names. */
  readonly name: string;
  /** For a categorical column, its levels. A cell's code is its position here. */
  readonly levels?: readonly string[];
  /** Whether some training rows left it out, so that any row may. */
  readonly optional?: boolean;
  /** Whether the input may have a space where `name` has an underscore, as for a model from LightGBM. */
  readonly underscored?: boolean;
  /** A number that stands for a missing value, as for a model from XGBoost. It is compared in float32. */
  readonly missing?: number;
}

/** A model's inputs, in order. */
export type Schema = readonly ColumnSchema[];

/** A column of numbers or of category codes, with `NaN` for missing. */
export type NumericColumn =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray;

/** Input as the fitters use it. A typed-array column is the user's own array, so never write to one. */
export interface FeatureTable {
  readonly rows: number;
  readonly schema: Schema;
  readonly columns: readonly NumericColumn[];
}

/** What a fitter can take beside numbers. What it cannot take is refused, with its place. */
export interface InputRules {
  readonly missing?: boolean;
  readonly categories?: boolean;
  /**
   * The columns that are categories whatever they hold. Given this list, even an empty one, other
   * text is read as numbers or times where it is that. Without it, all text is a category.
   */
  readonly categorical?: readonly string[];
}

/** The option of every fitter that takes categories. */
export interface CategoricalOptions<Name extends string = string> {
  /** Columns that are categories even where they hold numbers, or text that looks like numbers. */
  categorical?: readonly Name[];
}
