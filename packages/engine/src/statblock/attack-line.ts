import { splitAttacks } from '../creature/attack-parts.ts';
import { parseAttackPart, sharesNumbers } from '../creature/attack.ts';
import { maskBrackets } from '../creature/clauses.ts';
import { isDash } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';

const FIELD = 'Attack';

/** The part as a roster can read it, or `''`. */
function readablePart(text: string, ranged: boolean, notes: string[]): string {
  let part = text;
  let read = attempt(() => parseAttackPart(part, FIELD));
  if (!read.ok) {
    // The weapon's own damage is worth keeping when only what is added to it is unknown.
    const [, weapon, added] = /^(.*?\([^()]*?\d) ?plus (.*)\)$/i.exec(text) ?? [];
    part = `${weapon})`;
    if (weapon) read = attempt(() => parseAttackPart(part, FIELD));
    notes.push(
      read.ok
        ? `Could not read "plus ${shorten(added ?? '')}", so "${shorten(part)}" goes without it.`
        : `Could not read the attack "${shorten(text, 120)}", so it is left out.`,
    );
    if (!read.ok) return '';
  }
  const { weapons, leftOut } = read.value;
  for (const damage of leftOut.filter((it) => /^\d.* (?:vs|against)\b/.test(it)))
    notes.push(`"${damage}" applies only sometimes and is not counted.`);
  if (weapons.length === 0 && (sharesNumbers(part) || !/[(\d]/.test(part))) {
    notes.push(`The attack "${shorten(part)}" has no damage printed, so it is left out.`);
    return '';
  }
  if (!ranged || weapons.every((weapon) => weapon.ranged)) return part;
  const damageAt = maskBrackets(part).lastIndexOf('(');
  const marked = part
    .slice(0, damageAt)
    .trimEnd()
    .replace(/(?<=[+-]\d+)(?=(?: touch)?$)/i, ' ranged');
  return /\branged\b/.test(marked) ? `${marked} ${part.slice(damageAt)}` : `ranged ${part}`;
}

function readableAttacks(line: string | undefined, ranged: boolean, notes: string[]): string[] {
  if (!line || isDash(line)) return [];
  const parts = attempt(() => splitAttacks(line, FIELD));
  if (!parts.ok) {
    notes.push(`Left out: ${parts.error.message}`);
    return [];
  }
  const attacks: string[][] = [[]];
  for (const { text, alternative } of parts.value) {
    if (alternative) attacks.push([]);
    attacks.at(-1)?.push(readablePart(text, ranged, notes));
  }
  return attacks.map((attack) => attack.filter(Boolean).join(', ')).filter(Boolean);
}

/** One `Attack` cell from the melee and ranged lines, less what cannot be read. */
export function joinAttacks(melee: string | undefined, ranged: string | undefined, notes: string[]): string {
  let cell = '';
  for (const attack of [...readableAttacks(melee, false, notes), ...readableAttacks(ranged, true, notes)]) {
    const longer = cell ? `${cell} or ${attack}` : attack;
    if (longer.length <= LIMITS.cellText) cell = longer;
    else notes.push(`The attack "${shorten(attack)}" does not fit the cell, so it is left out.`);
  }
  return cell;
}
