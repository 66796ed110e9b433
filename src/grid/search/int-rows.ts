/** A copy with twice the room, for the searches that keep their places as rows of one array. */
export function doubled(rows: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * rows.length);
  larger.set(rows);
  return larger;
}
