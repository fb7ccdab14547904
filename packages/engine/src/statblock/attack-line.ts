import { splitAttacks } from '../roster/attack-parts.ts';
import { parseAttackPart } from '../roster/attack.ts';
import { maskBrackets } from '../creature/clauses.ts';
import { isDash } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { arrangeCarried, listsCarried } from './carried.ts';
import { DICE } from './harms.ts';
import { addRiders } from './riders.ts';
import type { Attacker } from './special-attacks.ts';

const FIELD = 'Attack';
const ENERGIES: Readonly<Record<string, string>> = {
  fla: 'fire',
  fro: 'cold',
  icy: 'cold',
  sho: 'electricity',
  cor: 'acid',
};

/** A magic weapon's name may be all that tells of these. */
const POWERS = /(?<=^\+\d[^(]{0,60})\b(vorpal|(?:un)?holy|anarchic|axiomatic|bane|wounding|disruption)\b/gi;
/** PCGen repeats a ranged weapon's figures with Point-Blank Shot. */
const POINT_BLANK = /^within \d+ ?(?:ft|feet)/i;
/** Splash weapons need only touch, which blocks seldom say. */
const THROWN_AT_TOUCH = /^(?!.*\btouch\b)(?:(?:\w+ )?bombs?|alchemist's fire|acid flask) [+-][\d/+-]+(?= \()/i;
const BONUSES = String.raw`[+-]\d[\d/+-]*`;
const CRITICAL = String.raw`(?:\/\d\d-20)?(?:\/x\d)?`;
const DOUBLE = new RegExp(
  String.raw`^(?:(\+\d)\/(\+\d) )?(.*?) (${BONUSES}) \((${DICE})(${CRITICAL})(?: ?[/,] ?|\) ?\/ ?(${BONUSES})? ?\()(${DICE})(${CRITICAL})(\/x\d)?( plus .*)?\)$`,
);

/** A double weapon prints the damage of both its ends. A bonus that is printed twice is a swing with each. */
function endsOf(part: string, notes: string[]): string[] {
  const [, plus, otherPlus, name, bonuses = '', first, own, offHand, second, shared = '', times, added = ''] =
    DOUBLE.exec(part) ?? [];
  if (!name) return [part];
  const swings = bonuses.split('/');
  const end = (enhancement: string | undefined, attack: string, damage: string) =>
    `${enhancement ? `${enhancement} ` : ''}${name} ${attack} (${damage}${added})`;
  const main = end(plus, [...new Set(swings)].join('/'), `${first}${own || shared}`);
  const again = offHand ?? swings.filter((it, at) => swings.indexOf(it) < at).join('/');
  if (again) return [main, end(otherPlus, again, `${second}${times ? shared.replace(/\/x\d/, times) : shared}`)];
  notes.push(`Its ${name} strikes with the first end; the other deals ${second}.`);
  return [main];
}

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
  for (const harm of [...leftOut, ...(part.match(/\b(?:attach|push|pull)\b(?=[^(]*\))/gi) ?? [])])
    // A rend follows several hits, so it is run, or named, as a special attack.
    if (harm !== 'rend' || !attacker.specials.some(({ name }) => name === harm)) repertoire.leaveOut(harm);
  for (const [, power = ''] of part.matchAll(POWERS))
    if (!/ plus .*\b(?:vs|against|bleed)/.test(part)) repertoire.leaveOut(`${power.toLowerCase()} weapon`);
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
    if (POINT_BLANK.test(text)) continue;
    for (const end of endsOf(text.replace(THROWN_AT_TOUCH, '$& touch'), printed.notes))
      attacks.at(-1)?.push(readablePart(end, ranged, attacker));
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
