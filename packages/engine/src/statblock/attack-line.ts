import { splitAttacks } from '../roster/attack-parts.ts';
import { parseAttackPart } from '../roster/attack.ts';
import { maskBrackets } from '../creature/clauses.ts';
import { isDash } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { arrangeCarried, listsCarried } from './carried.ts';
import { addRiders, type Attacker } from './riders.ts';

const FIELD = 'Attack';
const ENERGIES: Readonly<Record<string, string>> = {
  fla: 'fire',
  fro: 'cold',
  icy: 'cold',
  sho: 'electricity',
  cor: 'acid',
};

/** A builder leaves the die of a flaming weapon to its name. */
function withEnergy(part: string, notes: string[]): string {
  const power = /^\+\d.*?\b(flaming|frost|icy burst|shock(?:ing burst)?|corrosive)\b[^(]*\([^a-ce-wyz()]*\)$/i.exec(
    part,
  )?.[1];
  if (!power || /d.*d/.test(part.slice(part.lastIndexOf('(')))) return part;
  const added = `1d6 ${ENERGIES[power.slice(0, 3).toLowerCase()]}`;
  notes.push(`Its ${power.toLowerCase()} weapon is given ${added}.`);
  return `${part.slice(0, -1)} plus ${added})`;
}

/** The attack, then ever less of it: the weapon's own damage is worth keeping when only what is added is unknown. */
function shortenings(text: string): (readonly [part: string, lost: string])[] {
  const close = maskBrackets(text).lastIndexOf(')') + 1;
  const [, weapon, added = ''] = /^(.*?\([^()]*?\d(?: [a-z]+)?) ?(?:plus |; ?|, (?=[a-z]))(.*)\)/i.exec(text) ?? [];
  const [, plain = '', remark = ''] = /^(.*\)) ?(\([^()]*\))$/.exec(text) ?? [];
  return [
    [text.slice(0, close), text.slice(close).trim()],
    [plain, remark],
    [text.replace(/[;,] ?DC \d+(?=\))/i, ''), ''],
    [weapon ? `${weapon})` : '', `plus ${added}`],
  ];
}

/** A misspelt name is for the roster to point out. */
function readWell(part: string) {
  const read = attempt(() => parseAttackPart(part, FIELD));
  const name = part.slice(0, part.indexOf('(')).toLowerCase();
  return read.ok && read.value.unread.every(({ text, suggestion }) => suggestion && name.includes(text))
    ? read.value
    : undefined;
}

/** The part as a roster can read it, or `''`. */
function readablePart(text: string, ranged: boolean, attacker: Attacker): string {
  const { printed, repertoire } = attacker;
  const { notes } = printed;
  let part = addRiders(withEnergy(text, notes), ranged, attacker);
  let read = readWell(part);
  for (const [shorter, lost] of read ? [] : shortenings(part)) {
    read = shorter ? readWell(shorter) : undefined;
    if (!read) continue;
    part = shorter;
    if (lost) notes.push(`Could not read "${shorten(lost)}", so "${shorten(part)}" goes without it.`);
    if (lost) repertoire.leaveOut(lost.replace(/^plus /, ''));
    break;
  }
  if (!read) {
    notes.push(
      text.includes('(') || /\dd\d/.test(text)
        ? `Could not read the attack "${shorten(text, 120)}", so it is left out.`
        : `The attack "${shorten(text)}" has no damage printed, so it is left out.`,
    );
    repertoire.leaveOut(text);
    return '';
  }
  const { weapons, leftOut } = read;
  for (const harm of [...leftOut, ...(part.match(/\b(?:grab|trip|attach|push|pull)\b(?=[^(]*\))/gi) ?? [])])
    repertoire.leaveOut(harm);
  if (!ranged || weapons.every((weapon) => weapon.ranged)) return part;
  const damageAt = maskBrackets(part).lastIndexOf('(');
  const marked = part
    .slice(0, damageAt)
    .trimEnd()
    .replace(/(?<=[+-]\d+)(?=(?: touch)?$)/i, ' ranged');
  return /\branged\b/.test(marked) ? `${marked} ${part.slice(damageAt)}` : `ranged ${part}`;
}

function readableAttacks(line: string | undefined, ranged: boolean, attacker: Attacker): string[] {
  if (!line || isDash(line)) return [];
  const { printed, repertoire } = attacker;
  const parts = attempt(() => {
    const written = splitAttacks(line, FIELD);
    if (written.length < 2 || !listsCarried(line)) return written;
    const { line: arranged, others } = arrangeCarried(written.map(({ text }) => text));
    for (const other of others) repertoire.leaveOut(other);
    printed.notes.push('It lists every weapon carried, so each is an attack of its own; put the usual one first.');
    return splitAttacks(arranged, FIELD);
  });
  if (!parts.ok) {
    printed.notes.push(`Left out: ${parts.error.message}`);
    return [];
  }
  const attacks: string[][] = [[]];
  for (const { text, alternative } of parts.value) {
    if (alternative) attacks.push([]);
    attacks.at(-1)?.push(readablePart(text, ranged, attacker));
  }
  return attacks.map((attack) => attack.filter(Boolean).join(', ')).filter(Boolean);
}

/** One `Attack` cell from the melee and ranged lines, less what cannot be read. */
export function joinAttacks(attacker: Attacker): string {
  const { fields, notes } = attacker.printed;
  let cell = '';
  for (const attack of [
    ...readableAttacks(fields.attack, false, attacker),
    ...readableAttacks(fields.ranged, true, attacker),
  ]) {
    const longer = cell ? `${cell} or ${attack}` : attack;
    if (longer.length <= LIMITS.cellText) cell = longer;
    else notes.push(`The attack "${shorten(attack)}" does not fit the cell, so it is left out.`);
  }
  return cell;
}
