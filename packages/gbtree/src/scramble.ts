/** Maps a whole number to a well-mixed one below 2³¹, so a row's draw needs no shared stream. */
export function scramble(key: number): number {
  key = Math.imul(key ^ (key >>> 16), 0x21f0aaad);
  key = Math.imul(key ^ (key >>> 15), 0x735a2d97);
  return (key ^ (key >>> 15)) >>> 1;
}
