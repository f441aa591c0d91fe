/** One value. `NaN`, `null` and `undefined` are missing; a boolean is 0 or 1; a date is its epoch milliseconds. */
export type Cell = number | string | boolean | Date | null | undefined;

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
}

/** Input of any form: an array of rows (arrays or objects), named columns, a table or a matrix. */
export type Features = object;

/** The column names of an input, or `string` where its columns go by position. */
export type NamesOf<X> = X extends readonly (infer Item)[]
  ? Item extends ArrayLike<Cell>
    ? string
    : keyof Item & string
  : X extends MatrixLike
    ? string
    : X extends ColumnSource<infer Name>
      ? Name
      : keyof X & string;

/** An object with all these names. Any object will do where the names are known only as `string`. */
type Having<Name extends string, Value> = object & {
  readonly [Key in Name as string extends Key ? never : Key]: Value;
};

/** One row for a model with these column names: an object that has them all, or values by position. */
export type RowFor<Name extends string> = Having<Name, Cell> | ArrayLike<Cell>;

/** Input for a model with these column names. */
export type FeaturesFor<Name extends string> =
  | readonly RowFor<Name>[]
  | Having<Name, ArrayLike<Cell>>
  | { toColumns(): Having<Name, ArrayLike<Cell>> }
  | MatrixLike;

/** One number a row. */
export type Target = ArrayLike<number | boolean | null | undefined>;

/** One input of a model. */
export interface ColumnSchema {
  /** The user's name, or `x0`, `x1`, … for input without names. */
  readonly name: string;
  /** For a categorical column, its levels. A cell's code is its position here. */
  readonly levels?: readonly string[];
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
}
