/** Where each band of the Enhanced Fujita scale starts, in miles an hour, and the damage that it stands for. */
const BANDS = [
  [65, "light"],
  [86, "moderate"],
  [111, "considerable"],
  [136, "severe"],
  [166, "devastating"],
  [201, "incredible"],
] as const;

const bandOf = (mph: number): number => BANDS.findLastIndex(([from]) => mph >= from);

/** "135 mph (EF2)". */
export function mphWords(mph: number): string {
  return `${mph} mph${bandOf(mph) < 0 ? "" : ` (EF${bandOf(mph)})`}`;
}

export function bandWords(mph: number): string {
  const band = bandOf(mph);
  if (band < 0) return `Below EF0, which starts at ${BANDS[0][0]} mph.`;
  const [[from, damage], next] = [BANDS[band], BANDS.at(band + 1)];
  return `EF${band}, ${next ? `${from} to ${next[0] - 1} mph` : `${from} mph and over`}: ${damage} damage.`;
}
