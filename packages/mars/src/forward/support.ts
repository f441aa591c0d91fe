/**
 * The rows where a column is not 0, written to `room`, which has a spare place unless it has one for
 * every row. There is no branch, and four loads come before the stores that depend on them.
 */
// prettier-ignore
export function supportOf(column: Float64Array, room: Int32Array): Int32Array {
  let count = 0;
  let i = 0;
  for (; i + 3 < column.length; i += 4) {
    const a = +(Math.abs(column[i]) > 0), b = +(Math.abs(column[i + 1]) > 0);
    const c = +(Math.abs(column[i + 2]) > 0), d = +(Math.abs(column[i + 3]) > 0);
    room[count] = i; count = (count + a) | 0;
    room[count] = i + 1; count = (count + b) | 0;
    room[count] = i + 2; count = (count + c) | 0;
    room[count] = i + 3; count = (count + d) | 0;
  }
  for (; i < column.length; i++) if (column[i] !== 0) room[count++] = i;
  return room.subarray(0, count);
}
