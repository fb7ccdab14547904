import { withoutBrackets } from '../creature/clauses.ts';
import { isNaturalWeapon } from '../roster/weapon-names.ts';

/** A character builder lists these among the weapons, though none is a swing of a full attack. */
const NO_SWING = /^(?:constrict|rake|rend|trample|swallow|powerful charge|crush)/i;
/** Everyone has these. */
const STOCK = /^(?:unarmed strike|gauntlet \(from armor\))/i;

/** Whether a line is an old builder's list of weapons, joined by `and`. Books do not spell out `/20/x2`. */
export function listsCarried(line: string): boolean {
  return (
    / and /.test(line) &&
    !/ or /.test(line) &&
    (/\/20\/x\d/.test(line) || (/-20\/x2/.test(line) && /^[+A-Z]/.test(line)))
  );
}

/**
 * Full attacks from a list of all that is carried: what is `held`, then each weapon alone, but the natural
 * ones together. `others` are the special attacks in the list.
 */
export function arrangeCarried(
  weapons: readonly string[],
  held: readonly string[] = [],
): { line: string; others: string[] } {
  const swings = weapons.filter((it) => !NO_SWING.test(it) && !held.includes(it));
  const natural = swings.filter((it) => isNaturalWeapon(withoutBrackets(it).toLowerCase().replace('ghost touch', '')));
  const own = swings.flatMap((it) => (it === natural[0] ? natural.join(', ') : natural.includes(it) ? [] : it));
  const attacks = [held.join(', '), ...own.filter((it) => !STOCK.test(it)), ...own.filter((it) => STOCK.test(it))];
  return { line: attacks.filter(Boolean).join(' or '), others: weapons.filter((it) => NO_SWING.test(it)) };
}
