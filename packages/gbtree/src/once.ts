/**
 * Returns a function that makes a value the first time, and gives the same one from then on.
 *
 * Inner loops are closures made this way. While a closure has one instance, V8 compiles in the
 * address and length of each array that it holds, and an access takes a third of the instructions.
 * It does so inside nested loops only for arrays that were first taken into local constants.
 */
export function once<T>(create: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= create());
}
