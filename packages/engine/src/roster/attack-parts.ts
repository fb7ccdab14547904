import { allMatches, maskBrackets, splitClauses, tidy, withoutBrackets, type Clause } from '../creature/clauses.ts';
import { isNaturalWeapon, usualDamageTypes } from './weapon-names.ts';

/** The last choice is an `or` that a lost line break ran into the next name. */
const SEPARATOR = /[,;&]|(?<![a-z-])(?:and|or)(?![a-z-])(?<!\bball and)|(?<=\),? )or(?!c\b|bs?\b|cish|gan|n(?!et)|i)/gi;
const MODE = String.raw`(?:[ *]{0,2}(?:melee|ranged|touch|incorporeal|attacks?|each|to hit|thrown|x ?\d{1,2}))`;
const BONUSES = String.raw`[+-] ?\d{1,4}(?: ?\/ ?(?:[+-] ?)?\d{1,4}){0,40}`;

/** Bonuses and the words that may follow them, up to the bracket that holds the damage. */
export const BEFORE_DAMAGE = new RegExp(String.raw`(?<![\d/])(${BONUSES})(${MODE}{0,4})[ *]{0,3}\((_*)\)?`, 'gi');
export const LOOKS_LIKE_DAMAGE = /\dd ?\d|(?<![a-z])d\d|\(\d/i;

/** `x3`, `19-20/x2` or `crit 18-20`, at the start of the text. */
export const CRITICAL =
  /^[ /(]{0,3}(?:crit(?:ical)?\.?:? ?)?(?:\d\d(?: ?- ?20)?[ /,]{0,3}x ?\d\d?|\d\d ?- ?20|x ?\d\d?)\)?(?![\w])/i;

/** What a list of equipment puts after a comma: `Hammer, Light`. */
const KIND =
  /^(?:light|heavy|comp|short|long|bastard|hand|repeating|throwing|spiked|punching|double|two-bladed|dwarven|elven|gnome|orc|halfling)(?:osite)?\.?(?: (?:double|hooked|steel|wooden|light|heavy|repeating))?$/;

/** One attack form as written. */
export interface AttackPart {
  readonly text: string;
  /** It starts another full attack. */
  readonly alternative: boolean;
}

/** `+1 flaming, keen longsword` is one name, and so is `Waraxe, Dwarven`. */
function startsName(clause: string, next: Clause | undefined): boolean {
  if (!next || !/^(?:\+\d )?[a-z' -]+$/i.test(clause) || /(?<!ghost )touch|melee|ranged/i.test(clause)) return false;
  const name = clause.toLowerCase();
  const isWeapon = usualDamageTypes(name).length > 0;
  if (clause[0] === '+' && !isWeapon) return true;
  if (next.joint !== ',') return false;
  const [, rest = ''] = /^([a-z .-]*?)(?: [+-] ?\d|$)/.exec(withoutBrackets(next.text).toLowerCase()) ?? [];
  return KIND.test(rest) || (rest !== '' && isWeapon && !isNaturalWeapon(name) && !usualDamageTypes(rest).length);
}

/** `or` binds loosest: published blocks repeat a secondary attack in each alternative that has it. */
export function splitAttacks(text: string, field: string): AttackPart[] {
  const parts: AttackPart[] = [];
  let start = '';
  let alternative = false;
  const clauses = splitClauses(tidy(field, text).replace(/\.$/, ''), SEPARATOR);
  for (const [at, { joint, text: clause }] of clauses.entries()) {
    const last = parts.at(-1);
    if (last && CRITICAL.exec(clause)?.[0] === clause) {
      parts[parts.length - 1] = { ...last, text: `${last.text} ${clause}` };
      continue;
    }
    if (!start)
      alternative =
        /or/i.test(joint) ||
        /^(?:within|with|when|while|if) /i.test(clause) ||
        (joint === ';' && /^ranged\b/i.test(clause));
    if (startsName(clause, clauses[at + 1])) {
      start += `${clause} `;
      continue;
    }
    const whole = start + clause;
    start = '';
    let from = 0;
    let end = 0;
    // A line break may have been the only separator.
    for (const match of allMatches(maskBrackets(whole), BEFORE_DAMAGE)) {
      if (end > 0 && LOOKS_LIKE_DAMAGE.test(whole.slice(from, end))) {
        end += CRITICAL.exec(whole.slice(end, end + 30))?.[0].length ?? 0;
        parts.push({ text: whole.slice(from, end).trim(), alternative });
        from = end + (/^ ?plus /i.exec(whole.slice(end, end + 6))?.[0].length ?? 0);
        alternative = /^ ?ranged\b/i.test(whole.slice(from, from + 8));
      }
      end = match.index + match[0].length;
    }
    parts.push({ text: whole.slice(from).trim(), alternative });
  }
  return parts;
}
