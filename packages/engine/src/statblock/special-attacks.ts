import { splitClauses } from '../creature/clauses.ts';
import { isDash } from '../input/cell.ts';
import { harmsOf, readAbility, readBreath, saveOf } from './ability.ts';
import { readAffliction } from './afflictions.ts';
import { auraParts } from './auras.ts';
import { DICE, plainly, READ, takeHarms } from './harms.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import type { Parts, Repertoire } from './repertoire.ts';

/** One entry of the Special Attacks line. */
export interface Special {
  readonly text: string;
  /** In lower case, without its numbers. */
  readonly name: string;
}

/** What is known of a creature while its attacks and actions are written. */
export interface Attacker {
  readonly printed: Printed;
  readonly specials: readonly Special[];
  readonly repertoire: Repertoire;
}

/** An ability's action, and whether that is all that it does. */
export interface Reading {
  readonly parts: Parts;
  readonly whole: boolean;
}

export function listSpecials(line = ''): Special[] {
  if (!line || isDash(line)) return [];
  return splitClauses(line, /[,;]/g).map(({ text }) => ({
    text: text.replace(/ \((?:ex|su|sp)\)|^and |\.$/gi, ''),
    name: text
      .replace(/^and | ?(?:[([:*]|\s[+\d]).*/gi, '')
      .replace(/\.$/, '')
      .toLowerCase(),
  }));
}

type Reader = (special: Special, attacker: Attacker) => Reading | undefined;

const BREATH = /\bbreath\b|^br?\. weapon/;
const LAY_ON_HANDS = /\blay on hands \((\d+d6)[^()]*?(\d+\/day)/i;

/** A breath weapon, or another attack on an area that has a limit and prints all its numbers. */
const area: Reader = ({ name, text }, { printed }) => {
  const isBreath = BREATH.test(name);
  const ability = (isBreath ? readBreath : readAbility)(name, text, printed);
  const { harms, whole, terms, limit = isBreath && name.endsWith('weapon') && 'every 1d4 rounds' } = ability;
  if (!limit) return undefined;
  const affliction = isBreath && readAffliction(name, printed.paragraphs?.get(abilityKey(name))?.text ?? '');
  if (affliction) return { parts: [affliction.parts, 'area', limit], whole: affliction.whole };
  if (!isBreath && !(ability.area && whole)) return undefined;
  const hurts = harms[0]?.kind === 'damage';
  const save = saveOf(ability, hurts ? (isBreath ? { save: 'Reflex', result: 'half' } : {}) : { result: 'negates' });
  const does = harmsOf(ability);
  if (!does || !save || !(hurts || whole)) return undefined;
  return { parts: [does, !(hurts && save.startsWith('Reflex')) && 'area', save, ...terms, limit], whole };
};

const channel: Reader = ({ name, text }, { printed, repertoire }) => {
  const { dc, limit } = readAbility(name, text, printed);
  const dice = new RegExp(DICE).exec(text)?.[0];
  const negative = /negative/.test(name) || (!/positive/.test(name) && /^undead/i.test(printed.fields.type ?? ''));
  if (!dice || (negative ? !dc : !/positive/.test(name))) return undefined;
  // A paladin's channel has no uses of its own.
  const hands = !limit && LAY_ON_HANDS.exec(printed.fields.qualities ?? '')?.[2];
  const uses = hands ? repertoire.pool('lay on hands', hands).replace(' ', ' 2 ') : limit;
  const against = (!negative && /dc (\d+) (?:against|vs\.?) undead/i.exec(text)?.[1]) || dc;
  const save = against && `Will DC ${against} half`;
  return uses
    ? { parts: [negative ? `${dice} negative` : `heal ${dice}`, 'area', save, uses], whole: true }
    : undefined;
};

/** The first dice in the brackets of a rend, a constrict or a trample, with what `plus` adds to them. */
function damageIn(text: string): { damage: string; whole: boolean } | undefined {
  const [, dice, added = '', other] = new RegExp(`(${DICE})([^(),;]*?)( or .*)?(?=[(),;]|$)`).exec(plainly(text)) ?? [];
  if (!dice) return undefined;
  const { harms, rest } = takeHarms(added.replace(/^ (?:damage|bludgeoning|slashing|piercing)\b/, ''));
  const sure = harms.filter(({ kind }) => kind !== 'open');
  const unread = rest.replaceAll(READ, '').replace(/\b(?:plus|and)\b/g, '');
  return {
    damage: [dice, ...sure.map((it) => it.text)].join(' plus '),
    whole: !other && sure.length === harms.length && unread.trim() === '',
  };
}

const rend: Reader = ({ text }, { printed }) => {
  const read = damageIn(text);
  const weapons = /\b([2-9]) ([a-z]+)/.exec(text.toLowerCase()) ?? /\b(2) (claws)/i.exec(printed.fields.attack ?? '');
  return read && weapons ? { ...read, parts: [read.damage, `after ${weapons[1]} ${weapons[2]} hit`] } : undefined;
};

const constrict: Reader = ({ text }, { repertoire }) => {
  const read = repertoire.isSettled('grab') ? damageIn(text) : undefined;
  return read && { ...read, parts: [read.damage, 'on grapple'] };
};

const trample: Reader = ({ name, text }, { printed }) => {
  const [read, { dc }] = [damageIn(text), readAbility(name, text, printed)];
  return read && dc ? { ...read, parts: [read.damage, 'area', `Reflex DC ${dc} half`] } : undefined;
};

const rage: Reader = ({ name, text }, { repertoire }) => {
  const rounds = /(\d+) rounds\/day/i.exec(text)?.[1];
  if (!rounds) return undefined;
  return {
    parts: ['self', name, 'free', `${repertoire.pool('rage rounds', `${rounds}/day`)} each round`],
    whole: true,
  };
};

const READERS: readonly (readonly [RegExp, Reader])[] = [
  [/\bchannel\b.*\benergy/, channel],
  [/^rend$/, rend],
  [/^constrict$/, constrict],
  [/^trample$/, trample],
  [/^(?:greater )?rage$/, rage],
  [/\b(?:gaze|aura|stench|frightful presence)\b/, auraParts],
];

function add(special: Special, read: Reader, attacker: Attacker): void {
  const { repertoire } = attacker;
  const reading = read(special, attacker);
  const name = special.name.replace(/^br?\. /, 'breath ').replace(/^\w+ (?=channel)/, '');
  if (!reading || !repertoire.run(name, reading.parts)) repertoire.leaveOut(special.text);
  else if (!reading.whole) repertoire.leaveOut(`the rest of ${name}`);
}

/** A paragraph with one of these tells of a threat, even if no line of the block lists it. */
const HARMFUL = /\b(?:fortitude|fort|reflex|will) (?:sav|dc)|\dd\d+(?:\+\d+)? (?:points of )?(?:\w+ )?damage/i;

const isWeakness = (name: string, { fields }: Printed) =>
  /vulnerab|weakness/.test(name) || fields.vulnerable?.toLowerCase().includes(name);

/** What a paragraph may add to an ability that is otherwise run. */
const EXCEPTIONS = [
  [/dies if this \w+ damage equals/i, 'death at a score of 0'],
  [/spells and effects function differently/i, 'exceptions to its immunity to magic'],
] as const;

/** Runs or names each special attack that no rider has run, each aura, and each threat that has only a paragraph. */
export function addSpecialAttacks(attacker: Attacker): void {
  const { printed, specials, repertoire } = attacker;
  const auras = listSpecials(printed.fields.aura);
  const isCounted = ({ name }: Special) =>
    name === 'weapon training' ||
    (name === 'flurry of blows' && /flurry/i.test(printed.fields.attack ?? '')) ||
    (name === 'rock throwing' && /\brock/i.test(printed.fields.ranged ?? '')) ||
    (printed.raging && /^(?:greater |mighty )?rage$/.test(name));
  for (const special of specials.filter((it) => !repertoire.isSettled(it.name) && !isCounted(it)))
    add(special, READERS.find(([names]) => names.test(special.name))?.[1] ?? area, attacker);
  for (const aura of auras) {
    const suffix = /aura|presence|stench/.test(aura.name) ? '' : ' aura';
    const named = { name: aura.name + suffix, text: aura.text.replace(/(?= \(|$)/, suffix) };
    const heading =
      [aura.name, `aura of ${aura.name}`].find((it) => printed.paragraphs?.has(abilityKey(it))) ?? named.name;
    add(named, () => auraParts({ name: heading, text: aura.text.replace(aura.name, heading) }, attacker), attacker);
    repertoire.settle(heading);
  }
  const [, dice, uses] = LAY_ON_HANDS.exec(printed.fields.qualities ?? '') ?? [];
  if (dice) repertoire.run('lay on hands', [`heal ${dice}`, repertoire.pool('lay on hands', uses!)]);
  for (const { name } of [...specials, ...auras]) repertoire.settle(name);
  for (const [pattern, name] of EXCEPTIONS) if (pattern.test(printed.text)) repertoire.leaveOut(name);
  for (const { name, text } of new Set(printed.paragraphs?.values()))
    if (name && !repertoire.isSettled(name) && !isWeakness(name, printed) && HARMFUL.test(text))
      repertoire.leaveOut(name);
}
