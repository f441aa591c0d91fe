/** The whole numbers from 0 below `count` that pass a test. */
export function indicesWhere(count: number, passes: (index: number) => boolean): Int32Array {
  const indices = new Int32Array(count);
  let found = 0;
  for (let index = 0; index < count; index++) if (passes(index)) indices[found++] = index;
  return indices.slice(0, found);
}
