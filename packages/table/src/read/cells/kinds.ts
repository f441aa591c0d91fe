/** What one cell looks like, before its column has a type. The bundler writes an enum's values into the loops. */
export const enum Kind {
  /** `12`, `1 200` */
  whole = 0,
  /** `12.5`, `1,200.5`: only a decimal point explains it. */
  point = 1,
  /** `12,5`, `1.200,5` */
  comma = 2,
  /** `1e-3`, or a workbook's own number: it says nothing about the decimal mark. */
  fraction = 3,
  /** `1.200`: a decimal point or a thousands mark. */
  pointOrGroup = 4,
  /** `1,200` */
  commaOrGroup = 5,
  /** `1.200.000` */
  pointGroups = 6,
  /** `1,200,000` */
  commaGroups = 7,
  /** `06075`, `6E0020`, or more digits than a double holds: as a number it would lose its spelling. */
  padded = 8,
  /** A time that can be read in one way. */
  time = 9,
  /** `13/12/2020` */
  dayFirst = 10,
  /** `12/13/2020` */
  monthFirst = 11,
  /** `03/04/2021` */
  eitherFirst = 12,
  /** `Bad Input`, `#DIV/0!`: missing in any column. */
  fault = 13,
  /** `Shutdown`, `None`: missing among numbers, but a level among words. */
  state = 14,
  /** Other text without digits. */
  word = 15,
  /** Other text with digits. */
  code = 16,
  blank = 17,
}

export const KIND_COUNT = Kind.blank + 1;

export const isNumber = (kind: Kind): boolean => kind <= Kind.padded;
export const isTime = (kind: Kind): boolean => kind >= Kind.time && kind <= Kind.eitherFirst;
export const isStatus = (kind: Kind): boolean => kind === Kind.fault || kind === Kind.state;
export const isWord = (kind: Kind): boolean => kind === Kind.word || kind === Kind.code;
