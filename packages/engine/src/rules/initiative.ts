/** Higher goes first. The fraction gives a tie to the better modifier; what is still tied is left to a coin. */
export function initiativeScore(total: number, modifier: number): number {
  return total + modifier / 1024;
}
