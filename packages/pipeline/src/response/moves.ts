/** What a control can do: its effect a unit, its usual move, and the least and the most that it may change. */
export interface Room {
  readonly gain: number;
  readonly scale: number;
  readonly least: number;
  readonly most: number;
}

/**
 * The moves with the least sum of squares, each in its own scale, whose effects add up to `gap` or
 * come as near as the limits allow. Each is λ × gain × scale² within its limits, and λ is bisected.
 */
export function smallestMoves(rooms: readonly Room[], gap: number): number[] {
  const rates = rooms.map(({ gain, scale }) => gain * scale * scale);
  const movesAt = (lambda: number): number[] =>
    rooms.map(({ least, most }, c) => Math.max(least, Math.min(most, lambda * rates[c])));
  const spans = rooms.map(
    ({ least, most }, c) => rates[c] && (Math.abs(least) + Math.abs(most)) / Math.abs(rates[c]),
  );
  let lambda = 0;
  for (let half = Math.max(...spans), round = 0; round < 100; round++, half /= 2) {
    const reached = movesAt(lambda).reduce((sum, move, c) => sum + move * rooms[c].gain, 0);
    lambda += half * Math.sign(gap - reached);
  }
  return movesAt(lambda);
}
