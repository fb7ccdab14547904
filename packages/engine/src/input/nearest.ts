import { distance } from 'fastest-levenshtein';

/** Two letters typed in the wrong order are one slip, though they are two edits. */
function isSwap(typed: string, known: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === known[at]) at++;
  return typed[at] === known[at + 1] && typed[at + 1] === known[at] && typed.slice(at + 2) === known.slice(at + 2);
}

/** One letter added, dropped or changed, or two swapped. */
export function isOneSlip(typed: string, known: string): boolean {
  if (Math.abs(typed.length - known.length) > 1) return false;
  const edits = distance(typed, known);
  return edits === 1 || (edits === 2 && isSwap(typed, known));
}

/** A short word is one slip from too many others for a second to be allowed. */
function slipsAllowed(known: string): number {
  if (known.length < 3) return 0;
  return known.length < 8 ? 1 : 2;
}

/** Its length alone does not rule out that `typed` is a slip for `known`. */
export function isAboutAsLong(typed: string, known: string): boolean {
  return Math.abs(typed.length - known.length) <= slipsAllowed(known);
}

/** After so many slips at the very start, a letter has to match. That spares most words the full comparison. */
function beginsAlike(typed: string, known: string, slips: number): boolean {
  for (let mine = 0; mine <= slips; mine++) {
    const letter = typed.charCodeAt(mine);
    for (let theirs = 0; theirs <= slips; theirs++) if (letter === known.charCodeAt(theirs)) return true;
  }
  return false;
}

/** Of some folded spellings, the one that `typed` is most likely a slip for, if it is near any. */
export function nearest(typed: string, spellings: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Infinity;
  for (const known of spellings) {
    const allowed = Math.min(slipsAllowed(known), fewest - 1);
    if (Math.abs(typed.length - known.length) > allowed || !beginsAlike(typed, known, allowed)) continue;
    const edits = distance(typed, known);
    const slips = edits === 2 && isSwap(typed, known) ? 1 : edits;
    if (slips <= allowed) [best, fewest] = [known, slips];
  }
  return best;
}

const SHORTEST_ABBREVIATION = 3;

function hasInOrder(known: string, letters: string): boolean {
  let at = 0;
  for (const letter of known) if (letter === letters[at]) at++;
  return at === letters.length;
}

/** The spelling that `typed` is the start of, or some of the consonants of: `vuln`, `tgt`. */
export function abbreviated(typed: string, spellings: Iterable<string>): string | undefined {
  if (typed.length < SHORTEST_ABBREVIATION) return undefined;
  const isConsonants = /^.[^aeiou]+$/.test(typed);
  let found: string | undefined;
  for (const known of spellings) {
    if (known.charCodeAt(0) !== typed.charCodeAt(0)) continue;
    if (known.startsWith(typed)) return known;
    if (isConsonants && hasInOrder(known, typed)) found ??= known;
  }
  return found;
}
