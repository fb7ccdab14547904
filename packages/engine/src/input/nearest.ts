import { distance } from 'fastest-levenshtein';

/** Two letters typed in the wrong order are one slip, though they are two edits. */
function isSwap(typed: string, known: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === known[at]) at++;
  return typed[at] === known[at + 1] && typed[at + 1] === known[at] && typed.slice(at + 2) === known.slice(at + 2);
}

/** A short word is one slip from too many others for a second to be allowed. */
function slipsAllowed(known: string): number {
  if (known.length < 3) return 0;
  return known.length < 8 ? 1 : 2;
}

/** Of some folded spellings, the one that `typed` is most likely a slip for, if it is near any. */
export function nearest(typed: string, spellings: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Infinity;
  for (const known of spellings) {
    const allowed = Math.min(slipsAllowed(known), fewest - 1);
    if (Math.abs(typed.length - known.length) > allowed) continue;
    const edits = distance(typed, known);
    const slips = edits === 2 && isSwap(typed, known) ? 1 : edits;
    if (slips <= allowed) [best, fewest] = [known, slips];
  }
  return best;
}
